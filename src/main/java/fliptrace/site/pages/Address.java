package fliptrace.site.pages;

import fliptrace.course.Example;
import fliptrace.course.Page;
import fliptrace.message.Language;
import fliptrace.message.Phrases;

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

  static String encoded(String text) {
    return Example.encoded(text);
  }
}
