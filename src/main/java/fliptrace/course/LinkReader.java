package fliptrace.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.catalog.Catalog;
import fliptrace.catalog.RuleOptions;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.puzzle.Puzzle;
import fliptrace.puzzle.Solver;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Works out where the links and images of one page lead. */
final class LinkReader {
  private static final Pattern WEB = Pattern.compile("(?i)https?://|mailto:");
  private static final Pattern SCHEME = Pattern.compile("[^/\\\\#]{2,}?:");
  private static final Pattern EMBEDDED =
      Pattern.compile("data:image/(png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]+");
  private static final List<String> IMAGES =
      List.of("png", "jpg", "jpeg", "gif", "webp", "avif", "svg");

  /** None of these can run a script when it is opened, as an SVG or HTML file could. */
  private static final List<String> ATTACHMENTS =
      List.of(
          "png", "jpg", "jpeg", "gif", "webp", "avif", "pdf", "txt", "csv", "in", "out", "zip",
          "docx", "pptx", "xlsx", "c", "cpp", "java", "py", "h", "hpp", "cc", "pas", "go", "rs",
          "kt", "ans", "tsv", "json", "ipynb", "tex", "bib", "doc", "ppt", "xls", "odt", "odp",
          "ods", "gz", "7z", "mp3", "mp4", "webm");

  /** What is left as text of a link whose file has a space in its name. */
  private static final Pattern WITH_SPACES =
      Pattern.compile(
          "(?i)]\\(([^\\[\\]]{1,200}?\\.(?:md|svg|" + String.join("|", ATTACHMENTS) + "))[#) ]");

  private final CourseFolder folder;
  private final Spellings spellings;
  private final String subfolder;

  /** {@code subfolder} is empty, or a language's folder and a slash. */
  LinkReader(CourseFolder folder, Spellings spellings, String subfolder) {
    this.spellings = spellings;
    this.folder = folder;
    this.subfolder = subfolder;
  }

  /** Whether it has a scheme such as {@code javascript:}, however disguised. */
  static boolean staysText(String destination) {
    return SCHEME.matcher(destination).lookingAt() && !WEB.matcher(destination).lookingAt();
  }

  static List<String> namesWithSpaces(String text) {
    return WITH_SPACES
        .matcher(text)
        .results()
        .map(link -> link.group(1))
        .filter(name -> name.contains(" "))
        .toList();
  }

  static boolean isEmbeddedImage(String destination) {
    return EMBEDDED.matcher(destination).matches();
  }

  Target image(String destination, Place place) {
    if (WEB.matcher(destination).lookingAt()) {
      throw place.refusal("course.link.web-image", destination);
    }
    return file(inCourse(destination, place), IMAGES, destination, place);
  }

  /** Nothing for a link to the web. */
  Optional<Target> link(String destination, Place place) {
    if (WEB.matcher(destination).lookingAt()) {
      return Optional.empty();
    }
    String[] parts = destination.split("#", 2);
    String fragment = parts.length > 1 ? decoded(parts[1]) : "";
    Map<String, String> fields = fields(fragment, place);
    String anchor = fields.isEmpty() ? fragment : "";
    if (parts[0].isEmpty()) {
      return Optional.of(
          new Target.ToPage(place, Optional.empty(), Optional.empty(), anchor, fields));
    }
    String path = inCourse(parts[0], place);
    if (!CourseFolder.isMarkdown(path) && !path.endsWith(".html")) {
      return Optional.of(file(path, ATTACHMENTS, parts[0], place));
    }
    int slash = path.lastIndexOf('/');
    Optional<Language> language = languageOf(path.substring(0, slash + 1), parts[0], place);
    String page = Page.nameOf(path.substring(slash + 1));
    if (!page.equals(Page.PLAYGROUND)) {
      return Optional.of(new Target.ToPage(place, language, Optional.of(page), anchor, fields));
    }
    if (!anchor.isEmpty()) {
      throw place.refusal("course.link.no-anchor", anchor, page);
    }
    return Optional.of(new Target.ToPlayground(place, language, fields, example(fields, place)));
  }

  private Optional<Language> languageOf(String linkedFolder, String asWritten, Place place) {
    if (linkedFolder.equals(subfolder)) {
      return Optional.empty();
    }
    for (Language language : Language.values()) {
      if (!subfolder.isEmpty() && linkedFolder.equals(language.code() + "/")) {
        return Optional.of(language);
      }
    }
    throw place.refusal("course.link.no-page", asWritten);
  }

  private Target file(String path, List<String> kinds, String asWritten, Place place) {
    Path source = folder.attachment(path, asWritten, place);
    if (!kinds.contains(path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT))) {
      throw place.refusal("course.link.kind", asWritten, Message.list(kinds));
    }
    return new Target.ToFile(spellings.settle(path, place), source);
  }

  /** The path from the course's folder, without {@code .} and {@code ..}. */
  private String inCourse(String destination, Place place) {
    String path = decoded(destination).replace('\\', '/');
    if (path.startsWith("/") || path.contains(":")) {
      throw place.refusal("course.link.outside", destination);
    }
    if (path.chars().anyMatch(Character::isISOControl)) {
      throw place.refusal("course.link.no-file", destination);
    }
    Deque<String> names = new ArrayDeque<>();
    for (String name : (subfolder + path).split("/", -1)) {
      if (name.equals("..")) {
        if (names.pollLast() == null) {
          throw place.refusal("course.link.outside", destination);
        }
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.addLast(name);
      }
    }
    return String.join("/", names);
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException barePercentSign) {
      return text;
    }
  }

  private static Map<String, String> fields(String fragment, Place place) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String field : fragment.contains("=") ? fragment.split("&", -1) : new String[0]) {
      String[] pair = field.split("=", 2);
      if (pair.length < 2) {
        throw place.refusal("course.link.field", field);
      }
      if (fields.put(pair[0], pair[1]) != null) {
        throw place.refusal("course.twice", pair[0]);
      }
    }
    return fields;
  }

  private static Optional<Example> example(Map<String, String> fields, Place place) {
    String id = fields.get("puzzle");
    String board = fields.get("board");
    if ((board != null && id == null) || (fields.containsKey("step") && board == null)) {
      throw place.refusal("course.link.playground");
    }
    if (id == null) {
      return Optional.empty();
    }
    Map<String, String> rule = new LinkedHashMap<>();
    for (String name : RuleOptions.NAMES) {
      rule.put(name, fields.getOrDefault(name, ""));
    }
    place.blame(() -> Catalog.puzzle(id));
    Options.number("mod", fields.getOrDefault("mod", "0"), place);
    Puzzle puzzle = place.blame(() -> Catalog.puzzle(id, rule));
    Optional<String> method = Optional.ofNullable(fields.get("method"));
    method.ifPresent(name -> place.blame(() -> Solver.of(puzzle).using(name)));
    if (board == null) {
      return Optional.empty();
    }
    Example example =
        Example.of(puzzle, BoardText.inLine(board, puzzle, place))
            .solvedBy(method, "1".equals(fields.get("minimal")));
    place.blame(() -> example.solver().methodToTrace(example.board().shape()));
    return Optional.of(example);
  }
}
