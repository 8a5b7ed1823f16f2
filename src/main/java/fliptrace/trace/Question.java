package fliptrace.trace;

import fliptrace.board.Cell;
import fliptrace.message.Message;
import java.util.List;

/** Asked before a step is shown, over the state before it. */
public sealed interface Question {
  Message prompt();

  /** The cells to point at while asking. */
  List<Step.Highlight> pointers();

  /** For a class to answer aloud; the step itself is the answer. */
  record Open(Message prompt, List<Step.Highlight> pointers) implements Question {}

  /**
   * Answered by choosing cells of a panel.
   *
   * @param answers every right set of cells, not only the solver's
   * @param objections the first that covers a chosen cell explains a wrong answer
   * @param otherwise explains any other wrong answer
   */
  record Pick(
      Message prompt,
      List<Step.Highlight> pointers,
      int panel,
      List<List<Cell>> answers,
      List<Objection> objections,
      Message otherwise)
      implements Question {}

  /** Why the cells of a rectangle must not be chosen. Cells of a right answer are exempt. */
  record Objection(int row, int column, int rows, int columns, Message reason) {}

  /** Answered with numbers. Any number that is congruent to a field's answer is right. */
  record Numbers(Message prompt, List<Step.Highlight> pointers, int modulus, List<Field> fields)
      implements Question {}

  /**
   * One number to give, and what to say if it is wrong.
   *
   * @param unknown what a coefficient multiplies; empty for the other kinds
   */
  record Field(Kind kind, String unknown, Message label, int answer, Message reason) {
    /** A number on its own, or a part of a sum. */
    public enum Kind {
      NUMBER,
      COEFFICIENT,
      CONSTANT
    }

    public Field(Message label, int answer, Message reason) {
      this(Kind.NUMBER, "", label, answer, reason);
    }

    /** Coefficients followed by a {@link #constant} are drawn as one sum with gaps. */
    public static Field coefficient(String term, int answer, Message reason) {
      return new Field(
          Kind.COEFFICIENT, term, Message.of("classroom.coefficient", term), answer, reason);
    }

    public static Field constant(int answer, Message reason) {
      return new Field(Kind.CONSTANT, "", Message.of("classroom.constant"), answer, reason);
    }
  }
}
