package fliptrace.site.worksheet;

import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.site.Bundler;
import fliptrace.site.Html;
import fliptrace.site.Templates;
import fliptrace.worksheet.PaperGrid;
import fliptrace.worksheet.PaperPage;
import fliptrace.worksheet.Worksheet;
import java.util.List;
import java.util.Map;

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

  public Html sheets(Message puzzleName, List<Worksheet> worksheets) {
    List<PaperPage> pages = worksheets.stream().map(Worksheet::sheet).toList();
    return file(phrases.text("worksheet.sheets", puzzleName), pages, false);
  }

  public Html key(Message puzzleName, List<Worksheet> worksheets) {
    List<PaperPage> pages = worksheets.stream().map(Worksheet::key).toList();
    return file(phrases.text("worksheet.keys", puzzleName), pages, true);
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

  private Html file(String title, List<PaperPage> pages, boolean key) {
    return templates.render(
        "worksheets.vm",
        phrases,
        Map.of("title", title, "style", style, "pages", pages, "key", key));
  }
}
