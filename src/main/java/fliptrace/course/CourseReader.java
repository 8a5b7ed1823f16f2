package fliptrace.course;

import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.message.RefusalException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds a course's languages and pages, and puts them in order. */
final class CourseReader {
  private static final Pattern DIGITS = Pattern.compile("[0-9]+");
  private static final Comparator<Page> READING_ORDER =
      Comparator.comparing((Page page) -> !page.isHome())
          .thenComparing(page -> page.front().group())
          .thenComparing(page -> page.front().order())
          .thenComparing(page -> withLongNumbers(page.name()));

  private final CourseFolder folder;
  private final boolean builtIn;
  private final List<Message> notes = new ArrayList<>();

  CourseReader(Path root, boolean builtIn) {
    folder = new CourseFolder(root);
    this.builtIn = builtIn;
  }

  Course read(Language first) {
    List<Language> languages = new ArrayList<>(Arrays.asList(Language.values()));
    languages.sort(Comparator.comparing(language -> language != first));
    List<Page> pages = new ArrayList<>();
    for (Language language : languages) {
      List<Path> files = folder.markdownIn(folder.root().resolve(language.code()));
      pages.addAll(pages(files, language, language.code() + "/"));
    }
    List<Path> plain = folder.markdownIn(folder.root());
    if (pages.isEmpty()) {
      pages.addAll(pages(plain, first, ""));
    } else {
      plain.forEach(file -> notes.add(Message.of("course.beside-languages", file)));
    }
    noteSubfolders(folder.root(), languages);
    if (pages.isEmpty()) {
      throw new RefusalException("course.empty", folder.root());
    }
    return new Course(List.copyOf(pages), builtIn, List.copyOf(notes));
  }

  /** Pages are not looked for in other folders, and their author should hear of it. */
  private void noteSubfolders(Path parent, List<Language> languages) {
    for (Path inner : folder.foldersIn(parent)) {
      if (languages.stream().map(Language::code).anyMatch(CourseFolder.nameOf(inner)::equals)) {
        noteSubfolders(inner, List.of());
      } else if (!folder.markdownIn(inner).isEmpty()) {
        notes.add(Message.of("course.subfolder", inner));
      }
    }
  }

  private List<Page> pages(List<Path> files, Language language, String subfolder) {
    List<Page> pages = new ArrayList<>();
    // Some file systems ignore case, and a site must survive being copied to one.
    Map<String, Path> taken = new HashMap<>();
    for (Path file : files) {
      String name = pageName(file);
      Path other = taken.put(name.toLowerCase(Locale.ROOT), file);
      if (other != null) {
        throw new RefusalException("course.same-name", file, other, name);
      }
      pages.add(reader(subfolder, file).read(name, language, folder.text(file)));
    }
    if (!pages.isEmpty() && !taken.containsKey(Page.HOME)) {
      String home = "# " + Phrases.in(language).text("course.home") + "\n\n```cards\n```\n";
      pages.add(reader(subfolder, folder.root()).read(Page.HOME, language, home));
    }
    pages.sort(READING_ORDER);
    return pages;
  }

  private PageReader reader(String subfolder, Path file) {
    return new PageReader(new LinkReader(folder, subfolder), new Place(file.toString(), 1), notes);
  }

  private static String pageName(Path file) {
    String name = CourseFolder.nameOf(file);
    try {
      // A name that the locale cannot spell can be listed, but no page can be given it.
      if (!file.resolveSibling(name).equals(file) || name.matches("(?s).*[\\p{Cntrl}\\\\].*")) {
        throw new RefusalException("course.file-name", file);
      }
    } catch (InvalidPathException e) {
      throw new RefusalException("course.file-name", file);
    }
    String stem = Page.nameOf(name);
    if (stem.equalsIgnoreCase(Page.PLAYGROUND)) {
      throw new RefusalException("course.reserved-name", file, Page.PLAYGROUND);
    }
    return stem;
  }

  /** So that week-2 sorts before week-10. */
  private static String withLongNumbers(String name) {
    return DIGITS
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(run -> "0".repeat(Math.max(0, 9 - run.group().length())) + run.group());
  }
}
