package fliptrace.site.pages;

import static java.util.stream.Collectors.joining;

import fliptrace.course.Block;
import fliptrace.course.Course;
import fliptrace.course.Example;
import fliptrace.course.Page;
import fliptrace.course.Place;
import fliptrace.course.Target;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.trace.Step;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a course's links into addresses, and refuses any that leads nowhere. */
final class Links {
  /** The site's folder for a course's images and attachments. */
  static final String FILES = "files/";

  private static final Pattern STEP_OF_KIND = Pattern.compile("(.*?)(?:\\.([0-9]{1,9}))?");

  private final Examples examples;
  private final Map<Address, Page> pages = new HashMap<>();

  Links(Course course, Examples examples) {
    this.examples = examples;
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
    if (target instanceof Target.ToPlayground playground) {
      return toPlayground(playground, from);
    }
    Target.ToPage link = (Target.ToPage) target;
    Language language = link.language().orElse(from.language());
    String name = link.page().orElse(from.name());
    Page page =
        page(language, name)
            .orElseThrow(() -> link.place().refusal("course.link.no-page", name + ".md"));
    String hash = link.fields().isEmpty() ? anchor(link, page) : step(link, page);
    boolean within = language == from.language() && name.equals(from.name()) && !hash.isEmpty();
    return within ? hash : from.to(language, name) + hash;
  }

  private String toPlayground(Target.ToPlayground link, Address from) {
    Language language = link.language().orElse(from.language());
    if (page(language, Page.HOME).isEmpty()) {
      throw link.place().refusal("course.link.no-page", language.code() + "/playground.html");
    }
    Map<String, String> fields = new LinkedHashMap<>(link.fields());
    link.example()
        .ifPresent(
            example -> {
              fields.put("board", example.board().toLine(example.modulus()));
              fields.computeIfPresent(
                  "step", (name, step) -> String.valueOf(number(step, example, link.place())));
            });
    String hash =
        fields.entrySet().stream()
            .map(field -> Address.encoded(field.getKey()) + "=" + Address.encoded(field.getValue()))
            .collect(joining("&"));
    return from.to(language, Page.PLAYGROUND) + (hash.isEmpty() ? "" : "#" + hash);
  }

  private static String anchor(Target.ToPage link, Page page) {
    if (link.anchor().isEmpty()) {
      return "";
    }
    if (!page.anchors().contains(link.anchor())) {
      throw link.place().refusal("course.link.no-anchor", link.anchor(), page.name());
    }
    return "#" + Address.encoded(link.anchor());
  }

  private String step(Target.ToPage link, Page page) {
    for (String name : link.fields().keySet()) {
      if (!name.equals("walkthrough") && !name.equals("step")) {
        throw link.place().refusal("course.link.step-field", name);
      }
    }
    Block.Walkthrough walkthrough = walkthrough(link, page);
    String step = link.fields().getOrDefault("step", "1");
    return toStep(walkthrough, number(step, walkthrough.example(), link.place()));
  }

  private static Block.Walkthrough walkthrough(Target.ToPage link, Page page) {
    List<Block.Walkthrough> all = page.blocks(Block.Walkthrough.class);
    Message ids = Message.list(all.stream().map(Block.Walkthrough::id).toList());
    String id = link.fields().get("walkthrough");
    if (id == null && all.size() != 1) {
      throw link.place().refusal("course.link.which-walkthrough", page.name(), ids);
    }
    return all.stream()
        .filter(walkthrough -> id == null || walkthrough.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                link.place()
                    .refusal("course.link.no-walkthrough", String.valueOf(id), page.name(), ids));
  }

  /** The number, from 1, of the step written as {@code 7}, {@code pivot} or {@code pivot.2}. */
  private int number(String step, Example example, Place place) {
    List<Step> steps = place.blame(() -> examples.trace(example)).steps();
    if (step.matches("[0-9]{1,9}")) {
      int number = Integer.parseInt(step);
      if (number < 1 || number > steps.size()) {
        throw place.refusal("course.link.no-step", step, steps.size());
      }
      return number;
    }
    Matcher written = STEP_OF_KIND.matcher(step);
    String kind = written.matches() ? written.group(1) : step;
    int[] ofKind =
        IntStream.range(0, steps.size()).filter(at -> steps.get(at).kind().equals(kind)).toArray();
    if (ofKind.length == 0) {
      List<String> kinds = steps.stream().map(Step::kind).distinct().toList();
      throw place.refusal("course.link.no-kind", kind, Message.list(kinds));
    }
    int nth = written.group(2) == null ? 1 : Integer.parseInt(written.group(2));
    if (nth < 1 || nth > ofKind.length) {
      throw place.refusal("course.link.too-few", step, ofKind.length, kind);
    }
    return ofKind[nth - 1] + 1;
  }
}
