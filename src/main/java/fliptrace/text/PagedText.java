package fliptrace.text;

import java.util.Arrays;

/**
 * A long text in pages. Unlike a {@code String} it grows without copying, and one Chinese title
 * does not double the memory of all the ASCII below it.
 */
final class PagedText implements CharSequence {
  private static final int SHIFT = 14;
  private static final int PAGE = 1 << SHIFT;

  private String[] pages = new String[4];
  private String rest = "";
  private int fullPages;

  void append(String more) {
    String all = rest + more;
    int from = 0;
    for (; all.length() - from >= PAGE; from += PAGE) {
      if (fullPages + 1 == pages.length) {
        pages = Arrays.copyOf(pages, pages.length * 2);
      }
      pages[fullPages++] = all.substring(from, from + PAGE);
    }
    rest = all.substring(from);
    pages[fullPages] = rest;
  }

  @Override
  public int length() {
    return fullPages * PAGE + rest.length();
  }

  @Override
  public char charAt(int index) {
    return pages[index >> SHIFT].charAt(index & (PAGE - 1));
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return new StringBuilder(end - start).append(this, start, end).toString();
  }

  @Override
  public String toString() {
    return subSequence(0, length()).toString();
  }
}
