package fliptrace.linear;

import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.message.Message;
import fliptrace.puzzle.Stage;
import fliptrace.trace.Look;
import fliptrace.trace.Panel;
import fliptrace.trace.Role;
import fliptrace.trace.Sheet;
import fliptrace.trace.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows each press as an expression: as text on its cell where a grid's are short, and otherwise as
 * a line of a table of coefficients.
 */
final class PressPanel {
  private final Places buttons;
  private final List<String> names;
  private final int[][] expressions;
  private final boolean asText;
  private final Sheet sheet;

  /** None of the {@code expressions}, one for each button, shows until it is written. */
  PressPanel(Stage stage, LightSums sums, List<String> names, int[][] expressions) {
    this.names = names;
    this.expressions = expressions;
    buttons = sums.system().buttons();
    // Coefficients of two digits make an expression half as long again.
    asText = sums.wording().isGrid() && mostTerms() <= (sums.system().mod().modulus() < 10 ? 6 : 4);
    if (asText) {
      sheet = stage.buttonShaped("expressions", Message.of("lights.expressions"), Look.TEXT, 1);
      return;
    }
    List<String> labels = new ArrayList<>();
    for (int button = 0; button < buttons.count(); button++) {
      Move move = Move.at(buttons.row(button), buttons.column(button));
      labels.add(stage.puzzle().rule().name(move));
    }
    sheet =
        stage
            .recorder()
            .panel(
                "coefficients",
                Message.of("lights.coefficients"),
                Look.MATRIX,
                1,
                labels.size(),
                names.size() + 1)
            .rowLabels(labels)
            .columnLabels(Formulas.headings(names, "1"));
  }

  Sheet sheet() {
    return sheet;
  }

  boolean isText() {
    return asText;
  }

  /** Whether every press is in view at once. */
  boolean isWhole() {
    return !Panel.isHeatMap(sheet.rows(), sheet.columns());
  }

  int[] expression(int button) {
    return expressions[button];
  }

  void write(int button) {
    if (asText) {
      String text = Formulas.expression(expressions[button], names);
      sheet.set(buttons.row(button), buttons.column(button), text);
      return;
    }
    for (int term = 0; term <= names.size(); term++) {
      sheet.set(button, term, expressions[button][term]);
    }
  }

  Step.Highlight area(Role role, int button) {
    Cell cell = buttons.cell(button);
    return asText
        ? sheet.area(role, cell.row(), cell.column(), 1, 1)
        : sheet.area(role, button, 0, 1, names.size() + 1);
  }

  private int mostTerms() {
    int most = 0;
    for (int[] expression : expressions) {
      int terms = 0;
      for (int coefficient : expression) {
        terms += coefficient == 0 ? 0 : 1;
      }
      most = Math.max(most, terms);
    }
    return most;
  }
}
