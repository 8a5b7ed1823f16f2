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

  public static final int LONGEST_NAME = 32;

  /** How it was given, and so how it is written and drawn. */
  public enum Kind {
    BUTTONS,
    /** Each light has the button of its own number, which adds 1 to it and to its neighbours. */
    GRAPH,
    EQUATIONS
  }

  /** Each button has the number of its light. */
  public static Network graph(int modulus, Board amounts, Board goal) {
    List<String> names = new ArrayList<>();
    for (int button = 1; button <= amounts.columns(); button++) {
      names.add(String.valueOf(button));
    }
    return new Network(Kind.GRAPH, modulus, List.copyOf(names), amounts, goal);
  }

  /** x₁, x₂ and so on. */
  public static List<String> numberedUnknowns(int count) {
    List<String> names = new ArrayList<>();
    for (int unknown = 1; unknown <= count; unknown++) {
      StringBuilder name = new StringBuilder("x");
      for (char digit : String.valueOf(unknown).toCharArray()) {
        name.append((char) (digit - '0' + '₀'));
      }
      names.add(name.toString());
    }
    return List.copyOf(names);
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
      boolean unnamed = names.equals(numberedUnknowns(buttons()));
      for (int light = 0; light < lights(); light++) {
        lines.add(unnamed ? row(light) : equation(light));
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

  private String row(int light) {
    StringBuilder text = new StringBuilder();
    for (int button = 0; button < buttons(); button++) {
      text.append(amounts.get(light, button)).append(' ');
    }
    return text + "| " + goal.get(light, 0);
  }

  /** The first equation also has the unknowns with only zeros, which would else be lost. */
  private String equation(int light) {
    StringBuilder text = new StringBuilder();
    for (int button = 0; button < buttons(); button++) {
      int amount = amounts.get(light, button);
      if (amount != 0 || (light == 0 && isIdle(button))) {
        text.append(text.length() == 0 ? "" : " + ");
        text.append(amount == 1 ? "" : String.valueOf(amount)).append(names.get(button));
      }
    }
    return (text.length() == 0 ? "0" : text.toString()) + " = " + goal.get(light, 0);
  }

  private boolean isIdle(int button) {
    int light = 0;
    while (light < lights() && amounts.get(light, button) == 0) {
      light++;
    }
    return light == lights();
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
