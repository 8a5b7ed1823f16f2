package fliptrace;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Finds and starts the installed Chromium. Nothing is ever downloaded. */
public final class Chromium {
  /** Held, or its level is lost. It warns of typed DevTools bindings that no test uses. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private Chromium() {}

  /** Empty unless both programs are named by CHROMIUM and CHROMEDRIVER, or are on the PATH. */
  public static Optional<ChromeDriver> start() {
    Optional<File> browser = find("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
    Optional<File> driver = find("CHROMEDRIVER", "chromedriver", "chromedriver.exe");
    if (browser.isEmpty() || driver.isEmpty()) {
      return Optional.empty();
    }
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(browser.get());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--hide-scrollbars",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium refuses to start its sandbox as root.
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.SEVERE);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build();
    ChromeDriver chromium = new ChromeDriver(service, options);
    Runtime.getRuntime().addShutdownHook(new Thread(chromium::quit));
    return Optional.of(chromium);
  }

  /** The program that a setting names, or else the first of these on the PATH. */
  static Optional<File> find(String setting, String... names) {
    String named = System.getenv(setting);
    if (named != null) {
      return Optional.of(new File(named)).filter(File::canExecute);
    }
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }
}
