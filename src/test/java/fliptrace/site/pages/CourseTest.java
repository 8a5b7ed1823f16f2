package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.BuiltSite;
import fliptrace.course.Course;
import fliptrace.message.Language;
import fliptrace.site.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pages, their order, their languages and the ways between them. */
class CourseTest {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path top) {
    work = new Workspace(top);
  }

  @Test
  void aPlainFolderIsOneLanguageWithAGeneratedHomePage() throws IOException {
    work.write("course/week 1.md", "# 第一周\n```walkthrough refrigerator id=门\n01/10\n```");
    Document home = work.built("--lang", "zh").page("index.html");

    assertThat(BuiltSite.filesIn(work.path("site")))
        .filteredOn(name -> name.endsWith(".html"))
        .containsExactly("index.html", "zh/index.html", "zh/playground.html", "zh/week 1.html");
    assertThat(home.select("html").attr("lang")).isEqualTo("zh-Hans");
    assertThat(home.select(".cards a").eachAttr("href"))
        .containsExactly("zh/week%201.html", "zh/week%201.html#walkthrough=%E9%97%A8&step=1");
    assertThat(home.select(".card-picture .handles")).hasSize(1);
    assertThat(home.select("a.language")).isEmpty();
    assertThat(home.select("footer").text()).doesNotContain("模型");
    assertThat(SiteAudit.faults(work.path("site"))).isEmpty();
  }

  @Test
  void pagesGoByGroupThenOrderThenName() throws IOException {
    work.write("course/week-10.md", "");
    work.write("course/week-2.md", "---\ntitle: 'Second: week'\n---");
    work.write("course/about.md", "---\ngroup: more\norder: 1\n---\n# About");
    work.write("course/z.md", "---\norder: 5\nnav: Start\n---\n# Where to start");
    work.write("course/.hidden.md", "");
    Document page = work.built().page("en/week-2.html");

    assertThat(page.select(".site-menu a").eachText())
        .containsExactly("Start", "Second: week", "week-10", "About");
    assertThat(page.select("[aria-current=page]").text()).isEqualTo("Second: week");
    assertThat(page.select("[rel=prev], [rel=next]").eachAttr("href"))
        .containsExactly("z.html", "week-10.html");
    assertThat(work.page("en/about.html").select("[rel=next]")).isEmpty();
  }

  @Test
  void theSwitchLeadsToTheSamePageOrElseHome() throws IOException {
    work.write("course/en/both.md", "[中文](../zh/both.md#top)");
    work.write("course/zh/both.md", "# 甲 {#top}");
    work.write("course/en/only.md", "");
    work.built();

    assertThat(work.page("en/both.html").select("a[data-same-page], article a").eachAttr("href"))
        .containsExactly("../zh/both.html", "../zh/both.html#top");
    assertThat(work.page("en/only.html").select(".language:not([data-same-page])").attr("href"))
        .isEqualTo("../zh/index.html");
    assertThat(work.page("index.html").select(".language").attr("href")).isEqualTo("zh/index.html");
    assertThat(work.built("--lang", "zh").page("index.html").select(".language").attr("href"))
        .isEqualTo("en/index.html");
  }

  @Test
  void whatIsPassedOverIsMentioned() throws IOException {
    work.write("course/README.md", "");
    work.write(
        "course/en/a.md", "---\ntags:\n  - maths\nordr: 1\n---\n$`\\frac{1}{`$ $`\\{ x^{2}`$");
    work.write("course/en/week-2/b.md", "");

    assertThat(work.build().errors().lines())
        .containsExactly(
            "course/en/a.md:2: The field “tags” is ignored. The fields are: order, group, title, nav, summary, puzzle, mod, board.",
            "course/en/a.md:4: The field “ordr” is ignored. The fields are: order, group, title, nav, summary, puzzle, mod, board.",
            "course/en/a.md:6: The braces of this formula do not pair up, so the page will show its source.",
            "course/README.md is left out: the course has language folders, so its pages are those inside them.",
            "The Markdown in course/en/week-2 is left out: pages lie directly in the course’s folder, or in en and zh.",
            "Wrote 4 pages. Open site/index.html");
  }

  @Test
  void headingsGetIdsAndAListOnceThereAreEnough() throws IOException {
    Document page =
        work.render("# T\n## Why *not*?\n## Why not\n### Deep\n## Proof\n## End {#proof}");

    assertThat(page.select("article :is(h1, h2, h3)").eachAttr("id"))
        .containsExactly("t", "why-not", "why-not-1", "deep", "proof-1", "proof");
    assertThat(page.select(".contents a").eachText())
        .containsExactly("Why not?", "Why not", "Proof", "End");
    assertThat(work.render("## One\n## Two").select(".contents")).isEmpty();
  }

  @Test
  void imagesAndAttachmentsAreCopiedOnlyWhenUsed() throws IOException {
    work.write("course/shared/my picture.png", "picture");
    work.write("course/en/sheet.pdf", "sheet");
    work.write("course/en/answers.pdf", "private");
    work.write("course/en/index.md", "![A door](../shared/my%20picture.png) [sheet](./sheet.pdf)");

    assertThat(work.built().contents("site/files"))
        .containsOnlyKeys("shared/my picture.png", "en/sheet.pdf")
        .containsEntry("en/sheet.pdf", "sheet");
    assertThat(work.page("en/index.html").select("img[alt='A door']")).hasSize(1);
    assertThat(SiteAudit.faults(work.path("site"))).isEmpty();
  }

  @Test
  void filesSavedOnWindowsGiveTheSamePage() throws IOException {
    String text = "---\nnav: 甲\n---\n# A\n```board lights-out\n10\n01\n```\n";
    String clean = work.render(text).html();

    assertThat(work.render("\uFEFF" + text.replace("\n", "\r\n")).html()).isEqualTo(clean);
    Files.writeString(work.path("course/a.md"), text, UTF_16);
    assertThat(work.built().page("en/a.html").html()).isEqualTo(clean);
  }

  @Test
  void chineseNeedsNoSpacesAroundBoldTextOrAtLineEnds() throws IOException {
    Document page = work.render("**定义：**棋盘，\n**格子**和**“主元”**是\nword\nand \\*\\*stars\\*\\*");

    assertThat(page.select("article p").text()).isEqualTo("定义：棋盘，格子和“主元”是 word and **stars**");
    assertThat(page.select("strong").eachText()).containsExactly("定义：", "格子", "“主元”");
    assertThat(work.render("**甲 `x`**，乙**丙**，\\*\\*丁：\\*\\*").select("strong").eachText())
        .containsExactly("甲 x", "丙");
    assertThat(work.render("**先玩。** 再读 **b** c").select("article p").text()).isEqualTo("先玩。再读 b c");
  }

  @Test
  void aPageDoesNotGrowWithALongCourse() throws IOException {
    List<Long> sizes = new ArrayList<>();
    for (int pages : new int[] {30, 60}) {
      for (int page = 0; page < pages; page++) {
        work.write("course/p" + page + ".md", "");
      }
      sizes.add(Files.size(work.built().path("site/en/p1.html")));
    }
    assertThat(sizes.get(1)).isEqualTo(sizes.get(0));
  }

  @Test
  void progressCountsUpToItsTotal() throws IOException {
    work.write("course/a.md", "");
    List<Double> shares = new ArrayList<>();
    new SiteBuilder(Course.read(work.path("course"), Language.EN), Theme.builtIn())
        .build(work.path("site"), (done, total) -> shares.add((double) done / total));

    assertThat(shares).hasSizeGreaterThan(3).isSorted().doesNotHaveDuplicates().endsWith(1.0);
  }
}
