package fliptrace.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One run of the packaged jar as a process of its own, timed from its start to its exit.
 *
 * @param output the file that holds its standard output
 * @param errors its standard error
 */
record JarRun(int status, double seconds, Path output, String errors) {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String JAR = "target/fliptrace.jar";

  private static final int RUNS = 3;

  /** Makes one run, with whatever must be done before it or checked after it. */
  @FunctionalInterface
  interface Trial {
    JarRun run() throws IOException, InterruptedException;
  }

  static double medianSeconds(Trial trial) throws IOException, InterruptedException {
    double[] seconds = new double[RUNS];
    for (int index = 0; index < RUNS; index++) {
      seconds[index] = trial.run().seconds();
    }
    Arrays.sort(seconds);
    return seconds[RUNS / 2];
  }

  /** Inputs and outputs stay here afterwards, to be looked at. */
  static Path scratch(String name) throws IOException {
    return Files.createDirectories(Path.of("target", "bench")).resolve(name);
  }

  static JarRun of(int heapMegabytes, Object... arguments)
      throws IOException, InterruptedException {
    return launching(List.of(JAVA, "-Xmx" + heapMegabytes + "m", "-jar", JAR), arguments);
  }

  /** The launcher is all of the command before the jar's own arguments. */
  static JarRun launching(List<String> launcher, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(launcher);
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    Path output = scratch("output.txt");
    Path errors = scratch("errors.txt");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(output.toFile()).redirectError(errors.toFile());
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    return new JarRun(status, (System.nanoTime() - start) / 1e9, output, Files.readString(errors));
  }

  /** This run, if it succeeded: the time of a failed one means nothing. */
  JarRun succeeded() {
    if (status != 0) {
      throw new IllegalStateException("Exit status " + status + ": " + errors);
    }
    return this;
  }
}
