package fliptrace.site.classroom;

import fliptrace.Browser;
import fliptrace.board.Cell;
import fliptrace.message.Language;
import fliptrace.message.Message;
import fliptrace.message.Phrases;
import fliptrace.trace.Question;
import fliptrace.trace.Step;
import fliptrace.trace.Trace;
import java.util.List;
import org.openqa.selenium.Keys;

/** Answers "your turn" in the browser, knowing the trace from Java. */
record Learner(Browser browser) {
  static List<Step> exercises(Trace trace) {
    return trace.steps().stream()
        .filter(step -> step.question().filter(q -> !(q instanceof Question.Open)).isPresent())
        .toList();
  }

  /** As the page reads: it sets subscripts in ordinary digits. */
  static String english(Message message) {
    String text = Phrases.in(Language.EN).text(message);
    for (int digit = 0; digit < 10; digit++) {
      text = text.replace((char) ('₀' + digit), (char) ('0' + digit));
    }
    return text;
  }

  /** Clicks cells of a panel that is drawn whole. */
  void toggle(List<Cell> cells) {
    for (Cell cell : cells) {
      browser.click(
          "[role=grid] tr:nth-of-type(%d) td:nth-of-type(%d)"
              .formatted(cell.row() + 2, cell.column() + 1));
    }
  }

  /** Fills the boxes from the first, which has the focus, and checks. */
  void type(List<String> numbers) {
    browser.press(String.join(Keys.TAB.toString(), numbers), Keys.ENTER);
  }

  void goOn() {
    browser.click(".practise .go-on");
  }

  /** Continues from an answer, past the steps that ask nothing. */
  void toNextQuestion() {
    do {
      browser.press(Keys.ENTER);
    } while ("shown".equals(browser.find(".practise .practice").getDomAttribute("data-state")));
  }

  /** Gives up on every question, which is the quickest way to the end. */
  void finishUnaided() {
    browser.run(
        """
        const form = document.querySelector('.practise .practice');
        while (form.dataset.state !== 'finished') {
          form.querySelector(form.dataset.state === 'asked' ? '[data-action=reveal]' : '.go-on').click();
        }
        """);
  }

  String verdict() {
    return browser.text(".practise .verdict");
  }
}
