package fliptrace.site.playground;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.Browser;
import fliptrace.course.Course;
import fliptrace.message.Language;
import fliptrace.site.Theme;
import fliptrace.site.pages.SiteBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A lesson's {@code play} block under any rule. */
class LessonRulesIT {
  private static final Map<String, String> BLOCKS =
      Map.of(
          "grid", "lights-out press=010/011/000 wrap=rows goal=111/101\n000\n0_0",
          "graph", "switches\nstart: 0 0 0 0 0\ngoal: 1\nedges: 1-2 1-3 2-4 3-4 3-5 4>5",
          "buttons", "switches mod=3\nstart: 1 0 2\ngoal: 0 2 1\nup: 1 2 2\n<b>: 3\nC: 2",
          "system", "system mod=6\n2x + 3y = 1\n3x + 2y = 4");

  /** What scripts must draw as Velocity does. */
  private static final String PICTURE =
      """
      return [...document.querySelectorAll('.board :is(.light, .switch, path, li, option)')].map((part) => [
        part.textContent, ...['d', 'style', 'aria-label'].map((name) => part.getAttribute(name))].join('|'));
      """;

  @TempDir static Path folder;

  @RegisterExtension final Browser browser = new Browser();
  private final Visitor visitor = new Visitor(browser);

  @BeforeAll
  static void build() throws IOException {
    Path course = Files.createDirectory(folder.resolve("course"));
    for (Map.Entry<String, String> block : BLOCKS.entrySet()) {
      Files.writeString(
          course.resolve(block.getKey() + ".md"),
          "# Play\n\n```play " + block.getValue() + "\n```\n");
    }
    new SiteBuilder(Course.read(course, Language.EN), Theme.builtIn())
        .build(folder.resolve("site"), SiteBuilder.Progress.NONE);
  }

  @Test
  void aGridIsWonByHintsAndTheGameGoesOnInThePlayground() {
    open("grid");
    assertThat(visitor.board()).isEqualTo("000/0_0");
    visitor.followHints();
    assertThat(visitor.board()).isEqualTo("111/1_1");
    assertThat(browser.violations()).isEmpty();
    browser.click(".playable a");
    browser.await("location.pathname.endsWith('playground.html')");
    visitor.awaitState("ready");
    browser.click("#mode-play");
    visitor.awaitText(".remark", "Solved in");
  }

  @Test
  void theFirstPressOfANetworkCountsAndHintsWin() {
    open("buttons");
    browser.click(".switch");
    visitor.awaitText(".played", "1");
    assertThat(visitor.texts(".light b")).containsExactly("2", "2", "2");
    visitor.followHints();
    assertThat(visitor.texts(".light b")).containsExactly("0", "2", "1");
    assertThat(browser.violations()).isEmpty();
  }

  @Test
  void theFirstValueOfASystemCounts() {
    open("system");
    visitor.choose(".unknowns select", 2);
    visitor.awaitText(".remark", "0 of 2");
    visitor.choose(".unknowns label + label select", 5);
    visitor.awaitText(".remark", "Every equation holds");
    assertThat(browser.violations()).isEmpty();
  }

  @Test
  void theStillPictureIsThePlaygrounds() {
    for (String name : List.of("graph", "buttons", "system")) {
      open(name);
      Object still = browser.run(PICTURE);
      assertThat((List<?>) still).hasSizeGreaterThan(5);
      browser.driver().get(String.valueOf(browser.find(".playable a").getDomProperty("href")));
      visitor.awaitState("ready");
      assertThat(browser.run(PICTURE)).as(name).isEqualTo(still);
    }
  }

  private void open(String name) {
    visitor.pointAway();
    browser.open(folder.resolve("site/en/" + name + ".html"));
  }
}
