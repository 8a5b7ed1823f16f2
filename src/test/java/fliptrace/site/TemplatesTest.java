package fliptrace.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.message.Language;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplatesTest {
  @TempDir Path folder;

  @Test
  void everyValueIsEscapedUnlessItIsHtml() throws IOException {
    assertThat(render("$text $html", Map.of("text", "<i>\"$html\"&", "html", new Html("<hr>"))))
        .isEqualTo("&lt;i&gt;&quot;$html&quot;&amp; <hr>");
  }

  @Test
  void aMistypedReferenceNamesItsFileAndLine() {
    assertThatThrownBy(() -> render("fine\n  $typo", Map.of()))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining("$typo")
        .hasMessageContaining("page.vm[line 2, column 3]");
  }

  @Test
  void inlinedJsonCannotEndItsScript() {
    assertThat(Html.json(List.of("</script>")).markup()).isEqualTo("[\"\\u003c/script>\"]");
  }

  @Test
  void aBundleHoldsEachModuleOnceAfterThoseThatItImports() throws IOException {
    Path js = Files.createDirectory(folder.resolve("js"));
    Files.writeString(js.resolve("a.js"), "/** Why. */\nexport const a = 1;\n");
    Files.writeString(js.resolve("b.js"), "import { a } from './a.js';\n  use(a);\n");
    Files.writeString(js.resolve("c.js"), "export default 1;\n");
    Bundler bundler = new Bundler(Theme.overriddenBy(folder));

    assertThat(bundler.script("b.js"))
        .containsSubsequence("const a = 1;", "return {a};", "const { a } = ", "use(a);")
        .doesNotContain("import", "export");
    assertThat(bundler.script("b.js", "a.js")).contains("use(a)").doesNotContain("const a = 1");
    assertThatThrownBy(() -> bundler.script("c.js")).hasMessageContaining("export default 1;");
  }

  private String render(String template, Map<String, ?> model) throws IOException {
    Files.writeString(folder.resolve("page.vm"), template);
    return new Templates(Theme.overriddenBy(folder))
        .render("page.vm", Phrases.in(Language.EN), model)
        .markup();
  }
}
