package fliptrace.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpacingTest {
  @Test
  void aScriptLosesSpacesAndComments() {
    assertThat(
            Spacing.trimScript("const a = /** @type {B} */ (b) * 2; // twice\nif (a) {\nc();\n}\n"))
        .isEqualTo("const a=(b)*2;if(a){c();}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a='it\\'s // $1, \" too'",
        "a=`x ${b ? `y , ${c}` : { d }} $ , z`",
        "a=/[/'] , \\/ /g.test(' b ')",
        "a=b- -c+ +d",
        "a=b\n++c",
        "return\na",
        "static #a"
      })
  void whatHasAMeaningStays(String script) {
    assertThat(Spacing.trimScript(script)).isEqualTo(script);
  }

  @Test
  void aStylesheetKeepsTheSpacesOfSelectorsSumsAndStrings() {
    assertThat(
            Spacing.trimStyle(
                "a :is(b, c) > d {\ntop: calc(1px + 2%);\ncontent: \"; } $1\";\n}\ne {}"))
        .isEqualTo("a :is(b,c)>d{top:calc(1px + 2%);content:\"; } $1\"}e{}");
  }
}
