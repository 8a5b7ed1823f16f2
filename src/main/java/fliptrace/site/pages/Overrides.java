package fliptrace.site.pages;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import fliptrace.site.Theme;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files in a teacher's folder of templates that cannot work as meant. */
public final class Overrides {
  private static final int DEEPEST = 3;
  private static final Pattern TEXT_FILE = Pattern.compile(".*\\.(vm|css|js|html|txt)");

  private Overrides() {}

  /**
   * A note for each file that is garbled, and for each that is idle: it neither has a built-in
   * file's name nor is named by one that does.
   */
  public static List<Message> notes(Path folder) {
    Theme theme = Theme.overriddenBy(folder);
    List<String> idle = new ArrayList<>(namesIn(folder));
    if (idle.isEmpty()) {
      return List.of(Message.of("build.no-overrides", folder));
    }
    List<String> used = new ArrayList<>(idle.stream().filter(Theme::isBuiltIn).toList());
    for (int at = 0; at < used.size(); at++) {
      idle.removeAll(used);
      String text = theme.text(used.get(at));
      idle.stream()
          .filter(name -> text.contains(name.substring(name.lastIndexOf('/') + 1)))
          .forEach(used::add);
    }
    List<Message> notes = new ArrayList<>();
    for (String name : used.stream().filter(TEXT_FILE.asMatchPredicate()).toList()) {
      theme
          .decoded(name)
          .garbledLine()
          .ifPresent(
              line ->
                  notes.add(
                      Message.of(
                          "course.at", folder.resolve(name), line, Message.of("course.garbled"))));
    }
    idle.forEach(name -> notes.add(note(folder, name)));
    return notes;
  }

  private static Message note(Path folder, String name) {
    String bare = name.substring(name.lastIndexOf('/') + 1);
    return Stream.of("", "blocks/", "css/", "js/")
        .map(place -> place + bare)
        .filter(Theme::isBuiltIn)
        .findFirst()
        .map(
            meant ->
                Message.of("build.misplaced-override", folder.resolve(name), folder.resolve(meant)))
        .orElse(Message.of("build.idle-override", folder.resolve(name)));
  }

  private static List<String> namesIn(Path folder) {
    try (Stream<Path> files = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .filter(name -> !name.startsWith(".") && !name.contains("/."))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new RefusalException("course.unreadable", folder);
    }
  }
}
