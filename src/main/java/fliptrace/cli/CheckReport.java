package fliptrace.cli;

import static fliptrace.message.Tree.object;

import fliptrace.judge.Verdict;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.site.Json;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What {@code check} prints.
 *
 * @param first the number of the case that the first verdict is about
 * @param cases how many were to be judged; an output that cannot be followed leaves some out
 */
record CheckReport(int first, int cases, List<Verdict> verdicts) {
  private static final int MOST_LISTED = 10;

  boolean accepted() {
    return verdicts.stream().allMatch(Verdict::correct);
  }

  Verdict verdict(int number) {
    return verdicts.get(number - first);
  }

  /** The first wrong case, or else the first. */
  int caseToReplay() {
    return numbers(verdict -> !verdict.correct()).findFirst().orElse(first);
  }

  String text(Phrases phrases) {
    long right = numbers(Verdict::correct).count();
    long wrong = verdicts.size() - right;
    StringBuilder text = new StringBuilder();
    numbers(
            verdict ->
                accepted()
                    ? cases == 1 || verdict.kind() == Verdict.Kind.UNPROVEN
                    : !verdict.correct())
        .limit(MOST_LISTED)
        .forEach(
            number ->
                text.append(phrases.text("cli.case", number, verdict(number).message()))
                    .append('\n'));
    Message summary =
        accepted()
            ? Message.of("cli.accepted", cases)
            : verdicts.size() < cases
                ? Message.of("cli.rejected-early", right, wrong, cases - verdicts.size())
                : Message.of("cli.rejected", right, wrong);
    return text.append(phrases.text(summary)).append('\n').toString();
  }

  /** Fields may be added; none may change or go. */
  String json(Phrases phrases) {
    List<?> judged =
        numbers(verdict -> true)
            .mapToObj(
                number ->
                    object(
                        "case", number,
                        "correct", verdict(number).correct(),
                        "verdict", verdict(number).kind().id(),
                        "message", phrases.text(verdict(number).message())))
            .toList();
    return Json.write(object("accepted", accepted(), "total", cases, "cases", judged)) + "\n";
  }

  private IntStream numbers(Predicate<Verdict> wanted) {
    return IntStream.range(first, first + verdicts.size())
        .filter(number -> wanted.test(verdict(number)));
  }
}
