package fliptrace.puzzle.lights;

import fliptrace.Traces;
import fliptrace.board.Board;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Method;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Panel;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A step before the final moves, with the panels on both sides of it. */
record Scene(Trace trace, Board board, Puzzle puzzle, int index, Replay before, Replay after) {
  private static final int[][] SHAPES = {
    {1, 1}, {1, 5}, {4, 1}, {2, 2}, {2, 3}, {2, 4}, {3, 3}, {4, 4}, {5, 5}, {8, 3}, {3, 7}, {11, 14}
  };

  private record Run(Puzzle puzzle, Board board, Trace trace) {}

  private static final List<Run> RUNS = traceEveryMethod();

  /** Visits every method's steps in order, on seeded boards of several shapes and moduli. */
  static void forEach(Consumer<Scene> check) {
    for (Run run : RUNS) {
      Replay before = new Replay(run.puzzle, run.board, run.trace);
      Replay after = new Replay(run.puzzle, run.board, run.trace);
      for (int index = 0; after.advance() && !isFinale(after.step()); index++) {
        Scene scene = new Scene(run.trace, run.board, run.puzzle, index, before, after);
        try {
          check.accept(scene);
        } catch (AssertionError | RuntimeException e) {
          throw new AssertionError(scene.where() + e.getMessage(), e);
        }
        before.advance();
      }
    }
  }

  static String text(Message message) {
    return Phrases.in(Language.EN).text(message);
  }

  Step step() {
    return after.step();
  }

  int p() {
    return trace.modulus();
  }

  Panel panel(String id) {
    return trace.panels().get(Traces.panel(trace, id));
  }

  String id(int panel) {
    return trace.panels().get(panel).id();
  }

  private String where() {
    return "%s mod %d, %s, step %d (%s): "
        .formatted(trace.method(), p(), board, index + 1, step().kind());
  }

  private static boolean isFinale(Step step) {
    return List.of("move", "solved", "weights").contains(step.kind());
  }

  private static List<Run> traceEveryMethod() {
    List<Run> runs = new ArrayList<>();
    SplitMix64 random = new SplitMix64(11);
    for (int p : new int[] {2, 3, 5, 97}) {
      Puzzle puzzle = Presses.puzzle(p == 3 ? "gambler-bo" : "lights-out", p);
      for (int[] sides : SHAPES) {
        Shape shape = new Shape(sides[0], sides[1]);
        for (Board board :
            List.of(
                RandomBoards.solvable(puzzle.rule(), shape, random), random.nextBoard(shape, p))) {
          for (Method method : puzzle.methods()) {
            boolean slow = method.id().equals("enumerate") && Math.pow(p, sides[1]) > 1000;
            // EliminationTraceTest reads the words of bits.
            if (method.traces().allows(shape) && !slow && !method.id().equals("bits")) {
              runs.add(new Run(puzzle, board, Solver.of(puzzle).using(method.id()).trace(board)));
            }
          }
        }
      }
    }
    return runs;
  }
}
