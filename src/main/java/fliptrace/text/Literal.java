package fliptrace.text;

import java.util.Optional;

/** Boards as a programming language or LaTeX writes them, with marks of their own for the rows. */
interface Literal {
  int LONGEST_NAME = 80;

  /** The one that opens on this line, perhaps after a name such as {@code board =}. */
  static Optional<Literal> opening(Source source, Numbers numbers, int lineStart) {
    int first = source.skipSpace(lineStart);
    if (source.has(first, "$$") || source.has(first, "\\[")) {
      first = source.skipSpace(first + 2);
    }
    char before = '=';
    for (int at = first; at < first + LONGEST_NAME && "\n#".indexOf(source.at(at)) < 0; at++) {
      char c = source.at(at);
      if (Matrices.opensAt(source, numbers, at)) {
        return Optional.of(new Matrices(source, numbers, at));
      }
      if (Glyphs.closerOf(c) != 0) {
        Brackets brackets = new Brackets(source, numbers, at, at > first);
        // Brackets in the midst of words may be a title's own.
        if (brackets.holdsRows() && (brackets.opensWithCell() || "=:(`".indexOf(before) >= 0)) {
          return Optional.of(brackets);
        }
      }
      before = Glyphs.isSpace(c) ? before : c;
    }
    return Optional.empty();
  }

  int start();

  void read(Sink sink);
}
