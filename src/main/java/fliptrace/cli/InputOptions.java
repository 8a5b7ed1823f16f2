package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.board.Board;
import fliptrace.board.Notation;
import fliptrace.message.RefusalException;
import fliptrace.site.WholeFile;
import fliptrace.text.BoardReader;
import fliptrace.text.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A mixin for FILE and {@code --layout}. */
final class InputOptions {
  @Parameters(index = "0+", arity = "0..1", paramLabel = "FILE")
  private String file = "-";

  @Option(names = "--layout")
  private @Nullable Layout layout;

  List<Board> boards(Main main, Notation notation) {
    try {
      byte[] bytes =
          file.equals("-") ? main.in().readAllBytes() : Files.readAllBytes(Path.of(file));
      return BoardReader.read(
          file, new String(bytes, UTF_8), notation, Optional.ofNullable(layout));
    } catch (IOException e) {
      throw new RefusalException("file.unreadable", file, WholeFile.why(e));
    }
  }
}
