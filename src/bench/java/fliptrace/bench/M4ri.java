package fliptrace.bench;

import fliptrace.algebra.Tableau;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What the M4RI library takes to bring a matrix mod 2 to echelon form, and the rank it finds. */
record M4ri(double milliseconds, int rank) {
  /** Empty without a C compiler and Debian's libm4ri-dev. */
  static Optional<M4ri> on(Tableau matrix, int runs) throws IOException, InterruptedException {
    String program = JarRun.scratch("m4ri").toString();
    if (!compiles(program)) {
      return Optional.empty();
    }
    StringBuilder digits = new StringBuilder();
    for (int row = 0; row < matrix.rows(); row++) {
      for (int value : matrix.row(row)) {
        digits.append(value);
      }
    }
    Path input = Files.writeString(JarRun.scratch("m4ri-input.txt"), digits);
    Path output = JarRun.scratch("m4ri-output.txt");
    ProcessBuilder builder =
        new ProcessBuilder(program, "" + matrix.rows(), "" + (matrix.unknowns() + 1), "" + runs);
    builder.inheritIO().redirectInput(input.toFile()).redirectOutput(output.toFile());
    if (builder.start().waitFor() != 0) {
      throw new IllegalStateException(program + " failed");
    }
    String[] words = Files.readString(output).strip().split(" ", -1);
    return Optional.of(new M4ri(Double.parseDouble(words[0]), Integer.parseInt(words[1])));
  }

  private static boolean compiles(String program) throws InterruptedException {
    ProcessBuilder compiler =
        new ProcessBuilder("cc", "-O2", "src/bench/c/m4ri.c", "-o", program, "-lm4ri", "-lm");
    try {
      return compiler.inheritIO().start().waitFor() == 0;
    } catch (IOException noCompiler) {
      return false;
    }
  }
}
