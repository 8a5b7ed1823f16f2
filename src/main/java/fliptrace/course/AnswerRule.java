package fliptrace.course;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the line that starts an exercise's answer. */
final class AnswerRule {
  private static final Pattern FENCE = Pattern.compile(" {0,3}(`{3,}|~{3,})(.*)");

  /** Too many hyphens, or what an editor or a Chinese keyboard makes of three. */
  private static final Pattern DASHES =
      Pattern.compile("(?U) {0,3}(?:(?:[-－–] ?){3,}+|-?—[-—]*)\\s*");

  private static final Pattern OTHER_RULE =
      Pattern.compile(" {0,3}(?:--|(?:[*_] ?){3,}+|-{3,}\\s*\\p{L}+[\\s:：-]*)\\s*");

  private AnswerRule() {}

  /** Its index, or the number of lines if there is none; nothing if a fence is left open. */
  static OptionalInt in(Source body, Report report) {
    // Within a fence, dashes might be a row of open handles.
    List<Integer> unfenced = new ArrayList<>();
    List<String> lines = body.lines().stream().map(l -> l.replace(Comments.EMPTY, "")).toList();
    String open = "";
    for (int at = 0; at < lines.size(); at++) {
      Matcher fence = FENCE.matcher(lines.get(at));
      if (!fence.matches()) {
        if (open.isEmpty()) {
          unfenced.add(at);
        }
      } else if (open.isEmpty()) {
        open = fence.group(1);
      } else if (fence.group(1).startsWith(open) && fence.group(2).isBlank()) {
        open = "";
      }
    }
    if (!open.isEmpty()) {
      return OptionalInt.empty();
    }
    int rule =
        unfenced.stream()
            .filter(at -> Fields.isRule(lines.get(at)))
            .findFirst()
            .or(() -> unfenced.stream().filter(at -> is(DASHES, lines.get(at))).findFirst())
            .orElse(lines.size());
    for (int at : unfenced) {
      String line = lines.get(at);
      if (at < rule && (is(DASHES, line) || (rule == lines.size() && is(OTHER_RULE, line)))) {
        report.note(body.places().get(at), "course.block.not-answer", line.strip());
      }
    }
    return OptionalInt.of(rule);
  }

  private static boolean is(Pattern form, String line) {
    return form.matcher(line).matches();
  }
}
