package fliptrace.site.playground;

import fliptrace.Browser;
import fliptrace.BuiltSite;
import fliptrace.board.Cell;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Uses the playground, or a lesson's first playable board, as a person would. */
record Visitor(Browser browser) {
  static String english(Message message) {
    return Phrases.in(Language.EN).text(message);
  }

  void open(String fields) {
    browser.open(BuiltSite.page("en/playground.html"), "#" + fields);
    awaitState("ready");
  }

  void reload() {
    browser.driver().navigate().refresh();
    awaitState("ready");
  }

  void pointAway() {
    new Actions(browser.driver(), Duration.ZERO).moveToLocation(0, 0).perform();
  }

  void awaitState(String state) {
    browser.await("document.querySelector('.solution')?.dataset.state === '" + state + "'");
  }

  void awaitAddress(String fields) {
    browser.await("location.hash === '#" + fields + "'");
  }

  void awaitText(String selector, String part) {
    browser.await(
        "document.querySelector('"
            + selector
            + "')?.textContent.replace(/\\s/g, ' ').includes('"
            + part
            + "')");
  }

  WebElement cell(Cell cell) {
    return browser.find(
        ".board tr:nth-of-type(%d) td:nth-of-type(%d)"
            .formatted(cell.row() + 2, cell.column() + 1));
  }

  /** The cells on screen, as {@code 120/012}. */
  String board() {
    return (String)
        browser.run(
            """
            return [...document.querySelector('.board table').rows].slice(1)
              .map((line) => [...line.cells].slice(1).map((cell) => cell.textContent.trim()).join('')).join('/');
            """);
  }

  /** The board's cells that match a selector, in reading order. */
  List<Cell> cells(String selector) {
    List<?> places =
        (List<?>)
            browser.run(
                "return [...document.querySelector('.board').querySelectorAll(arguments[0])]"
                    + ".map((cell) => [cell.parentNode.rowIndex - 1, cell.cellIndex - 1])",
                selector);
    return places.stream()
        .map(place -> ((List<?>) place).stream().map(index -> ((Long) index).intValue()).toList())
        .map(place -> new Cell(place.get(0), place.get(1)))
        .toList();
  }

  /** Moves the mouse to the centre of these cells, which for an L lies in its corner cell. */
  Actions pointAt(List<Cell> move) {
    double row = move.stream().mapToInt(Cell::row).average().orElseThrow();
    double column = move.stream().mapToInt(Cell::column).average().orElseThrow();
    Cell corner = new Cell((int) Math.round(row), (int) Math.round(column));
    WebElement element = cell(corner);
    int side = element.getSize().getWidth();
    return new Actions(browser.driver(), Duration.ZERO)
        .moveToElement(
            element,
            (int) ((column - corner.column()) * side),
            (int) ((row - corner.row()) * side));
  }

  void tap(Cell cell) {
    List<?> centre =
        (List<?>)
            browser.run(
                "const box = arguments[0].getBoundingClientRect();"
                    + "return [box.x + box.width / 2, box.y + box.height / 2]",
                cell(cell));
    touch("touchStart", List.of(Map.of("x", centre.get(0), "y", centre.get(1))));
    touch("touchEnd", List.of());
  }

  private void touch(String type, List<Object> points) {
    browser
        .driver()
        .executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  /** Walks there from the cell that has the focus, and presses Enter. */
  void pickByKeys(Cell to) {
    Cell from = cells("td:focus").get(0);
    browser.press(
        arrows(to.row() - from.row(), Keys.UP, Keys.DOWN),
        arrows(to.column() - from.column(), Keys.LEFT, Keys.RIGHT),
        Keys.ENTER);
  }

  private static String arrows(int distance, Keys back, Keys forth) {
    return (distance < 0 ? back : forth).toString().repeat(Math.abs(distance));
  }

  void choose(String select, String value) {
    browser.find(select).findElement(By.cssSelector("[value='" + value + "']")).click();
  }

  void choose(String select, int index) {
    browser.find(select).findElements(By.tagName("option")).get(index).click();
  }

  List<String> texts(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)";
    return ((List<?>) browser.run(script, selector)).stream().map(String::valueOf).toList();
  }

  /** Presses what each hint rings, until the first game on the page is won. */
  void followHints() {
    for (int hints = 0; hints < 60 && browser.findAll(".won").isEmpty(); hints++) {
      browser.click(".hint");
      browser.await("document.querySelector('.hinted')");
      browser.click(".hinted");
    }
    awaitText(".remark", "Solved in");
  }

  /** Opens a dialog, fills its fields from alternating names and values, and submits it. */
  void submit(String dialog, String... namesAndValues) {
    if (browser.findAll("dialog[open]").isEmpty()) {
      browser.click("#" + dialog + "-opener");
    }
    for (int at = 0; at < namesAndValues.length; at += 2) {
      browser.run(
          "arguments[0].value = arguments[1];"
              + "arguments[0].dispatchEvent(new Event('input', { bubbles: true }))",
          browser.find("#" + dialog + " [name=" + namesAndValues[at] + "]"),
          namesAndValues[at + 1]);
    }
    browser.click("#" + dialog + " .primary");
  }
}
