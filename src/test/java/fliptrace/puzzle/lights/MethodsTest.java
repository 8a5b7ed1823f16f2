package fliptrace.puzzle.lights;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.board.SplitMix64;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.RandomBoards;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the methods, the quiet patterns and the hints to brute force and to each other. */
class MethodsTest {
  @ParameterizedTest
  @CsvSource({
    "gambler-bo, 3, 1, 1", "gambler-bo, 3, 1, 5", "gambler-bo, 3, 5, 1", "gambler-bo, 3, 2, 2",
    "gambler-bo, 3, 2, 3", "gambler-bo, 3, 4, 2", "lights-out, 2, 2, 3", "lights-out, 2, 3, 3",
    "lights-out, 2, 2, 5", "lights-out, 3, 3, 2", "lights-out, 5, 2, 2", "lights-out, 5, 1, 5",
    "lights-out, 7, 2, 2", "lights-out, 13, 2, 1"
  })
  void everyBoardOfASmallShapeAgreesWithBruteForce(String id, int p, int n, int m) {
    Puzzle puzzle = Presses.puzzle(id, p);
    Map<Board, List<Board>> answers = new HashMap<>();
    Boards.all(n, m, p)
        .forEach(
            presses ->
                answers
                    .computeIfAbsent(clearedBy(puzzle, presses), board -> new ArrayList<>())
                    .add(presses));
    List<Board> quiet = answers.get(Boards.numbered(n, m, p, 0));
    List<Board> basis = puzzle.quietPatterns(new Shape(n, m));
    assertThat(span(basis, new Shape(n, m), p)).containsExactlyInAnyOrderElementsOf(quiet);
    assertThat((double) quiet.size()).isEqualTo(Math.pow(p, basis.size()));

    for (Board board : Boards.all(n, m, p).toList()) {
      for (String method : List.of("chase", "full", "enumerate")) {
        Outcome outcome = Solver.of(puzzle).using(method).solve(board);
        assertThat(outcome.nullity()).hasValue(basis.size());
        if (outcome instanceof Outcome.Solved solved) {
          assertThat(answers.get(board)).contains(Presses.of(solved));
          assertThat(solved.minimal())
              .isEqualTo(method.equals("enumerate") || basis.isEmpty() || board.isClear());
          assertThat(answers.get(board))
              .noneMatch(other -> solved.minimal() && other.sum() < solved.moves().count());
        } else {
          Board weights = ((Outcome.Impossible) outcome).weights();
          assertThat(answers.get(board)).isNull();
          assertThat(quiet).contains(weights);
          assertThat(Referee.weightedSum(board, weights) % p).isNotZero();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"gambler-bo, 3", "lights-out, 2", "lights-out, 5", "lights-out, 97"})
  void theChaseAndTheFullSystemAgreeOnEveryShapeToTwelveByTwelve(String id, int p) {
    Puzzle puzzle = Presses.puzzle(id, p);
    SplitMix64 random = new SplitMix64(p);
    for (int size = 0; size < 144; size++) {
      Board board = random.nextBoard(new Shape(1 + size / 12, 1 + size % 12), p);
      Outcome chase = Solver.of(puzzle).using("chase").solve(board);
      Outcome full = Solver.of(puzzle).using("full").solve(board);

      assertThat(new Referee(puzzle.rule()).verifies(board, full)).isTrue();
      assertThat(full).hasSameClassAs(chase);
      assertThat(full.nullity()).isEqualTo(chase.nullity());
      if (full.nullity().orElseThrow() == 0) {
        assertThat(full).isEqualTo(chase);
      }
    }
  }

  @Test
  void followingHintsClearsTheBoard() {
    Puzzle puzzle = new GamblerBo();
    Grid position =
        RandomBoards.solvable(puzzle.rule(), new Shape(5, 5), new SplitMix64(1)).toGrid();
    for (long left = answer(puzzle, position.toBoard()).count(); left > 0; left--) {
      puzzle.rule().apply(position, answer(puzzle, position.toBoard()).iterator().next());
    }
    assertThat(position.toBoard().isClear()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "120/012/201; 221/202/022; would leave 3 cells of the bottom row uncleared",
        "020/212/020; 000/010/000; Cell (1, 2) above it holds 2",
        "020/212/020; 000/010/000; 2 + 1 ≡ 0 (mod 3)",
        "102; 102; With one row there is nothing to chase",
        "12/12; 21/00; an answer of just 3 presses"
      })
  void aHintGivesTheReasonWithTheBoardsNumbers(String board, String presses, String words) {
    Puzzle puzzle = new GamblerBo();
    Moves answer = Moves.counted(Boards.of(presses));
    Move move = answer.iterator().next();

    assertThat(clearedBy(puzzle, Boards.of(presses))).isEqualTo(Boards.of(board));
    assertThat(Phrases.in(Language.EN).text(puzzle.whyMove(Boards.of(board), move, answer)))
        .startsWith("Press " + move)
        .contains(words);
  }

  private static Moves answer(Puzzle puzzle, Board board) {
    return ((Outcome.Solved) Solver.of(puzzle).solve(board)).moves();
  }

  private static Board clearedBy(Puzzle puzzle, Board presses) {
    int m = presses.columns();
    Grid board = new Grid(presses.shape());
    for (int cell = 0; cell < presses.shape().cells(); cell++) {
      int sum = 0;
      for (int press = 0; press < presses.shape().cells(); press++) {
        int effect = Presses.effect(puzzle, press / m, press % m, cell / m, cell % m);
        sum += effect * presses.get(press / m, press % m);
      }
      board.set(cell / m, cell % m, Math.floorMod(-sum, puzzle.rule().modulus()));
    }
    return board.freeze();
  }

  private static Set<Board> span(List<Board> basis, Shape shape, int p) {
    int m = shape.columns();
    Set<Board> span = new HashSet<>(Set.of(new Grid(shape).freeze()));
    for (Board pattern : basis) {
      for (Board known : List.copyOf(span)) {
        for (int times = 1; times < p; times++) {
          Grid sum = new Grid(shape);
          for (int cell = 0; cell < shape.cells(); cell++) {
            int value = known.get(cell / m, cell % m) + times * pattern.get(cell / m, cell % m);
            sum.set(cell / m, cell % m, value % p);
          }
          span.add(sum.freeze());
        }
      }
    }
    return span;
  }
}
