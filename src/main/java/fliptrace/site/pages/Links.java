package fliptrace.site.pages;

import static java.util.stream.Collectors.joining;

import fliptrace.course.Block;
import fliptrace.course.Course;
import fliptrace.course.Page;
import fliptrace.course.Target;
import fliptrace.message.Language;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns a course's links into addresses. */
final class Links {
  /** The site's folder for a course's images and attachments. */
  static final String FILES = "files/";

  private final Map<Address, Page> pages = new HashMap<>();

  Links(Course course) {
    course.pages().forEach(page -> pages.put(Address.of(page), page));
  }

  Optional<Page> page(Language language, String name) {
    return Optional.ofNullable(pages.get(new Address(language, name, false)));
  }

  /** The hash that opens a walkthrough at a step. */
  static String toStep(Block.Walkthrough walkthrough, int step) {
    return "#walkthrough=" + Address.encoded(walkthrough.id()) + "&step=" + step;
  }

  String href(Target target, Address from) {
    if (target instanceof Target.ToFile file) {
      return from.root() + FILES + Address.encoded(file.path());
    }
    if (target instanceof Target.ToPlayground link) {
      return from.to(link.language().orElse(from.language()), Page.PLAYGROUND)
          + hash(link.fields());
    }
    Target.ToPage link = (Target.ToPage) target;
    Language language = link.language().orElse(from.language());
    String name = link.page().orElse(from.name());
    String hash =
        link.anchor().isEmpty() ? hash(link.fields()) : "#" + Address.encoded(link.anchor());
    boolean within = language == from.language() && name.equals(from.name()) && !hash.isEmpty();
    return within ? hash : from.to(language, name) + hash;
  }

  private static String hash(Map<String, String> fields) {
    return fields.isEmpty()
        ? ""
        : fields.entrySet().stream()
            .map(field -> Address.encoded(field.getKey()) + "=" + Address.encoded(field.getValue()))
            .collect(joining("&", "#", ""));
  }
}
