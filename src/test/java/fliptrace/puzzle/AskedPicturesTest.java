package fliptrace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.Moment;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.catalog.Catalog;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.shortest.Odometer;
import fliptrace.trace.Question;
import fliptrace.trace.Role;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Holds the questions on doors, tables, proofs and tries to the picture that they are asked over.
 */
class AskedPicturesTest {
  private static final Set<String> OURS = Set.of("refrigerator", "binary-table", "quiet", "stage");
  private static final Pattern CELL = Pattern.compile("\\((\\d+), (\\d+)\\)");
  private static final Pattern LINE = Pattern.compile("(row|column) (\\d+)");
  private static final List<Moment> ALL = askSome();

  @Test
  void everyColouredTermOfAPromptIsPointedAtInThatColour() {
    for (Moment moment : ALL) {
      for (Phrases.Span span : Phrases.in(Language.EN).spans(question(moment).prompt())) {
        if (span.role().isEmpty()) {
          continue;
        }
        List<Step.Highlight> areas =
            question(moment).pointers().stream()
                .filter(area -> area.role().id().equals(span.role()))
                .toList();
        assertThat(areas)
            .as("%s at %s", span, moment)
            .isNotEmpty()
            .allMatch(area -> moment.visible().contains(area.panel()));
        Matcher cell = CELL.matcher(span.text());
        Matcher line = LINE.matcher(span.text());
        Step.Highlight area = areas.get(0);
        if (cell.find()) {
          assertThat(new Cell(area.row(), area.column())).hasToString(cell.group());
        } else if (line.find()) {
          assertThat(1 + (line.group(1).equals("row") ? area.row() : area.column()))
              .hasToString(line.group(2));
        }
      }
    }
  }

  @Test
  void aTryIsAskedOverTheFirstAnswerAndThePatternThatItNames() {
    for (Moment moment : prompted("quiet.ask.sum")) {
      Puzzle puzzle = puzzle(moment);
      int p = puzzle.rule().modulus();
      Board board = moment.was("board");
      Board first = moment.was("answer");
      Board pattern = moment.was("quiet");
      String name = (String) question(moment).prompt().arguments().get(0);
      assertThat(Blackboard.text(moment.trace().panels().get(moment.panel("quiet")).title()))
          .endsWith("pattern " + name);
      assertThat(pattern).isEqualTo(combination(name, moment));

      // Only the right number in the cell asked about makes the new answer clear the board.
      Step.Highlight cell = pointer(moment, Role.FOCUS);
      for (int guess = 0; guess < p; guess++) {
        Grid tried = Odometer.plus(first, pattern, p).toGrid();
        tried.set(cell.row(), cell.column(), guess);
        Board left = new Referee(puzzle.rule()).replay(board, Moves.counted(tried.freeze()));
        assertThat(accepts(moment, guess)).as("%s", moment).isEqualTo(left.isClear());
      }
    }
  }

  @Test
  void aDecisionIsTheSumOfTheCellsPointedAtAndOpensAnEvenDoor() {
    for (Moment moment : prompted("refrigerator.ask.decide")) {
      Board parities = moment.was("parities");
      int sum =
          question(moment).pointers().stream()
              .mapToInt(area -> parities.get(area.row(), area.column()))
              .sum();
      assertThat(List.of(accepts(moment, sum), accepts(moment, sum + 1)))
          .containsExactly(true, false);

      Board door = moment.was("board");
      if (door.shape().cells() <= 8 && door.rows() % 2 + door.columns() % 2 == 0) {
        Referee referee = new Referee(puzzle(moment).rule());
        Step.Highlight cell = pointer(moment, Role.FOCUS);
        assertThat(Boards.all(door.rows(), door.columns(), 2))
            .filteredOn(turns -> referee.replay(door, Moves.counted(turns)).isClear())
            .singleElement()
            .matches(turns -> accepts(moment, turns.get(cell.row(), cell.column())));
      }
    }
  }

  @Test
  void twoCellsAreRightExactlyIfTheRestOfTheLastRowsSplitsIntoBlocks() {
    for (Moment moment : prompted("binary-table.ask.odd-column")) {
      Board board = moment.was("board");
      int m = board.columns();
      int top = board.rows() - 2;
      List<List<Cell>> right = new ArrayList<>();
      for (int one = 0; one < 2 * m; one++) {
        for (int other = one + 1; other < 2 * m; other++) {
          List<Cell> two =
              List.of(new Cell(top + one / m, one % m), new Cell(top + other / m, other % m));
          if (splits(two, 0, m)) {
            right.add(two);
          }
        }
      }
      assertThat(((Question.Pick) question(moment)).answers()).hasSameElementsAs(right);
      assertThat(Stage.nonZero(board)).allMatch(cell -> cell.row() >= top);
    }
  }

