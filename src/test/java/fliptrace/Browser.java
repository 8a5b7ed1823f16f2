package fliptrace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * One Chromium for all tests: {@code @RegisterExtension final Browser browser = new Browser();}.
 *
 * <p>Each test starts at 1366×768 in the light scheme and fails on any console error. Without
 * Chromium it is skipped, unless FLIPTRACE_REQUIRE_BROWSER is set.
 */
public final class Browser implements BeforeEachCallback, AfterEachCallback {
  private static final String MISSING =
      "BROWSER TESTS SKIPPED: install chromium and chromium-driver, or name the programs in"
          + " CHROMIUM and CHROMEDRIVER.";
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final String AXE = resource("/axe.min.js");
  private static final String AUDIT = resource("audit.js");
  private static final Optional<ChromeDriver> CHROMIUM = start();

  private static String resource(String name) {
    try (InputStream script = Browser.class.getResourceAsStream(name)) {
      return new String(script.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<ChromeDriver> start() {
    Optional<ChromeDriver> chromium = Chromium.start();
    chromium.ifPresentOrElse(
        driver -> driver.manage().timeouts().scriptTimeout(PATIENCE),
        () -> System.err.println(MISSING));
    return chromium;
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    if (CHROMIUM.isEmpty() && System.getenv("FLIPTRACE_REQUIRE_BROWSER") != null) {
      throw new AssertionError("FLIPTRACE_REQUIRE_BROWSER is set, but Chromium is missing");
    }
    assumeTrue(CHROMIUM.isPresent(), MISSING);
    size(1366, 768);
    emulate("screen", "light", "reduce");
    scripts(true);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (CHROMIUM.isPresent()) {
      forgetWork();
      assertThat(takeConsoleErrors()).as("console errors").isEmpty();
    }
  }

  /** Games, rounds and boards outlast a reload, but must not reach the next visit of a test. */
  private void forgetWork() {
    run("try { localStorage.removeItem('fliptrace.work.1'); } catch {}");
  }

  private List<String> takeConsoleErrors() {
    return driver().manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  public ChromeDriver driver() {
    return CHROMIUM.orElseThrow();
  }

  /** Loads the page anew, even if only the part after {@code #} differs from the last one. */
  public void open(Path page, String hash) {
    forgetWork();
    driver().get("about:blank");
    driver().get(page.toUri() + hash);
  }

  public void open(Path page) {
    open(page, "");
  }

  /** The size of the viewport. */
  public void size(int width, int height) {
    driver()
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Motion stays reduced, so that nothing is measured halfway through a transition. */
  public void dark(boolean dark) {
    emulate("screen", dark ? "dark" : "light", "reduce");
  }

  public void emulate(String media, String colorScheme, String reducedMotion) {
    List<Object> features =
        List.of(
            Map.of("name", "prefers-color-scheme", "value", colorScheme),
            Map.of("name", "prefers-reduced-motion", "value", reducedMotion));
    // No medium at all lets printing switch to "print" by itself.
    String medium = media.equals("screen") ? "" : media;
    driver()
        .executeCdpCommand(
            "Emulation.setEmulatedMedia", Map.of("media", medium, "features", features));
  }

  public void scripts(boolean enabled) {
    driver().executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !enabled));
  }

  public WebElement find(String selector) {
    return driver().findElement(By.cssSelector(selector));
  }

  public List<WebElement> findAll(String selector) {
    return driver().findElements(By.cssSelector(selector));
  }

  public String text(String selector) {
    return find(selector).getText();
  }

  public void click(String selector) {
    find(selector).click();
  }

  /** Types to whatever has the focus. */
  public void press(CharSequence... keys) {
    new Actions(driver(), Duration.ZERO).sendKeys(keys).perform();
  }

  /** Runs the body of a JavaScript function. */
  public Object run(String script, Object... arguments) {
    return driver().executeScript(script, arguments);
  }

  /** Waits until a JavaScript expression is true, and fails if it never is. */
  public void await(String condition) {
    Object met =
        driver()
            .executeAsyncScript(
                "const done = arguments[0], deadline = Date.now() + 30000;"
                    + "(function poll() { if ("
                    + condition
                    + ") done(true); else if (Date.now() > deadline) done(false);"
                    + " else setTimeout(poll, 15); })();");
    assertThat(met).as(condition).isEqualTo(true);
  }

  /** What axe finds against WCAG 2.2 AA in the page as it stands. */
  public List<String> violations() {
    assertThat(takeConsoleErrors()).as("console errors").isEmpty();
    if (run("return typeof axe").equals("undefined")) {
      driver().executeCdpCommand("Runtime.evaluate", Map.of("expression", AXE));
    }
    Map<?, ?> result = (Map<?, ?>) run(AUDIT + "return audit();");
    assertThat((Long) result.get("rulesPassed")).as("rules that axe ran").isPositive();
    return ((List<?>) result.get("violations")).stream().map(String::valueOf).toList();
  }

  public boolean scrollsSideways() {
    return (Boolean)
        run("const page = document.documentElement; return page.scrollWidth > page.clientWidth");
  }

  public void screenshot(Path png) {
    try {
      Files.write(png, driver().getScreenshotAs(OutputType.BYTES));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
