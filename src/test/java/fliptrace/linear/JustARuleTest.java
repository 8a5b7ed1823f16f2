package fliptrace.linear;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Boards;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Outcome;
import fliptrace.board.Shape;
import fliptrace.judge.Checker;
import fliptrace.judge.Judge;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Referee;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Solver;
import fliptrace.trace.Look;
import fliptrace.trace.Step;
import fliptrace.worksheet.Worksheets;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The puzzle of docs/adding-a-puzzle.md: lopsided, mod a composite, and with no solver. */
class JustARuleTest {
  record Stairs() implements RulePuzzle, Rule {
    @Override
    public String id() {
      return "stairs";
    }

    @Override
    public Look look() {
      return Look.LAMPS;
    }

    @Override
    public Rule rule() {
      return this;
    }

    @Override
    public int modulus() {
      return 4;
    }

    @Override
    public void effects(Shape shape, Move move, Effect effect) {
      Cell at = move.cells().get(0);
      for (int column = at.column(); column < shape.columns(); column++) {
        effect.add(at.row(), column, column == at.column() ? 2 : 1);
      }
    }
  }

  private final Stairs stairs = new Stairs();
  private final Referee referee = new Referee(stairs);
  private final Phrases phrases = Phrases.in(Language.EN);

  @ParameterizedTest
  @ValueSource(strings = {"chase", "full"})
  void itIsSolvedShortenedAndTraced(String method) {
    Solver solver = Solver.of(stairs).using(method).minimal();
    for (Board board : Boards.all(1, 3, 4).toList()) {
      OptionalLong fewest =
          Boards.all(1, 3, 4)
              .filter(presses -> referee.replay(board, Moves.counted(presses)).isClear())
              .mapToLong(Board::sum)
              .min();

      Solver.Told told = solver.tell(board);

      assertThat(referee.verifies(board, told.outcome())).isTrue();
      assertThat(told.outcome() instanceof Outcome.Solved solved ? solved.moves().count() : -1)
          .isEqualTo(fewest.orElse(-1));
      assertThat(told.trace().steps())
          .allSatisfy(step -> assertThat(phrases.text(step.caption())).doesNotContain("{"))
          .map(Step::kind)
          .endsWith(fewest.isPresent() ? "solved" : "impossible");
    }
  }

  @Test
  void itIsPlayedByItsHints() {
    Board board = Boards.of("230/021");
    for (int played = 0; !board.isClear(); played++) {
      assertThat(played).isLessThan(18);
      Moves answer = ((Outcome.Solved) Solver.of(stairs).minimal().solve(board)).moves();
      Move move = answer.iterator().next();
      assertThat(phrases.text(stairs.whyMove(board, move, answer))).contains(move.toString());
      board = referee.replay(board, Moves.listed(List.of(move)));
    }
  }

  @Test
  void itIsChecked() {
    Judge judge = Judge.of(stairs);
    List<Board> boards = List.of(Boards.of("233"));

    assertThat(new Checker(judge).check(boards, "right", "1\n1 1\n")).allMatch(it -> it.correct());
    assertThat(new Checker(judge).check(boards, "wrong", "1\n1 2\n")).noneMatch(it -> it.correct());
  }

  @Test
  void itIsPrinted() {
    assertThat(Worksheets.deal(stairs, "", "2x3", 3, 1))
        .hasSize(3)
        .map(dealt -> phrases.text(dealt.sheet().get(0).paragraphs().get(0)))
        .allMatch(rule -> rule.contains("each cell to its right"));
  }
}
