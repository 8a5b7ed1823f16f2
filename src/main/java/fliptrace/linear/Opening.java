package fliptrace.linear;

import fliptrace.message.Message;
import fliptrace.puzzle.Rule;
import fliptrace.puzzle.Stage;

/** The first step of every method: what an answer is, and then the method's plan. */
public final class Opening {
  private Opening() {}

  public static void tell(Rule rule, Stage stage, Message plan) {
    int p = rule.modulus();
    String key = Wording.networkOf(rule).isPresent() ? "elimination.start" : "lights.start";
    Message answer = Message.of(p == 2 ? key + ".two" : key, p, p - 1);
    stage.recorder().step("start", "common.sentences", answer, plan).at("start").key();
  }
}
