package fliptrace.cli;

import fliptrace.message.Message;
import fliptrace.puzzle.Puzzle;
import fliptrace.site.Templates;
import fliptrace.site.Theme;
import fliptrace.site.files.PageFiles;
import fliptrace.site.worksheet.WorksheetPages;
import fliptrace.worksheet.Worksheet;
import fliptrace.worksheet.Worksheets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "worksheet",
    description = "Writes a printable sheet with its own board for each student, and the key.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  fliptrace worksheet gambler-bo --size 2x4,3x4 --count 30 --seed 7 --out class",
      "  fliptrace worksheet refrigerator --lang zh --out class"
    })
final class WorksheetCommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  @ParentCommand
  private Main main;

  @Mixin private final PuzzleOptions puzzleOptions = new PuzzleOptions();

  @Option(
      names = "--method",
      paramLabel = "NAME",
      completionCandidates = MethodOptions.Ids.class,
      description = "The method to practise (default: the puzzle's first that takes the size).")
  private String method = "";

  @Option(
      names = "--size",
      paramLabel = "NxM[,NxM]",
      description = "Rows x columns. Several sizes are taken in turn (default: the puzzle's own).")
  private List<String> sizes = new ArrayList<>();

  @Option(names = "--count", paramLabel = "N", description = "How many sheets (default: 30).")
  private int count = 30;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "A whole number; the same seed gives the same boards (default: 1).")
  private long seed = 1;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for worksheets.html and key.html (default: worksheets).")
  private Path out = Path.of("worksheets");

  @Option(
      names = "--templates",
      paramLabel = "DIR",
      description = "Files here replace the built-in templates of the same name.")
  private @Nullable Path overrides;

  @Override
  public void run() {
    Puzzle puzzle = puzzleOptions.grid("worksheet");
    Theme theme = overrides == null ? Theme.builtIn() : Theme.overriddenBy(overrides);
    TerminalProgress progress = main.begin("cli.typesetting");
    List<Supplier<Worksheet>> dealt =
        Worksheets.dealUnset(puzzle, method, String.join(",", sizes), count, seed);
    WorksheetPages pages = new WorksheetPages(new Templates(theme), main.phrases());
    Message name = puzzle.phrase("name");
    Path sheetsFile = out.resolve("worksheets.html");
    Path keyFile = out.resolve("key.html");
    try (PageFiles files = new PageFiles(List.of())) {
      files.add(
          sheetsFile,
          text -> pages.write(name, false, dealt, done -> progress.reached(done, 2 * count), text));
      files.add(
          keyFile,
          text ->
              pages.write(
                  name, true, dealt, done -> progress.reached(count + done, 2 * count), text));
      files.commit().forEach(main::say);
    }
    main.say(Message.of("worksheet.written", count, sheetsFile, keyFile, seed));
  }
}
