package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Stream;

/** What a command did: its exit status, standard output and standard error. */
record Run(int status, String out, String err) {
  /** Runs in this process. {@code words} are parted at spaces, and {@code more} are not. */
  static Run of(String input, String words, Object... more) {
    return of(new ByteArrayInputStream(input.getBytes(UTF_8)), words, more);
  }

  static Run of(InputStream input, String words, Object... more) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(arguments(words, more), input, out, err);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8).replace("\r\n", "\n"));
  }

  static String[] arguments(String words, Object... more) {
    return Stream.concat(
            Arrays.stream(words.split(" ", -1)).filter(word -> !word.isEmpty()),
            Arrays.stream(more).map(Object::toString))
        .toArray(String[]::new);
  }

  static Run printing(String out) {
    return new Run(0, out, "");
  }

  static Run refusing(String message) {
    return new Run(2, "", message + "\n");
  }
}
