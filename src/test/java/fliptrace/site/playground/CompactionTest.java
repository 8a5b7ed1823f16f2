package fliptrace.site.playground;

import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.BuiltSite;
import fliptrace.PageWeight;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class CompactionTest {
  private static final String CLASSES =
      "let L=superclass=>{};function A(){let a=this;E.call(a);a.pa=0;}"
          + "function B(){let a=this;A.call(a);a.qa=0;a.of=0;a.ra=null;}"
          + "function C(){E.call(this);this.sa=0;}let D=L(C);"
          + "function F(){E.call(this);this.ta=0;}";

  @Test
  void theEngineIsWithinItsBudget() throws IOException {
    assertThat(PageWeight.gzipped(BuiltSite.page("assets/engine.js")))
        .isLessThan(PageWeight.MOST_ENGINE_BYTES);
  }

  @Test
  void onlyClassesThatNothingExtendsShareTheirFieldsNames() {
    assertThat(Compaction.of(CLASSES + "f(b.pa,b.qa,b.ra,c.sa,f.ta,f.tab)"))
        .endsWith("f(b.pa,b.$a,b.$c,c.sa,f.$a,f.tab)");
  }

  @Test
  void stringsSpreadsAndBuiltInsAreLeftAlone() {
    String rest = "f(\"key.qa\\\".ra\",...qa,Array.of(1))";
    assertThat(Compaction.of(CLASSES + rest)).endsWith(rest);
  }

  @Test
  void aLineBreakStaysWhereItPartsTwoTokens() {
    assertThat(Compaction.of(CLASSES + "new\nB(a-\n-b,\nc\n)")).endsWith("new\nB(a-\n-b,c)");
  }
}
