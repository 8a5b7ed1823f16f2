package fliptrace.site.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import fliptrace.BuiltSite;
import fliptrace.board.Shape;
import fliptrace.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlocksTest {
  private static final String DOOR = "```walkthrough refrigerator\n0100/0000/0000/0100\n```\n";

  private Workspace work;

  @BeforeEach
  void start(@TempDir Path top) {
    work = new Workspace(top);
  }

  @Test
  void aDerivedIdDependsOnlyOnTheExample() throws IOException {
    Document page =
        work.render(
            "```walkthrough lights-out\n1\n```\n"
                + DOOR
                + "```walkthrough refrigerator title=Again\n-+--\n----\n----\n-+--\n```");

    // Teachers' links hold these ids, so they must never change.
    assertThat(page.select(".walkthrough").eachAttr("id"))
        .containsExactly("lights-out-8fb381", "refrigerator-bb9141", "refrigerator-bb9141-1");
  }

  @Test
  void aWalkthroughLinksToItsBoardInThePlayground() throws IOException {
    Document page =
        work.render(
            DOOR + "```walkthrough lights-out mod=11 method=full minimal\n10 0 1\n3 7 2\n```");

    assertThat(page.select(".walkthrough").eachAttr("data-playground"))
        .containsExactly(
            "playground.html#puzzle=refrigerator&board=0100/0000/0000/0100",
            "playground.html#puzzle=lights-out&board=10,0,1/3,7,2&method=full&mod=11&minimal=1");
  }

  @Test
  void aWalkthroughComparesTheMethodsThatCanTraceItsBoard() throws IOException {
    Document page = work.render(DOOR + "```walkthrough refrigerator\n111/100/100\n```");

    assertThat(totals(page, 0)).map(of -> of.get(0)).containsExactly("marks", "parity", "search");
    assertThat(totals(page, 0)).map(of -> of.get(1)).containsOnly(6);
    assertThat(totals(page, 1)).map(of -> of.get(0)).containsExactly("parity", "search");
  }

  @Test
  void stepLinksLeadToTheStepOfThatKind() throws IOException {
    work.write("course/b.md", DOOR.replace("refrigerator", "refrigerator id=door"));
    Document page =
        work.render(
            """
            [1](b.md#walkthrough=door&step=mark) [2](b.md#step=mark.2) [3](b.html#step=5)
            [4](b.md#walkthrough=door)
            [5](playground.html#puzzle=refrigerator&board=-+--/----/----/-+--&step=mark.2)
            """);

    assertThat(page.select("article a").eachAttr("href"))
        .containsExactly(
            "b.html#walkthrough=door&step=2",
            "b.html#walkthrough=door&step=3",
            "b.html#walkthrough=door&step=5",
            "b.html#walkthrough=door&step=1",
            "playground.html#puzzle=refrigerator&board=0100/0000/0000/0100&step=3");
    assertThat(work.page("en/b.html").select("li[value=3] > p").text())
        .startsWith("The handle at (4, 2) is closed.");
  }

  @Test
  void neighbouringBoardsShareARow() throws IOException {
    Document page =
        work.render(
            """
            ```board lights-out mark="1,2"
            01/10
            ```

            ```board refrigerator look=counts caption=Marks
            47/20
            ```
            Between.
            ```board refrigerator look=counts
            14 7 0
            2 0 31
            ```
            """);

    assertThat(page.select(".stills"))
        .map(row -> row.select("figure").size())
        .containsExactly(2, 1);
    assertThat(page.select(".stills td[class]").text()).isEqualTo("0 1 1 0 4 7 2 0 14 7 0 2 0 31");
    assertThat(page.select("td.focus")).map(Element::elementSiblingIndex).containsExactly(2);
  }

  @Test
  void anExerciseFoldsItsAnswerAndARowOfOpenHandlesIsNoRule() throws IOException {
    Document page =
        work.render(
            """
            ````exercise title=Doors
            Can it *open*?
            ```board refrigerator
            +--
            ---
            ```
            ---
            No.
            ````
            ```exercise id=open
            Why?
            ```
            """);

    assertThat(page.select(".exercise").eachAttr("id")).containsExactly("exercise-1", "open");
    assertThat(page.select(".exercise-name").eachText())
        .containsExactly("Exercise 1 Doors", "Exercise 2");
    assertThat(page.select(".exercise > .stills td[class]").text()).isEqualTo("1 0 0 0 0 0");
    assertThat(page.select(".exercise details:not([open]) p").eachText()).containsExactly("No.");
  }

  @Test
  void theMatrixShowsWhatEachPressAddsToEachCell() throws IOException {
    int[][] shown = new int[6][6];
    for (Element entry :
        work.render("```matrix gambler-bo size=2x3\n```").select(".matrix-picture g")) {
      String[] corner = entry.attr("transform").replaceAll("[^0-9 ]", "").split(" ", -1);
      shown[Integer.parseInt(corner[1]) / 20][Integer.parseInt(corner[0]) / 20] =
          Integer.parseInt(entry.text());
    }

    assertThat(shown)
        .isDeepEqualTo(
            new int[][] {
              {2, 1, 0, 1, 0, 0},
              {1, 2, 1, 0, 1, 0},
              {0, 1, 2, 0, 0, 1},
              {1, 0, 0, 2, 1, 0},
              {0, 1, 0, 1, 2, 1},
              {0, 0, 1, 0, 1, 2}
            });
  }

  @Test
  void binaryTableHasAColumnOfThreeOnesForEachL() {
    MatrixPicture matrix = MatrixPicture.of(Catalog.puzzle("binary-table").rule(), new Shape(3, 3));

    assertThat(List.of(matrix.rows(), matrix.columns())).containsExactly(9, 16);
    assertThat(matrix.entries())
        .hasSize(48)
        .allMatch(entry -> entry.value() == 1 && entry.row() < 9);
    assertThat(matrix.columnBreaks()).containsExactly(8);
  }

  @Test
  void theNullityMapHasThePublishedValues() {
    NullityMap map = NullityMap.of(Catalog.puzzle("gambler-bo"), 30);

    assertThat(IntStream.range(0, 30).map(side -> map.rows().get(side).get(side).nullity()))
        .containsExactly(
            0, 1, 0, 2, 3, 0, 0, 4, 2, 0, 3, 6, 6, 7, 0, 0, 12, 0, 6, 1, 0, 0, 3, 2, 6, 13, 6, 0, 9,
            0);
    assertThat(map.singular()).isEqualTo(390);
  }

  @Test
  void theNullityMapHasRowsDownAndLinksEachShape() throws IOException {
    Document page = work.render("```nullity refrigerator size=3\n```");

    assertThat(page.select(".nullity-map a").text()).isEqualTo("0 1 2 1 0 1 2 1 4");
    assertThat(page.select(".nullity-map a").get(5).attr("href"))
        .isEqualTo("playground.html#puzzle=refrigerator&board=111/111");
  }

  @Test
  void katexIsBundledOnlyWhenUsedAndABareDollarIsText() throws IOException {
    Document plain = work.render("It costs $5 or $6, `$`x`$`, and \\$`y`$.");
    assertThat(plain.select(".tex")).isEmpty();
    assertThat(plain.select("article p").text()).startsWith("It costs $5 or $6,");
    assertThat(BuiltSite.filesIn(work.path("site"))).noneMatch(name -> name.contains("katex"));

    Document page = work.render("Let $`a_1 < *b*`$, so\n```math\n\\frac{a}{b}\n```");
    assertThat(page.select(".tex").eachText()).containsExactly("a_1 < *b*", "\\frac{a}{b}");
    assertThat(page.select("article p").text()).isEqualTo("Let a_1 < *b*, so");
    assertThat(work.page("index.html").html()).doesNotContain("katex");
    assertThat(BuiltSite.filesIn(work.path("site/assets/katex/fonts")))
        .isNotEmpty()
        .allMatch(name -> name.endsWith(".woff2"));
    assertThat(SiteAudit.faults(work.path("site"))).isEmpty();
  }

  @Test
  void aChartBringsItsCsvFile() throws IOException {
    Document page = work.render("```chart refrigerator methods=parity\n```");
    Path csv = work.path("site/en").resolve(page.select("a[href$=.csv]").attr("href"));

    assertThat(Files.readAllLines(csv).get(1)).startsWith("refrigerator,parity,");
  }

  @Test
  void aListingIsTheMethodsSourceAndOtherFencesStayCode() throws IOException {
    Document page = work.render("```listing refrigerator method=parity\n```\n```java\nint a;\n```");

    assertThat(page.select(".listings .listing > p").text()).isEqualTo("Parity.java");
    assertThat(page.select("pre[tabindex=0] > .language-java").text()).isEqualTo("int a;");
  }

  @SuppressWarnings("unchecked")
  private static List<List<Object>> totals(Document page, int walkthrough) throws IOException {
    String data = page.select("script[data-walkthrough]").get(walkthrough).data();
    return (List<List<Object>>) JSON.std.mapFrom(data).get("totals");
  }
}
