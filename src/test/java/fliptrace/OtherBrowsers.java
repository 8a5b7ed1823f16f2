package fliptrace;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Starts an installed Firefox or WebKit by plain WebDriver. Nothing is ever downloaded. */
public final class OtherBrowsers {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private OtherBrowsers() {}

  /** Empty unless both programs are named by FIREFOX and GECKODRIVER, or are on the PATH. */
  public static Optional<RemoteWebDriver> firefox() throws IOException {
    Optional<File> browser = Chromium.find("FIREFOX", "firefox-esr", "firefox");
    Optional<File> driver = Chromium.find("GECKODRIVER", "geckodriver", "geckodriver.exe");
    if (browser.isEmpty() || driver.isEmpty()) {
      return Optional.empty();
    }
    Map<String, Object> preferences =
        Map.of(
            "network.dns.disabled",
            true,
            "network.proxy.type",
            0,
            "ui.prefersReducedMotion",
            1,
            "print.save_as_pdf.use_page_rule_size_as_paper_size.enabled",
            true);
    Map<String, Object> options =
        Map.of(
            "binary", browser.get().getPath(), "args", List.of("-headless"), "prefs", preferences);
    return Optional.of(start(driver.get(), Map.of("moz:firefoxOptions", options)));
  }

  /** Empty unless WEBKIT_DRIVER names the driver, which needs a display. */
  public static Optional<RemoteWebDriver> webKit() throws IOException {
    Optional<File> driver = Chromium.find("WEBKIT_DRIVER");
    return driver.isEmpty()
        ? Optional.empty()
        : Optional.of(start(driver.get(), Map.of("browserName", "MiniBrowser")));
  }

  private static RemoteWebDriver start(File driver, Map<String, Object> capabilities)
      throws IOException {
    int port = PortProber.findFreePort();
    Process process =
        new ProcessBuilder(driver.getPath(), "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    PortProber.waitForPortUp(port, (int) PATIENCE.toSeconds(), TimeUnit.SECONDS);
    return new RemoteWebDriver(
        URI.create("http://127.0.0.1:" + port).toURL(),
        new ImmutableCapabilities(capabilities),
        false);
  }
}
