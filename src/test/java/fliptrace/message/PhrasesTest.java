package fliptrace.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PhrasesTest {
  private final Phrases english = Phrases.in(Language.EN);

  @Test
  void aNounAgreesWithItsNumber() {
    assertThat(english.text("player.moves", 1)).isEqualTo("1 move");
    assertThat(english.text("player.moves", 11)).isEqualTo("11 moves");
  }

  @Test
  void aNestedMessageTakesTheRoleAroundIt() {
    Message row = Message.of("refrigerator.row", 2);
    assertThat(english.spans(Message.of("refrigerator.ask.sum", row)))
        .containsExactly(
            new Phrases.Span("", "What is the parity of "),
            new Phrases.Span("source", "row 2"),
            new Phrases.Span("", "?"));
  }

  @Test
  void anArgumentIsNeverReadAsAPhrase() {
    assertThat(english.spans(Message.of("common.text", "[focus:{0}]")))
        .containsExactly(new Phrases.Span("", "[focus:{0}]"));
  }

  @Test
  void listsUseTheLanguagesComma() {
    Message list = Message.list(List.of("a", "b", "c"));
    assertThat(english.text(list)).isEqualTo("a, b, c");
    assertThat(Phrases.in(Language.ZH).text(list)).isEqualTo("a、b、c");
  }

  @Test
  void countsAreGroupedInThrees() {
    assertThat(List.of(0L, 999L, 1000L, -100L, -1234567L))
        .map(Message::grouped)
        .containsExactly("0", "999", "1,000", "-100", "-1,234,567");
  }

  @Test
  void anUnknownKeyFails() {
    assertThatThrownBy(() -> english.text("player.missing")).hasMessageContaining("player.missing");
  }
}
