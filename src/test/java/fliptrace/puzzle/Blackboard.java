package fliptrace.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Moment;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.trace.Role;
import fliptrace.trace.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Reads a step's working as a student does, by its labels, to hold it to the panels. */
public record Blackboard(Moment moment) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  public Working working() {
    assertThat(moment.step().working()).as("%s", moment).isPresent();
    return moment.step().working().orElseThrow();
  }

  public List<Integer> line(int index) {
    return working().lines().get(index).values();
  }

  public String label(int index) {
    return text(working().lines().get(index).label());
  }

  /** The cells that head its columns. */
  public List<Cell> cells() {
    return working().headings().stream()
        .map(Blackboard::text)
        .filter(heading -> heading.startsWith("("))
        .map(heading -> new Cell(numbers(heading).get(0) - 1, numbers(heading).get(1) - 1))
        .toList();
  }

  public List<Integer> inColumns(ToIntFunction<Cell> value) {
    return cells().stream().map(value::applyAsInt).toList();
  }

  public List<Integer> inColumns(Board board) {
    return inColumns(cell -> board.get(cell.row(), cell.column()));
  }

  /** The cells of a panel that the step gives this role. */
  public List<Cell> lit(String panel, Role role) {
    List<Cell> cells = new ArrayList<>();
    moment.step().highlights().stream()
        .filter(area -> area.panel() == moment.panel(panel) && area.role() == role)
        .forEach(
            area -> {
              for (int at = 0; at < area.rows() * area.columns(); at++) {
                cells.add(
                    new Cell(
                        area.row() + at / area.columns(), area.column() + at % area.columns()));
              }
            });
    return cells;
  }

  /** Its only column holds these numbers, from the top. */
  public void reads(long... numbers) {
    assertThat(working().lines().stream().mapToLong(line -> line.values().get(0)).toArray())
        .as("%s", moment)
        .containsExactly(numbers);
  }

  public void readsLines(List<List<Integer>> lines) {
    assertThat(working().lines()).as("%s", moment).map(Working.Line::values).isEqualTo(lines);
  }

  /** It goes from a panel's old values to its new ones, in as many changed cells as fit. */
  public void changes(String panel) {
    List<Cell> changed = lit(panel, Role.CHANGED);
    assertThat(cells()).hasSize(Math.min(changed.size(), CellColumns.MOST)).isSubsetOf(changed);
    assertThat(List.of(line(0), line(2)))
        .as("%s", moment)
        .containsExactly(inColumns(moment.was(panel)), inColumns(moment.is(panel)));
  }

  /** It fits a phone, shows what it subtracts, and only cells that change are called changed. */
  public void isTidy() {
    if (moment.step().working().isPresent()) {
      assertThat(working().lines()).hasSizeLessThanOrEqualTo(8);
      assertThat(working().headings()).hasSizeLessThanOrEqualTo(CellColumns.MOST);
      assertThat(working().lines()).allMatch(line -> text(line.label()).length() <= 18);
      assertThat(working().lines())
          .filteredOn(line -> line.part() == Working.Part.MINUS)
          .allMatch(line -> text(line.label()).startsWith("− "));
    }
    for (int panel : moment.visible()) {
      for (Cell cell : lit(moment.trace().panels().get(panel).id(), Role.CHANGED)) {
        assertThat(moment.after().get(panel)[cell.row()][cell.column()])
            .as("%s at %s", cell, moment)
            .isNotEqualTo(moment.before().get(panel)[cell.row()][cell.column()]);
      }
    }
  }

  public static String text(Message message) {
    return Phrases.in(Language.EN).text(message);
  }

  public static List<Integer> numbers(String text) {
    return NUMBER.matcher(text).results().map(found -> Integer.parseInt(found.group())).toList();
  }
}
