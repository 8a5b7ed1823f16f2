package fliptrace.message;

/** The languages of lessons, captions and messages. */
public enum Language {
  EN("en", "en"),
  ZH("zh", "zh-Hans");

  private final String code;
  private final String tag;

  Language(String code, String tag) {
    this.code = code;
    this.tag = tag;
  }

  /** As in {@code --lang} and folder names. */
  public String code() {
    return code;
  }

  /** As in HTML's {@code lang} attribute. */
  public String tag() {
    return tag;
  }
}
