package fliptrace.cli;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Tells whether a person, and not a file or a pipe, is at the end of a standard stream. */
final class Terminal {
  private Terminal() {}

  static boolean isInput() {
    return isAt(0);
  }

  static boolean isError() {
    return isAt(2);
  }

  private static boolean isAt(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return isTerminal(System.console());
    }
  }

  /** Java 22 to 24 have a console even for a pipe, and a method to tell the two apart. */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
