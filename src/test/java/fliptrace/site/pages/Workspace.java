package fliptrace.site.pages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fliptrace.BuiltSite;
import fliptrace.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** A teacher's folder, with {@code course} and {@code site} in it, driven by the command line. */
record Workspace(Path top) {
  /** Standard error has the workspace's own path taken out. */
  record Result(int status, String errors) {}

  Path path(String name) {
    return top.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.writeString(path(name), text);
  }

  Result run(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int status = Main.run(words, InputStream.nullInputStream(), out, errors);
    assertThat(out.toString(UTF_8)).as("standard output").isEmpty();
    String said = errors.toString(UTF_8).replace(top + File.separator, "");
    return new Result(status, said.replace(File.separatorChar, '/').stripTrailing());
  }

  Result build(Object... more) {
    Stream<Object> usual = Stream.of("build", "--course", path("course"), "--out", path("site"));
    return run(Stream.concat(usual, Stream.of(more)).toArray());
  }

  /** Builds, and fails the test if the build does. */
  Workspace built(Object... more) {
    Result result = build(more);
    assertThat(result.status()).as(result.errors()).isZero();
    return this;
  }

  /** The article that this Markdown becomes. */
  Document render(String markdown) throws IOException {
    write("course/a.md", markdown);
    return built().page("en/a.html");
  }

  Document page(String address) throws IOException {
    return Jsoup.parse(path("site").resolve(address));
  }

  /** Every file below a folder, byte for byte. */
  Map<String, String> contents(String folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (String name : BuiltSite.filesIn(path(folder))) {
      contents.put(name, Files.readString(path(folder).resolve(name), ISO_8859_1));
    }
    return contents;
  }
}
