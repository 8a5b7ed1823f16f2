package fliptrace.puzzle.lights;

import fliptrace.message.Message;
import fliptrace.puzzle.Stage;

/** The first step of every method: what an answer is, and then the method's plan. */
final class Opening {
  private Opening() {}

  static void tell(PressRule rule, Stage stage, Message plan) {
    int p = rule.modulus();
    Message answer = Message.of(p == 2 ? "lights.start.two" : "lights.start", p, p - 1);
    stage.recorder().step("start", "common.sentences", answer, plan).at("start").key();
  }
}
