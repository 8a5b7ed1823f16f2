package fliptrace.board;

import java.util.ArrayList;
import java.util.List;

/**
 * Named buttons and what each adds to each light. Lights are numbered in the board's reading order,
 * and the move at (0, k) presses button k. Equations are such a network too: each is a light that
 * starts at 0, in a board of one column, and each unknown is a button.
 *
 * @param names one for each button
 * @param amounts a row for each light and a column for each button, reduced by the modulus
 * @param goal of the board's shape
 */
public record Network(Kind kind, int modulus, List<String> names, Board amounts, Board goal)
    implements Wiring {
  /** The most lights, and the most buttons. */
  public static final int MOST = 3_000;

  /** How it was given, and so how it is written and drawn. */
  public enum Kind {
    BUTTONS,
    /** Each light has the button of its own number, which adds 1 to it and to its neighbours. */
    GRAPH,
    EQUATIONS
  }

  public int lights() {
    return amounts.rows();
  }

  public int buttons() {
    return amounts.columns();
  }

  /** Semicolons stand for the line breaks. */
  @Override
  public String toLine(Board start, int boardModulus) {
    List<String> lines = new ArrayList<>();
    if (kind == Kind.EQUATIONS) {
      for (int light = 0; light < lights(); light++) {
        lines.add(equation(light));
      }
      return String.join("; ", lines);
    }
    lines.add("start: " + start.plain().toLine(modulus));
    if (!goal.isClear()) {
      lines.add("goal: " + goal.toLine(modulus));
    }
    if (kind == Kind.GRAPH) {
      lines.add("edges:" + edges());
    } else {
      for (int button = 0; button < buttons(); button++) {
        lines.add(names.get(button) + ":" + reach(button));
      }
    }
    return String.join("; ", lines);
  }

  /** Every unknown is written, so that one with only zeros is not lost. */
  private String equation(int light) {
    StringBuilder text = new StringBuilder();
    for (int button = 0; button < buttons(); button++) {
      text.append(button == 0 ? "" : " + ").append(amounts.get(light, button));
      text.append(names.get(button));
    }
    return text + " = " + goal.get(light, 0);
  }

  private String edges() {
    StringBuilder text = new StringBuilder();
    for (int from = 0; from < buttons(); from++) {
      for (int to = 0; to < lights(); to++) {
        boolean mutual = amounts.get(from, to) != 0;
        if (to != from && amounts.get(to, from) != 0 && (from < to || !mutual)) {
          text.append(' ').append(from + 1).append(mutual ? '-' : '>').append(to + 1);
        }
      }
    }
    return text.toString();
  }

  private String reach(int button) {
    StringBuilder text = new StringBuilder();
    for (int light = 0; light < lights(); light++) {
      text.append((" " + (light + 1)).repeat(amounts.get(light, button)));
    }
    return text.toString();
  }
}
