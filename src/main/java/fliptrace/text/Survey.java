package fliptrace.text;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Holes;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** One reading, tried on the whole text: the shapes that it finds, or where it breaks down. */
final class Survey implements Sink {
  private final Source source;
  private final Consumer<Sink> reading;
  private final ObjIntConsumer<Shape> admission;
  private final List<Shape> shapes = new ArrayList<>();
  private final List<Misfit> doubts = new ArrayList<>();
  private @Nullable Misfit misfit;
  private int boardStart;
  private int firstStart;
  private int secondStart;
  private int cells;
  private int firstValue = -1;
  private boolean hasLight;
  private boolean holed;
  private boolean mixed;

  private Survey(Source source, Consumer<Sink> reading, ObjIntConsumer<Shape> admission) {
    this.source = source;
    this.reading = reading;
    this.admission = admission;
  }

  static Survey of(Source source, Consumer<Sink> reading, ObjIntConsumer<Shape> admission) {
    Survey survey = new Survey(source, reading, admission);
    try {
      reading.accept(survey);
    } catch (Misfit misfit) {
      survey.misfit = misfit;
      survey.shapes.clear();
    }
    return survey;
  }

  boolean fits() {
    return misfit == null;
  }

  /** How far the reading got before it broke down; −1 if it did not. */
  int reach() {
    return misfit == null ? -1 : misfit.offset();
  }

  List<Shape> shapes() {
    return shapes;
  }

  /** Whether its cells have more than one value. */
  boolean mixed() {
    return mixed;
  }

  boolean holed() {
    return holed;
  }

  /** Where an unlikely reading would differ from this one. Each is told, and none refuses. */
  List<Misfit> doubts() {
    return doubts;
  }

  void doubt(Misfit doubt) {
    doubts.add(doubt);
  }

  int firstStart() {
    return firstStart;
  }

  int secondStart() {
    return secondStart;
  }

  @Override
  public void begin(int offset) {
    boardStart = offset;
    hasLight = false;
    if (shapes.isEmpty()) {
      firstStart = offset;
    } else if (shapes.size() == 1) {
      secondStart = offset;
    }
    if (shapes.size() == BoardReader.MAX_BOARDS) {
      throw source.refusal(
          offset, Message.of("reader.too-many-boards", Message.grouped(BoardReader.MAX_BOARDS)));
    }
  }

  @Override
  public void claim(Shape shape) {
    if (shape.cells() + cells > Shape.MAX_CELLS) {
      throw tooManyCells();
    }
    admit(shape, shapes.size(), boardStart);
  }

  @Override
  public void cell(int value) {
    if (value == Numbers.HOLE) {
      holed = true;
    } else {
      hasLight = true;
      firstValue = firstValue < 0 ? value : firstValue;
      mixed |= value != firstValue;
    }
    if (++cells > Shape.MAX_CELLS) {
      throw tooManyCells();
    }
  }

  @Override
  public void end(Shape shape) {
    if (!hasLight) {
      throw new Misfit(boardStart, "reader.only-holes");
    }
    Shape last = shapes.isEmpty() ? shape : shapes.get(shapes.size() - 1);
    boolean same = last.rows() == shape.rows() && last.columns() == shape.columns();
    shapes.add(same ? last : shape);
  }

  private TextException tooManyCells() {
    return source.refusal(
        boardStart, Message.of("reader.too-many-cells", Message.grouped(Shape.MAX_CELLS)));
  }

  private void admit(Shape shape, int index, int offset) {
    try {
      admission.accept(shape, index);
    } catch (RefusalException refusal) {
      throw source.refusal(offset, refusal.reason());
    }
  }

  /** Itself, unless it broke down. */
  Survey fitting() {
    if (misfit != null) {
      throw misfit;
    }
    return this;
  }

  /** Reads the text again for its cells. */
  List<Board> boards() {
    Filling filling = new Filling();
    reading.accept(filling);
    return filling.boards;
  }

  private final class Filling implements Sink {
    private final List<Board> boards = new ArrayList<>(shapes.size());
    private Grid grid = new Grid(new Shape(0, 0));
    private @Nullable Grid holes;
    private int filled;

    @Override
    public void begin(int offset) {
      Shape shape = shapes.get(boards.size());
      admit(shape, boards.size(), offset);
      grid = new Grid(shape);
      holes = null;
      filled = 0;
    }

    @Override
    public void cell(int value) {
      int columns = grid.shape().columns();
      if (value == Numbers.HOLE) {
        holes = holes == null ? new Grid(grid.shape()) : holes;
        holes.set(filled / columns, filled % columns, 1);
      } else {
        grid.set(filled / columns, filled % columns, value);
      }
      filled++;
    }

    @Override
    public void end(Shape shape) {
      Board board = grid.freeze();
      boards.add(holes == null ? board : board.wired(new Holes(holes.freeze())));
    }
  }
}
