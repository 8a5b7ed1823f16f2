package fliptrace.cli;

import java.io.Console;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/**
 * Where a person, and not a file or a pipe, is at the end of this process's standard streams.
 *
 * @param showsErrors whether standard error is a terminal, wherever the other two lead
 * @param outputPage the code page of standard output, if that is a Windows console
 * @param errorPage the same for standard error
 */
record Terminal(
    boolean showsErrors, Output output, Optional<Charset> outputPage, Optional<Charset> errorPage) {
  static final Terminal NONE = new Terminal(false, Output.FILE, Optional.empty(), Optional.empty());

  /** Where standard output leads. A pipe's other end may print on the screen. */
  enum Output {
    SCREEN,
    PIPE,
    FILE
  }

  private static final int FILE_TYPE = 0xF000;
  private static final int CHARACTER_DEVICE = 0x2000;

  static Terminal find() {
    if (!System.getProperty("os.name").startsWith("Windows")) {
      boolean showsErrors = isDevice(Path.of("/dev/fd/2"));
      return new Terminal(showsErrors, unixOutput(), Optional.empty(), Optional.empty());
    }
    Optional<Charset> outputPage = codePage("stdout").or(() -> console().map(Console::charset));
    Optional<Charset> errorPage = codePage("stderr");
    Output output = outputPage.isPresent() ? Output.SCREEN : Output.FILE;
    return new Terminal(errorPage.isPresent(), output, outputPage, errorPage);
  }

  private static Output unixOutput() {
    Path stream = Path.of("/dev/fd/1");
    try {
      if (Files.isRegularFile(stream) || Files.isSameFile(stream, Path.of("/dev/null"))) {
        return Output.FILE;
      }
    } catch (IOException unknown) {
      return Output.PIPE;
    }
    return isDevice(stream) ? Output.SCREEN : Output.PIPE;
  }

  /** /dev/null is one too, and does not mind. */
  private static boolean isDevice(Path stream) {
    try {
      return ((int) Files.getAttribute(stream, "unix:mode") & FILE_TYPE) == CHARACTER_DEVICE;
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException unknown) {
      return false;
    }
  }

  private static Optional<Charset> codePage(String stream) {
    // Editors and build tools set these properties for pipes too.
    return reportedPage(System.getProperties(), stream)
        .filter(page -> !isSetByOption(stream + ".encoding="));
  }

  /**
   * Java on Windows names a stream's code page only if it is a console. Since Java 19 any other
   * stream has the system's encoding, which is spelt differently even where it is the same.
   */
  static Optional<Charset> reportedPage(Properties system, String stream) {
    String since19 = system.getProperty(stream + ".encoding", "");
    String name =
        since19.isEmpty() || since19.equals(system.getProperty("native.encoding"))
            ? system.getProperty("sun." + stream + ".encoding")
            : since19;
    boolean known = name != null && Charset.isSupported(name);
    return known ? Optional.of(Charset.forName(name)) : Optional.empty();
  }

  private static boolean isSetByOption(String property) {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(option -> option.contains(property));
  }

  static boolean isInput() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/0")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return console().isPresent();
    }
  }

  /** It is there only if standard input and output are a terminal, and says nothing of errors. */
  private static Optional<Console> console() {
    return Optional.ofNullable(System.console()).filter(Terminal::isTerminal);
  }

  /** Java 22 to 24 have a console even for a pipe, and a method to tell the two apart. */
  private static boolean isTerminal(Console console) {
    try {
      return (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
