package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.course.Page;
import fliptrace.message.Language;
import fliptrace.message.Phrases;
import java.net.URLEncoder;

/**
 * Where a page is written, and so how it reaches the others: always by relative paths.
 *
 * @param isRoot whether this is the copy of the home page at the top of the site
 */
record Address(Language language, String name, boolean isRoot) {
  static Address of(Page page) {
    return new Address(page.language(), page.name(), false);
  }

  Address atRoot() {
    return new Address(language, name, true);
  }

  Phrases phrases() {
    return Phrases.in(language);
  }

  /** From the top of the site. */
  String path() {
    return (isRoot ? "" : language.code() + "/") + name + ".html";
  }

  /** The way up to the top of the site. */
  String root() {
    return isRoot ? "./" : "../";
  }

  String to(String page) {
    return to(language, page);
  }

  String to(Language other, String page) {
    String folder =
        isRoot ? other.code() + "/" : other == language ? "" : "../" + other.code() + "/";
    return folder + encoded(page) + ".html";
  }

  /** Percent-encodes all but what parts folders, rows and cells. */
  static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/")
        .replace("%2C", ",");
  }
}
