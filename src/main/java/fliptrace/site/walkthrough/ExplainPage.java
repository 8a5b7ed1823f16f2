package fliptrace.site.walkthrough;

import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.puzzle.Totals;
import fliptrace.site.Bundler;
import fliptrace.site.Html;
import fliptrace.site.Templates;
import fliptrace.trace.Panel;
import fliptrace.trace.Trace;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One walkthrough as a single file that needs nothing beside it. */
public final class ExplainPage {
  private ExplainPage() {}

  /** {@code totals} are the methods to compare with, from {@link Totals#ofEachMethod}, or none. */
  public static Html render(
      Templates templates, Phrases phrases, Trace trace, List<Totals> totals) {
    return render(templates, phrases, trace, totals, Preface.NONE);
  }

  public static Html render(
      Templates templates, Phrases phrases, Trace trace, List<Totals> totals, Preface preface) {
    PageWalkthroughs page = new PageWalkthroughs(templates, phrases);
    Html walkthrough =
        page.add(new Walkthrough("walkthrough", "", trace, Optional.empty(), totals));
    Bundler bundler = new Bundler(templates.theme());
    return templates.render(
        "explain.vm",
        phrases,
        Map.of(
            "name",
            phrases.text(trace.puzzle() + ".name"),
            "rule",
            phrases.text(trace.rule()),
            "size",
            size(trace, phrases),
            "preface",
            preface,
            "walkthrough",
            walkthrough,
            "support",
            page.support(),
            "stylesheet",
            new Html(bundler.stylesheet("site.css") + bundler.stylesheet("preface.css")),
            "script",
            new Html(bundler.script("page.js"))));
  }

  /** A network's lights are merely laid out as a grid, and a system has no board at all. */
  private static String size(Trace trace, Phrases phrases) {
    Panel board = trace.panels().get(0);
    if (!board.numbered()) {
      return board.rows() + "×" + board.columns();
    }
    String key = trace.puzzle().equals("system") ? "solver.equations" : "solver.lights";
    return phrases.text(Message.of(key, board.cells().size()));
  }
}
