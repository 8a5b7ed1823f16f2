package fliptrace.text;

import fliptrace.board.Board;
import fliptrace.board.Grid;
import fliptrace.board.Network;
import fliptrace.board.Shape;
import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * Reads a system, all in rows of numbers or all in equations. A first pass finds its size and its
 * unknowns, and a second fills it in.
 */
final class SystemReader {
  /** Stands for the right side where the index of an unknown is wanted. */
  private static final int CONSTANT = -1;

  private final Source source;
  private final int modulus;
  private final Statements lines;
  private final Unknowns unknowns;
  private boolean named;
  private int width;

  /** Hears a term of A·x = b. */
  @FunctionalInterface
  private interface Terms {
    void add(int equation, int unknown, int amount);
  }

  SystemReader(Source source, int modulus) {
    this.source = source;
    this.modulus = modulus;
    this.lines = new Statements(source);
    this.unknowns = new Unknowns(source, lines);
  }

  Board read(ObjIntConsumer<Shape> admission) {
    Shape shape = new Shape(equations((equation, unknown, amount) -> {}), 1);
    if (shape.rows() == 0) {
      throw new Misfit(0, "reader.no-equation");
    }
    List<String> names = named ? unknowns.sorted() : Network.numberedUnknowns(width);
    if (names.isEmpty()) {
      throw new Misfit(source.endOfContent(), "reader.no-unknown");
    }
    try {
      admission.accept(shape, 0);
    } catch (RefusalException refusal) {
      throw source.refusal(source.skipSpace(0), refusal.reason());
    }
    Grid amounts = new Grid(new Shape(shape.rows(), names.size()));
    Grid goal = new Grid(shape);
    equations(
        (equation, unknown, amount) -> {
          Grid side = unknown == CONSTANT ? goal : amounts;
          int column = Math.max(unknown, 0);
          side.set(equation, column, Math.floorMod(side.get(equation, column) + amount, modulus));
        });
    return new Grid(shape)
        .freeze()
        .wired(
            new Network(Network.Kind.EQUATIONS, modulus, names, amounts.freeze(), goal.freeze()));
  }

  /** Returns their number. */
  private int equations(Terms terms) {
    int count = 0;
    for (lines.seek(0); lines.next(); ) {
      if (!atModulus()) {
        if (count == Network.MOST) {
          throw new Misfit(lines.start(), "reader.too-many-equations", Message.grouped(count));
        }
        boolean equation = lines.find("=≡") >= 0 || hasUnknown();
        if (count > 0 && equation != named && lines.find("=≡|") >= 0) {
          throw new Misfit(lines.start(), "reader.mixed-equations");
        }
        named = count == 0 ? equation : named;
        if (named) {
          equation(count, terms);
        } else {
          row(count, terms);
        }
        count++;
      }
      finishLine();
    }
    return count;
  }

  /** So that {@code x + y} is told that it lacks a right side, and not that x is no number. */
  private boolean hasUnknown() {
    int at = lines.start();
    while (at < lines.end() && !Glyphs.isLetter(source.at(at))) {
      at++;
    }
    return at < lines.end() && !isModulusAt(at) && lines.find("|") < 0;
  }

  private void equation(int equation, Terms terms) {
    side(equation, 1, terms);
    if (!lines.take("==") && !lines.take("=") && !lines.take("≡")) {
      throw lines.unexpected(Message.of("reader.expected.sign-or-equals"));
    }
    side(equation, -1, terms);
  }

  private void side(int equation, int side, Terms terms) {
    int sign = 1;
    do {
      term(equation, side * sign * orPlus(sign()), terms);
      refuseOtherArithmetic();
      sign = sign();
    } while (sign != 0);
  }

  /** Says what to write instead, where a term goes on as it might in a book or a program. */
  private void refuseOtherArithmetic() {
    int at = lines.place();
    char mark = source.at(at);
    boolean decimal = mark == '.' && Glyphs.isDigit(source.at(at + 1));
    if (mark == '/' || mark == '÷' || decimal) {
      throw lines.unexpected(Message.of("reader.expected.no-fraction"));
    }
    if ("^²³⊕".indexOf(mark) >= 0) {
      throw lines.unexpected(Message.of("reader.expected.no-power"));
    }
    if (mark == '(' && !atModulus()) {
      throw lines.unexpected(Message.of("reader.expected.no-bracket"));
    }
  }