  @Test
  void aOneToClearAFrontierAndAMovesWeightsAreInThePicture() {
    for (Moment moment : prompted("binary-table.ask.ell", "refrigerator.ask.cross")) {
      Step.Highlight cell = pointer(moment, Role.FOCUS);
      assertThat(moment.was("board").get(cell.row(), cell.column())).isOne();
    }
    for (Moment moment : prompted("binary-table.ask.back")) {
      StringBuilder frontier = new StringBuilder();
      for (Cell cell : pointedAt(moment)) {
        frontier.append(moment.was("preview").get(cell.row(), cell.column()));
      }
      assertThat(question(moment).prompt().arguments()).containsExactly("[" + frontier + "]");
    }
    for (Moment moment : prompted("stage.ask.invariant")) {
      List<Integer> named = Blackboard.numbers(Blackboard.text(question(moment).prompt()));
      Grid reach = new Grid(moment.was("board").shape());
      puzzle(moment).rule().apply(reach, Move.at(named.get(0) - 1, named.get(1) - 1));
      assertThat(pointedAt(moment)).isEqualTo(Stage.nonZero(reach.freeze()));
    }
  }

  private static boolean splits(List<Cell> removed, int from, int columns) {
    long[] gone =
        IntStream.of(from, from + 1)
            .mapToLong(at -> removed.stream().filter(cell -> cell.column() == at).count())
            .toArray();
    return from == columns
        || (gone[0] == 2 && splits(removed, from + 1, columns))
        || (gone[0] + gone[1] == 0 && from + 1 < columns && splits(removed, from + 2, columns));
  }

  /** A formula such as {@code Q1 + 2·Q3}, from the panels that introduced those patterns. */
  private static Board combination(String formula, Moment moment) {
    Board sum = new Grid(moment.was("board").shape()).freeze();
    List<Moment> introductions =
        Moment.allOf(moment.trace()).stream()
            .filter(earlier -> earlier.step().kind().equals("quiet-pattern"))
            .toList();
    for (String term : formula.split(" \\+ ", -1)) {
      List<Integer> numbers = Blackboard.numbers(term);
      Board pattern = introductions.get(numbers.get(numbers.size() - 1) - 1).is("quiet");
      for (int times = numbers.size() == 1 ? 1 : numbers.get(0); times > 0; times--) {
        sum = Odometer.plus(sum, pattern, moment.trace().modulus());
      }
    }
    return sum;
  }

  private static List<Cell> pointedAt(Moment moment) {
    List<Cell> cells = new ArrayList<>();
    for (Step.Highlight area : question(moment).pointers()) {
      for (int at = 0; at < area.rows() * area.columns(); at++) {
        cells.add(new Cell(area.row() + at / area.columns(), area.column() + at % area.columns()));
      }
    }
    return cells;
  }

  private static Step.Highlight pointer(Moment moment, Role role) {
    return question(moment).pointers().stream()
        .filter(area -> area.role() == role)
        .findFirst()
        .orElseThrow();
  }

  private static boolean accepts(Moment moment, int number) {
    Question.Numbers numbers = (Question.Numbers) question(moment);
    return (number - numbers.fields().get(0).answer()) % numbers.modulus() == 0;
  }

  private static Question question(Moment moment) {
    return moment.step().question().orElseThrow();
  }

  private static Puzzle puzzle(Moment moment) {
    return Catalog.puzzle(moment.trace().puzzle()).withModulus(moment.trace().modulus());
  }

  private static List<Moment> prompted(String... keys) {
    List<Moment> some =
        ALL.stream().filter(at -> List.of(keys).contains(question(at).prompt().key())).toList();
    assertThat(some).as(keys[0]).hasSizeGreaterThan(2);
    return some;
  }

  private static List<Moment> askSome() {
    List<Moment> all = new ArrayList<>();
    SplitMix64 random = new SplitMix64(25);
    for (Puzzle puzzle : Catalog.grids()) {
      for (int size : new int[] {22, 23, 24, 25, 33, 43, 55}) {
        Shape shape = new Shape(size / 10, size % 10);
        Board solvable = RandomBoards.solvable(puzzle.rule(), shape, random);
        for (Board board : List.of(solvable, random.nextBoard(shape, 2))) {
          for (Method method : puzzle.methods()) {
            if (method.traces().allows(shape)) {
              all.addAll(Moment.allOf(Solver.of(puzzle).using(method.id()).minimal().trace(board)));
            }
          }
        }
      }
    }
    Solver lights = Solver.of(Catalog.puzzle("lights-out")).minimal();
    all.addAll(Moment.allOf(lights.trace(Boards.of("011/001"))));
    Solver doors = Solver.of(Catalog.puzzle("refrigerator"));
    all.addAll(Moment.allOf(doors.trace(Boards.of("1".repeat(23)))));
    all.removeIf(moment -> moment.step().question().map(one -> !isOurs(one.prompt())).orElse(true));
    return all;
  }

  private static boolean isOurs(Message prompt) {
    return OURS.contains(prompt.key().substring(0, prompt.key().indexOf('.')));
  }
}
