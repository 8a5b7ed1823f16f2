package fliptrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import fliptrace.message.WriteException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line. Each command reaches the streams and the language through this parent. */
@Command(
    name = "fliptrace",
    description = "Solves grid toggle puzzles step by step and renders the steps as web pages.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      BuildCommand.class,
      CostsCommand.class,
      InitCommand.class,
      SolveCommand.class,
      WorksheetCommand.class
    })
public final class Main {
  static final int WRONG_ANSWER = 1;
  static final int BAD_INPUT = 2;
  static final int CANNOT_WRITE = 3;

  private final InputStream in;
  private final OutputStream out;
  private final PrintWriter err;

  @Option(
      names = "--lang",
      paramLabel = "en|zh",
      scope = ScopeType.INHERIT,
      description = "The language of captions and messages (default: en).")
  private Language language = Language.EN;

  private Main(InputStream in, OutputStream out, OutputStream err) {
    this.in = in;
    this.out = out;
    this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
  }

  public static void main(String[] arguments) {
    System.exit(run(arguments, System.in, new FileOutputStream(FileDescriptor.out), System.err));
  }

  /** Runs one command and returns its exit status. */
  public static int run(String[] arguments, InputStream in, OutputStream out, OutputStream err) {
    Main main = new Main(in, out, err);
    return new CommandLine(main)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(new OutputStreamWriter(out, UTF_8), true))
        .setErr(main.err)
        .setExecutionExceptionHandler((failure, command, parsed) -> main.report(failure))
        .execute(arguments);
  }

  private int report(Exception failure) throws Exception {
    if (failure instanceof RefusalException refusal) {
      say(refusal.reason());
      return BAD_INPUT;
    }
    if (failure instanceof WriteException unwritten) {
      say(unwritten.reason());
      return CANNOT_WRITE;
    }
    throw failure;
  }

  InputStream in() {
    return in;
  }

  OutputStream out() {
    return out;
  }

  Phrases phrases() {
    return Phrases.in(language);
  }

  /** Writes a line to standard error. */
  void say(Message message) {
    err.print(phrases().text(message) + "\n");
    err.flush();
  }
}
