package fliptrace.site.pages;

import fliptrace.course.Course;
import fliptrace.course.Page;
import fliptrace.course.Target;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.site.Bundler;
import fliptrace.site.Templates;
import fliptrace.site.Theme;
import fliptrace.site.chart.Charts;
import fliptrace.site.playground.EngineAssets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Turns a course into a site. The same course and theme give the same bytes. */
public final class SiteBuilder {
  /** Hears, on the calling thread, how far the work has come. */
  @FunctionalInterface
  public interface Progress {
    Progress NONE = (done, total) -> {};

    void reached(int done, int total);
  }

  private final Course course;
  private final Templates templates;
  private final Examples examples = new Examples();
  private final Links links;

  public SiteBuilder(Course course, Theme theme) {
    this.course = course;
    templates = new Templates(theme);
    links = new Links(course);
  }

  /** How many pages a site has, and what its build has to say. */
  public record Built(int pages, List<Message> notes) {}

  /** Writes the whole site into {@code out} or changes nothing. */
  public Built build(Path out, Progress progress) {
    List<Path> sources = attachments().stream().map(Target.ToFile::source).toList();
    try (SiteFolder folder = SiteFolder.open(out, sources)) {
      Frame frame = new Frame(course, links, templates);
      Shared shared = new Shared(course, templates, examples, new Charts(templates), folder);
      List<Runnable> jobs = new ArrayList<>();
      jobs.add(() -> writeAssets(folder));
      List<Address> addresses = new ArrayList<>();
      for (Page page : course.pages()) {
        addresses.add(Address.of(page));
        if (page.isHome() && page.language() == course.languages().get(0)) {
          addresses.add(Address.of(page).atRoot());
        }
      }
      for (Address address : addresses) {
        Page page = links.page(address.language(), address.name()).orElseThrow();
        jobs.add(
            () -> {
              Prose prose = new Prose(page, address, links, shared);
              folder.write(address.path(), frame.lesson(page, address, prose.body()).markup());
            });
      }
      for (Language language : course.languages()) {
        Address address = new Address(language, Page.PLAYGROUND, false);
        jobs.add(() -> folder.write(address.path(), frame.playground(address).markup()));
      }
      Workers.run(jobs, progress);
      return new Built(addresses.size() + course.languages().size(), folder.publish());
    }
  }

  private void writeAssets(SiteFolder folder) {
    Bundler bundler = new Bundler(templates.theme());
    folder.write("assets/fliptrace.css", bundler.stylesheet("site.css"));
    folder.write("assets/fliptrace.js", bundler.script("page.js"));
    EngineAssets.of(templates.theme(), course.languages())
        .forEach((name, text) -> folder.write("assets/" + name, text));
    Set<String> extras = new TreeSet<>();
    course.pages().forEach(page -> extras.addAll(Extras.of(page, "")));
    if (Extras.isCustomized(templates.theme())) {
      extras.add(Extras.CUSTOM);
    }
    if (extras.removeIf(name -> name.startsWith("katex/"))) {
      Katex.copyTo(folder);
    }
    for (String name : extras) {
      folder.write(
          "assets/" + name,
          name.endsWith(".css") ? bundler.stylesheet(name) : bundler.script(name));
    }
    attachments().forEach(file -> folder.copy(Links.FILES + file.path(), file.source()));
  }

  private List<Target.ToFile> attachments() {
    return course.pages().stream()
        .flatMap(page -> page.targets().values().stream())
        .filter(Target.ToFile.class::isInstance)
        .map(Target.ToFile.class::cast)
        .toList();
  }
}
