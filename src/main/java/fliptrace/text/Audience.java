package fliptrace.text;

import fliptrace.message.Message;
import java.util.ArrayList;
import java.util.List;

/** Who is told of a {@link Remedy}. Each has controls of their own to be named. */
public enum Audience {
  COMMAND_LINE,
  COURSE,
  PLAYGROUND;

  /** The readings as alternatives, each with the controls that choose it. */
  Message offer(List<Remedy> remedies) {
    Message all = offer(remedies.get(0));
    for (int index = 1; index < remedies.size(); index++) {
      all = Message.of("reader.or", all, offer(remedies.get(index)));
    }
    return all;
  }

  private Message offer(Remedy remedy) {
    List<Message> controls = new ArrayList<>();
    for (Remedy.Setting setting : remedy.settings()) {
      controls.add(control(setting.kind(), setting.value()));
    }
    return controls.isEmpty()
        ? remedy.reading()
        : Message.of("reader.with", remedy.reading(), Message.list(controls));
  }

  private Message control(Remedy.Kind kind, String value) {
    if (this == PLAYGROUND) {
      return Message.of(
          "reader.control.field",
          Message.of("playground." + kind.id),
          kind == Remedy.Kind.PUZZLE ? Message.of(value + ".name") : value);
    }
    if (kind == Remedy.Kind.PUZZLE) {
      return Message.of("reader.control.puzzle", value);
    }
    return this == COURSE
        ? Message.of("reader.control.option", kind.id, value)
        : Message.of("reader.control.flag", kind.id, forShell(value));
  }

  /** Double quotes keep a star or a hash from sh, cmd and PowerShell alike. */
  private static String forShell(String value) {
    for (int at = 0; at < value.length(); at++) {
      if ("*#?<>^~".indexOf(value.charAt(at)) >= 0) {
        return "\"" + value + "\"";
      }
    }
    return value;
  }
}
