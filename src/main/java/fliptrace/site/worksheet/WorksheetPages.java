package fliptrace.site.worksheet;

import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.site.Bundler;
import fliptrace.site.Html;
import fliptrace.site.Templates;
import fliptrace.worksheet.PaperGrid;
import fliptrace.worksheet.PaperPage;
import fliptrace.worksheet.Worksheet;
import java.io.StringWriter;
import java.io.Writer;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renders worksheets and their key as self-contained files, or as templates for the browser. */
public final class WorksheetPages {
  private final Templates templates;
  private final Phrases phrases;
  private final Html style;

  public WorksheetPages(Templates templates, Phrases phrases) {
    this.templates = templates;
    this.phrases = phrases;
    style = new Html(new Bundler(templates.theme()).stylesheet("worksheet.css"));
  }

  /**
   * Writes the sheets or their key, holding one sheet in memory at a time.
   *
   * @param progress hears how many sheets are done
   */
  public void write(
      Message puzzleName,
      boolean key,
      List<Supplier<Worksheet>> worksheets,
      IntConsumer progress,
      Writer out) {
    IntFunction<Stream<PaperPage>> sides =
        index -> {
          progress.accept(index);
          Worksheet worksheet = worksheets.get(index).get();
          return (key ? worksheet.key() : worksheet.sheet()).stream();
        };
    Supplier<Stream<PaperPage>> all =
        () -> IntStream.range(0, worksheets.size()).boxed().flatMap(sides::apply);
    // A template may use it as any list, but only walking through it is quick.
    List<PaperPage> pages =
        new AbstractList<>() {
          @Override
          public Iterator<PaperPage> iterator() {
            return all.get().iterator();
          }

          @Override
          public PaperPage get(int index) {
            return all.get().skip(index).findFirst().orElseThrow();
          }

          @Override
          public int size() {
            return (int) all.get().count();
          }
        };
    String title = phrases.text(key ? "worksheet.keys" : "worksheet.sheets", puzzleName);
    templates.render(
        "worksheets.vm",
        phrases,
        Map.of("title", title, "style", style, "pages", pages, "key", key),
        out);
  }

  public Html sheets(Message puzzleName, List<Worksheet> worksheets) {
    return file(puzzleName, false, worksheets);
  }

  public Html key(Message puzzleName, List<Worksheet> worksheets) {
    return file(puzzleName, true, worksheets);
  }

  /**
   * The {@code <template>}s that js/worksheet.js clones. The page that holds them also needs the
   * phrases of {@code worksheet}, {@code stage}, {@code common} and the puzzles.
   */
  public Html browserTemplates() {
    Message blank = Message.of("common.text", "");
    List<String> one = List.of("");
    PaperGrid grid = new PaperGrid(blank, PaperGrid.Kind.STATE, one, one, one, 1);
    PaperPage specimen = new PaperPage(0, "", blank, blank, List.of(blank), 0, List.of(grid));
    return templates.render(
        "worksheet-templates.vm", phrases, Map.of("style", style, "page", specimen));
  }

  private Html file(Message puzzleName, boolean key, List<Worksheet> worksheets) {
    StringWriter page = new StringWriter();
    List<Supplier<Worksheet>> atHand =
        worksheets.stream().<Supplier<Worksheet>>map(sheet -> () -> sheet).toList();
    write(puzzleName, key, atHand, done -> {}, page);
    return new Html(page.toString());
  }
}
