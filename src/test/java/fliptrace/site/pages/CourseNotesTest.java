package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import fliptrace.course.Course;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What builds, but perhaps not as meant, gets a note. */
class CourseNotesTest {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path top) {
    work = new Workspace(top);
  }

  static Stream<Arguments> isNoted() {
    return Stream.of(
        arguments("\n```excercise\nQ\n---\nA\n```", 2, "Did you mean “exercise”?"),
        arguments("```练习\nQ\n```", 1, "Did you mean “exercise”?"),
        arguments("```maths\nx\n```", 1, "Did you mean “math”?"),
        arguments("```exercise\nQ\n***\nA\n```", 3, "plain view"),
        arguments("```exercise\nQ\n----\nA\n---\nB\n```", 3, "plain view"),
        arguments("<!--\n\n-->\n![x](my pic (1).png)", 4, "my%20pic%20(1).png"),
        arguments("a\n\n<!-- b", 3, "No --> closes"),
        arguments("a <!-- b\n\nc -->", 1, "left out"),
        arguments("a\n\n<details>\n\nb", 3, "folds all"),
        arguments("a <details> b", 1, "folds nothing"),
        arguments("a\n\n$$\nb", 3, "$$"),
        arguments("```play lights-out\nLevel 10\n10\n01\n```", 2, "for a title"),
        arguments("a\n\n<img src=\"x.png\" width=\"9\">", 3, "<img> tag is shown as text"),
        arguments("<details>\n<summary><b>A</b></summary>\n\nb\n</details>", 2, "<b> tag"),
        arguments("<details class=\"a\">\n\nb\n\n</details>", 1, "<details> tag"),
        arguments("[^1]: note", 1, "nothing refers"),
        // Version 1.0 built each of these.
        arguments("[a](#old)\n<!--\n## Old\n-->", 1, "in a comment"),
        arguments("[a](#step=2)\n<!--\n```walkthrough lights-out\n1\n```\n-->", 1, "in a comment"),
        arguments("## x<sub>1</sub>\n[a](#xsub1sub)", 2, "its HTML"),
        arguments("# [T](gone.md)", 1, "gone.md"),
        arguments("a[^1]\n\n[^1]: b c\n\n    [d](gone.md)", 5, "gone.md"),
        arguments("---\n\norder: soon\n---", 3, "soon"));
  }

  @ParameterizedTest
  @MethodSource
  void isNoted(String markdown, int line, String words) throws IOException {
    work.write("course/a.md", markdown);

    assertThat(notes()).singleElement().asString().contains("a.md:" + line + ":", words);
    work.built();
  }

  @Test
  void ordinaryCodeAndTextAreNot() throws IOException {
    work.write("course/notes.tex", "x");
    StringBuilder page = new StringBuilder("[n](notes.tex) a[i](x + y.z)\n");
    for (String language : List.of("", "bash", "matlab", "plain", "latex", "yaml", "c", "text")) {
      page.append("```").append(language).append("\na\n---\nb\n```\n");
    }
    work.write("course/a.md", page.toString());

    assertThat(notes()).isEmpty();
    assertThat(work.built().path("site/files/notes.tex")).hasContent("x");
  }

  @Test
  void aPageInADeepFolder() throws IOException {
    work.write("course/units/week1/b.md", "");
    assertThat(work.build().errors()).contains("The Markdown in course/units is left out");

    work.write("course/a.md", "");
    assertThat(notes()).singleElement().asString().contains("units is left out");
  }

  @Test
  void aTemplateInAnotherEncoding() throws IOException {
    work.write("course/a.md", "");
    Path footer = work.write("look/footer.vm", "");
    String text = "<footer>\n七班</footer>";

    Files.writeString(footer, text, Charset.forName("GBK"));
    assertThat(work.build("--templates", work.path("look")).errors())
        .startsWith("look/footer.vm:2: This line is not UTF-8")
        .contains("Wrote");

    Files.writeString(footer, text, UTF_16);
    assertThat(work.build("--templates", work.path("look")).errors()).startsWith("Wrote");
    assertThat(work.page("index.html").select("footer").text()).isEqualTo("七班");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void namesThatDifferOnlyByCase() throws IOException {
    Path lower = work.write("course/press.svg", "a");
    Path upper = work.write("course/Press.svg", "b");
    work.write("course/a.md", "![a](press.svg)\n![b](Press.svg)");
    assertThat(work.build().errors())
        .startsWith(
            "course/a.md:2: “Press.svg” differs only by case from “press.svg”, linked at course/a.md:1.");

    // One file under both names, as on Windows.
    Files.delete(upper);
    Files.createLink(upper, lower);
    assertThat(work.build().errors()).startsWith("course/a.md:2: “Press.svg” is written");
    assertThat(work.contents("site/files")).containsOnlyKeys("press.svg");
    assertThat(SiteAudit.faults(work.path("site"))).isEmpty();
  }

  private List<String> notes() {
    return Course.read(work.path("course"), Language.EN).notes().stream()
        .map(Phrases.in(Language.EN)::text)
        .toList();
  }
}