  /** 0 where none is written. */
  private int sign() {
    return lines.take("-") ? -1 : lines.take("+") ? 1 : 0;
  }

  private static int orPlus(int sign) {
    return sign == 0 ? 1 : sign;
  }

  /** A product of numbers and at most one unknown. */
  private void term(int equation, int sign, Terms terms) {
    int start = lines.place();
    int amount = sign;
    int unknown = CONSTANT;
    boolean more = true;
    while (more) {
      if (lines.atDigit()) {
        amount = amount * lines.remainder(modulus) % modulus;
        more = takeTimes() || atUnknown();
      } else if (atUnknown()) {
        boolean second = unknown != CONSTANT;
        unknown = unknowns.take();
        if (second) {
          throw new Misfit(start, "reader.not-linear", lines.since(start));
        }
        more = takeTimes();
      } else {
        throw lines.unexpected(Message.of("reader.expected.term"));
      }
    }
    terms.add(equation, unknown, unknown == CONSTANT ? -amount : amount);
  }

  /** A times sign folds to the letter x, so it is looked for as typed. */
  private boolean takeTimes() {
    if (source.hasExactly(lines.place(), "×")) {
      return lines.take("x");
    }
    return lines.take("*") || lines.take("·") || lines.take("⋅");
  }

  private boolean atUnknown() {
    return unknowns.comeNext() && !atModulus();
  }

  /** Coefficients and a right side, perhaps in brackets, parted all by spaces or all by commas. */
  private void row(int equation, Terms terms) {
    boolean bracketed = lines.take("[");
    int value = number();
    int count = 0;
    boolean commas = false;
    boolean bar = false;
    while (!bar && !atEndOfRow()) {
      int place = lines.place();
      bar = lines.take("|");
      boolean comma = !bar && lines.take(",");
      if (!bar && count > 0 && comma != commas) {
        throw new Misfit(place, "reader.commas-and-spaces");
      }
      commas = comma;
      if (count == Network.MOST) {
        throw new Misfit(place, "reader.too-many-unknowns", Message.grouped(count));
      }
      terms.add(equation, count++, value);
      value = number();
    }
    if (count == 0) {
      throw lines.unexpected(Message.of("reader.expected.right-side"));
    }
    if (bracketed && !lines.take("]")) {
      throw lines.unexpected(Message.of("reader.found.text", "]"));
    }
    if (equation > 0 && count != width) {
      throw new Misfit(lines.start(), "reader.row-unlike-first-equation", count, width);
    }
    width = count;
    terms.add(equation, CONSTANT, value);
  }

  private boolean atEndOfRow() {
    return !lines.hasMore() || source.at(lines.place()) == ']' || atModulus();
  }

  /**
   * Neither {@code 010}, which may be packed, nor {@code 1-2} or {@code 1 - 2}, which may be sums.
   */
  private int number() {
    int start = lines.place();
    int sign = sign();
    int digits = start + Math.abs(sign);
    boolean padded = source.at(digits) == '0' && Glyphs.isDigit(source.at(digits + 1));
    if (Glyphs.isDigit(source.at(digits)) && !padded) {
      int value = orPlus(sign) * lines.remainder(modulus);
      if (lines.atGap() || ",|](".indexOf(source.at(lines.place())) >= 0) {
        return value;
      }
    }
    lines.moveTo(start);
    throw lines.unexpected(Message.of("reader.expected.whole"));
  }

  private boolean atModulus() {
    int at = lines.place();
    at += source.at(at) == '(' ? 1 : 0;
    while (source.at(at) == ' ') {
      at++;
    }
    return at < lines.end() && isModulusAt(at);
  }

  private boolean isModulusAt(int at) {
    return source.has(at, "mod") && !Glyphs.isLetter(source.at(at + "mod".length()));
  }

  private void finishLine() {
    if (atModulus()) {
      boolean bracketed = lines.take("(");
      lines.take("mod");
      int start = lines.place();
      if (lines.count(Message.of("reader.expected.modulus")) != modulus) {
        throw new Misfit(start, "reader.other-modulus", lines.since(start), modulus);
      }
      if (bracketed && !lines.take(")")) {
        throw lines.unexpected(Message.of("reader.found.text", ")"));
      }
    }
    if (lines.hasMore()) {
      throw lines.unexpected(Message.of("reader.expected.line-end"));
    }
  }
}
