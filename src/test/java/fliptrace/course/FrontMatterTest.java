package fliptrace.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrontMatterTest {
  static Stream<Arguments> isYaml() {
    return Stream.of(
        arguments("# first\ntitle: A", "A"),
        arguments("\ntitle: A", "A"),
        arguments("title: >\n  A\n  b: c\n\nnav: D", "A b: c"),
        arguments("title: |-\n  A\n  # b", "A # b"),
        arguments("title:\n  A\n  b", "A b"),
        arguments("title: 'It''s'", "It's"),
        arguments("title: \"Say \\\"A\\\"\" # loudly", "Say \"A\""),
        arguments("作者: 甲\ntags:\n- title: B\n\"title\": A", "A"),
        arguments("  nav: B\n  title: A", "A"));
  }

  @ParameterizedTest
  @MethodSource
  void isYaml(String fields, String title) {
    assertThat(read("---\n" + fields + "\n---").title()).contains(title);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Problem #3",
        "#1",
        "A: b",
        "010",
        "null",
        "[Draft] A",
        "[A]",
        "*A*",
        "&A b",
        "!A",
        ">",
        "\"A\" and \"B\"",
        "'Tis",
        "@A",
        "- A",
        "{A}"
      })
  void aPlainValueKeepsItsText(String title) {
    assertThat(read("---\ntitle: " + title + "\n# a comment\n---").title()).contains(title);
  }

  @Test
  void soDoBackslashesInQuotesAndAChineseColon() {
    assertThat(read("---\ntitle：\"$\\alpha \\ne 0$\"\n---").title()).contains("$\\alpha \\ne 0$");
  }

  @ParameterizedTest
  @ValueSource(strings = {"010", "010 # one lamp", "[[0, 1, 0]]", "'010'", "|\n  010"})
  void settingsMayHaveComments(String board) {
    FrontMatter front =
        read(
            "\n---\norder: 01 # first\ngroup: more # x\npuzzle: lights-out # y\nboard: %s\n---"
                .formatted(board));

    assertThat(front.order()).isEqualTo(1);
    assertThat(front.group()).isEqualTo(FrontMatter.Group.MORE);
    assertThat(front.picture().orElseThrow().board().toLine(2)).isEqualTo("010");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\n# Title\n\nNote: a\n\n---", "\nhttps://example.org\n---", "\ntitle: unclosed"})
  void textAfterARuleIsNone(String rest) {
    assertThat(read("---\n" + rest).lines()).isZero();
  }

  private static FrontMatter read(String page) {
    Report report = new Report();
    FrontMatter front = FrontMatter.read(Source.of(page, new Place("a.md", 1)), report);
    report.requireNoMistakes();
    return front;
  }
}
