package fliptrace.site.pages;

import fliptrace.course.Block;
import fliptrace.course.Course;
import fliptrace.course.Example;
import fliptrace.course.Page;
import fliptrace.site.Html;
import fliptrace.site.walkthrough.Figures;
import java.util.List;
import java.util.Optional;

/**
 * A course's pages as cards.
 *
 * @param pictured the pages that name a picture; where none does, the lessons with a small board
 * @param plain the others
 */
public record Cards(List<Card> pictured, List<Card> plain) {
  /**
   * One page.
   *
   * @param walkthrough the address of its first walkthrough, or empty
   */
  public record Card(String href, String title, String summary, Html picture, String walkthrough) {}

  static Cards of(Block.Cards block, Course course, Address from, Figures figures) {
    List<Page> pages =
        course.pages(from.language()).stream()
            .filter(page -> !page.isHome() && !page.name().equals(from.name()))
            .filter(page -> block.group().map(page.front().group()::equals).orElse(true))
            .toList();
    boolean anyNamed = pages.stream().anyMatch(page -> page.front().picture().isPresent());
    List<Card> cards =
        pages.stream()
            .map(
                page ->
                    card(page, anyNamed ? page.front().picture() : page.picture(), from, figures))
            .toList();
    return new Cards(
        cards.stream().filter(card -> !card.picture().equals(Html.EMPTY)).toList(),
        cards.stream().filter(card -> card.picture().equals(Html.EMPTY)).toList());
  }

  private static Card card(Page page, Optional<Example> picture, Address from, Figures figures) {
    String href = from.to(page.name());
    return new Card(
        href,
        page.shortTitle(),
        page.front().summary().orElse(""),
        picture
            .map(example -> figures.board(example.board(), example.puzzle().look(), "", List.of()))
            .orElse(Html.EMPTY),
        page.blocks(Block.Walkthrough.class).stream()
            .findFirst()
            .map(first -> href + Links.toStep(first, 1))
            .orElse(""));
  }
}
