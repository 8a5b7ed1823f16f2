package fliptrace.site.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleBlocksTest {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path top) {
    work = new Workspace(top);
  }

  @Test
  void everyBlockTakesAnyRule() throws IOException {
    Document page =
        work.render(
            """
            ---
            puzzle: system
            mod: 7
            board: 6x + y = 5
            ---
            ```walkthrough lights-out mod=4 wrap=rows press=king goal=1
            012/3_1
            ```
            ```walkthrough lights-out mod=4
            012/3_1
            ```
            ```walkthrough switches minimal
            start: 1 0 1
            A: 1 2
            B: 2 3
            C: 1 3
            ```
            ```play system mod=4
            2x + y = 1
            ```
            ```play lights-out wrap=both
            111/1_1/111
            ```
            ```board lights-out mod=4 mark=1,1
            3_/01
            ```
            ```board system mod=5 mark=1,3
            x + 2y = 4
            ```
            ```matrix lights-out press=000/012/000 mod=3 wrap=rows
            0_00
            ```
            ```matrix switches
            start: 0 0
            Kitchen: 1 2
            Hall: 2
            ```
            ```nullity lights-out wrap=both size=6
            ```
            ```nullity lights-out size=4
            ```
            ```listing system
            ```
            ```chart lights-out wrap=rows methods=chase
            ```
            [mod 4](playground.html#puzzle=system&mod=4&board=2x+y=1;2y=2&step=derive)
            """);

    assertThat(page.select(".walkthrough").eachAttr("data-playground"))
        .map(address -> address.replace("playground.html#puzzle=", ""))
        .containsExactly(
            "lights-out&board=012/3_1&mod=4&press=111/111/111&wrap=rows&goal=1",
            "lights-out&board=012/3_1&mod=4",
            "switches&board=start%3A%20101%3B%20A%3A%201%202%3B%20B%3A%202%203%3B%20C%3A%201%203"
                + "&minimal=1");
    assertThat(page.select(".playable")).hasSize(2);
    assertThat(page.select("figure.still").get(1).text()).contains("x y ≡", "1 2 4");
    // Cell 4 wraps round to cell 1, whose own press falls into the hole.
    assertThat(page.select(".matrix-picture").get(0).select("g"))
        .map(entry -> entry.attr("transform") + entry.text())
        .containsExactly(
            "translate(1 1)1",
            "translate(41 1)2",
            "translate(21 21)1",
            "translate(21 41)2",
            "translate(41 41)1");
    assertThat(page.select(".matrix-picture").get(1).text()).contains("buttons", "Kitchen, Hall");
    Element torus = page.select(".nullity-map").get(0);
    assertThat(torus.select("a[title^=3×3], a[title^=5×5], a[title^=4×4]").eachText())
        .containsExactly("4", "0", "8");
    assertThat(torus.select("a").eachAttr("href")).allMatch(link -> link.endsWith("&wrap=both"));
    assertThat(page.select(".nullity-map").get(1).select("a[title^=4×4]").text()).isEqualTo("4");
    assertThat(page.select("a:contains(mod 4)").attr("href"))
        .matches(".*board=2x%20%2B%20y%20%3D%201%3B%202y%20%3D%202&step=\\d+");
    assertThat(work.page("en/index.html").select("main").text()).contains("6 1 5");
  }

  @Test
  void mistakesNameTheCourseFilesOwnLine() throws IOException {
    work.write(
        "course/a.md",
        """
        ```walkthrough switches
        start: 0 0
        A: 1 7
        ```
        ```play system mod=5
        x + y = 1
        x + + = 2
        ```
        ```play lights-out goal=10/01
        111
        ```
        ```nullity lights-out mod=4
        ```
        ```chart switches
        ```
        ```nullity lights-out goal=10/01
        ```
        ```matrix system
        ```
        ```matrix lights-out size=2x2
        1_
        ```
        ```play gambler-bo wrap=both
        1
        ```
        [torus](playground.html#puzzle=lights-out&wrap=torus)
        """);

    Workspace.Result result = work.build();

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.errors().lines().filter(line -> line.startsWith("course/a.md:")))
        .as(result.errors())
        .map(line -> Integer.parseInt(line.split(":", 3)[1]))
        .containsExactly(3, 7, 9, 12, 14, 16, 18, 20, 23, 26);
  }
}
