package fliptrace.browser;

import static fliptrace.message.Tree.object;
import static fliptrace.message.Tree.plain;

import fliptrace.board.Board;
import fliptrace.figure.PlayerData;
import fliptrace.judge.Checker;
import fliptrace.judge.Judge;
import fliptrace.judge.Verdict;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.play.BoardData;
import fliptrace.puzzle.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Judges a program's output, for the page's board or for a whole input. */
final class Checking {
  private Checking() {}

  /** The verdict on the first wrong case, or else on the first, with its board and its replay. */
  static Object check(Request request) {
    Judge judge = request.judge();
    Solver solver = Solver.of(judge.puzzle());
    List<Message> notes = new ArrayList<>();
    List<Board> boards =
        request.text("text").isBlank()
            ? List.of(request.board())
            : request.boards((shape, index) -> solver.methodToSolve(shape), notes);
    Checker checker = new Checker(judge);
    List<Verdict> verdicts =
        checker.check(boards, request.text("outputName"), request.text("output"));
    int shown = 0;
    int right = 0;
    for (int index = verdicts.size() - 1; index >= 0; index--) {
      if (verdicts.get(index).correct()) {
        right++;
      } else {
        shown = index;
      }
    }
    Verdict verdict = verdicts.get(shown);
    Message words =
        Message.of(
            verdict.correct() ? "judge.replay.right" : "judge.replay.wrong", verdict.message());
    if (boards.size() > 1) {
      words = Message.of("engine.cases", right, boards.size(), shown + 1, words);
    }
    words = Plain.followed(words, notes);
    Map<String, Object> answer = object("correct", verdict.correct(), "verdict", plain(words));
    try {
      answer.put("trace", PlayerData.of(checker.replay(boards.get(shown), verdict)));
      answer.put("board", BoardData.of(judge.puzzle(), boards.get(shown)));
    } catch (RefusalException tooLargeToShow) {
      answer.put("verdict", plain(Message.of("engine.no-replay", words)));
    }
    return answer;
  }
}
