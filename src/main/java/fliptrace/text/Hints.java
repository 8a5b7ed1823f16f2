package fliptrace.text;

import java.util.Optional;

/**
 * What a user has said about a text, where the text itself leaves a doubt.
 *
 * @param symbols what stands for 0, 1, …: characters, or words parted by commas; or else empty
 */
public record Hints(Optional<Layout> layout, String symbols) {
  public static final Hints NONE = new Hints(Optional.empty(), "");

  public Hints with(Layout layout) {
    return new Hints(Optional.of(layout), symbols);
  }

  public Hints withSymbols(String symbols) {
    return new Hints(layout, symbols);
  }
}
