package fliptrace.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import fliptrace.message.Message;
import fliptrace.message.RefusalException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;

/** Turns bytes into text, whatever saved them. The browser has no need of this class. */
public final class TextFiles {
  public static final int MAX_BYTES = 64 << 20;

  private static final int CHUNK = 1 << 16;
  private static final int HEAD = 64;
  private static final char REPLACEMENT = 0xFFFD;

  /** The quotes, dashes, no-break space and times sign of Windows-1252. */
  private static final String WESTERN_PUNCTUATION = "\u0091\u0092\u0093\u0094\u0096\u0097\u00A0×";

  private final PushbackInputStream bytes;
  private final Optional<Reader> wide;
  private final int bytesPerCharacter;
  private long bytesRead;
  private boolean ended;

  private TextFiles(InputStream in) throws IOException {
    // A terminal that is read past its end waits for a second Ctrl+D. A sequence closes it instead.
    InputStream once = new SequenceInputStream(in, InputStream.nullInputStream());
    bytes = new PushbackInputStream(once, CHUNK);
    byte[] head = bytes.readNBytes(HEAD);
    bytes.unread(head);
    Optional<Charset> charset = wideCharset(new String(head, ISO_8859_1));
    wide = charset.map(found -> new InputStreamReader(bytes, found));
    bytesPerCharacter = charset.map(found -> found.name().equals("UTF-32") ? 4 : 2).orElse(1);
  }

  /**
   * Reads UTF-8, UTF-16 or UTF-32, and in a UTF-8 file any line in a legacy encoding.
   *
   * @throws TextException for a binary file
   * @throws RefusalException beyond {@link #MAX_BYTES}
   */
  public static CharSequence read(String name, InputStream in) throws IOException {
    TextFiles file = new TextFiles(in);
    PagedText text = new PagedText();
    while (!file.ended) {
      String piece = file.nextPiece();
      requireSize(name, file.bytesRead);
      append(name, text, piece);
    }
    return text;
  }

  /** The same text a piece at a time, with no limit. Its methods throw UncheckedIOException. */
  public static Iterator<String> pieces(InputStream in) throws IOException {
    TextFiles file = new TextFiles(in);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return !file.ended;
      }

      @Override
      public String next() {
        try {
          return file.nextPiece();
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  /** The same for a file, which is refused unread if it is too large. */
  public static CharSequence read(Path file) throws IOException {
    requireSize(file.toString(), Files.size(file));
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    }
  }

  private static void requireSize(String name, long bytes) {
    if (bytes > MAX_BYTES) {
      throw new RefusalException("file.too-large", name, MAX_BYTES >> 20);
    }
  }

  /** Known by the byte order mark, or else by where the zero bytes of ASCII characters fall. */
  private static Optional<Charset> wideCharset(String head) {
    if (head.startsWith("ÿþ\0\0") || head.startsWith("\0\0þÿ")) {
      return Optional.of(Charset.forName("UTF-32"));
    }
    int[] zeros = new int[2];
    for (int at = 0; at < head.length(); at++) {
      zeros[at % 2] += head.charAt(at) == 0 ? 1 : 0;
    }
    int many = Math.max(1, (head.length() + 3) / 4);
    if (head.startsWith("ÿþ") || (zeros[1] >= many && zeros[0] < many)) {
      return Optional.of(UTF_16LE);
    }
    boolean bigEndian = head.startsWith("þÿ") || (zeros[0] >= many && zeros[1] < many);
    return bigEndian ? Optional.of(UTF_16BE) : Optional.empty();
  }

  private String nextPiece() throws IOException {
    return wide.isPresent() ? readWide(wide.get()) : readNarrow();
  }

  private String readWide(Reader reader) throws IOException {
    char[] chunk = new char[CHUNK];
    int length = Math.max(0, reader.read(chunk));
    ended = length == 0;
    bytesRead += (long) length * bytesPerCharacter;
    return new String(chunk, 0, length);
  }

  private String readNarrow() throws IOException {
    byte[] chunk = new byte[CHUNK];
    int length = bytes.readNBytes(chunk, 0, CHUNK);
    ended = length < CHUNK;
    int whole = ended ? length : endOfWholeCharacters(chunk);
    bytes.unread(chunk, whole, length - whole);
    bytesRead += whole;
    String decoded = new String(chunk, 0, whole, UTF_8);
    return decoded.indexOf(REPLACEMENT) < 0 ? decoded : decodeByLine(chunk, whole);
  }

  /** After the last line break, or in a very long line before the last character. */
  private static int endOfWholeCharacters(byte[] chunk) {
    for (int end = CHUNK; end > CHUNK / 2; end--) {
      if (chunk[end - 1] == '\n' || chunk[end - 1] == '\r') {
        return end;
      }
    }
    int end = CHUNK - 1;
    while (end > CHUNK - 4 && (chunk[end] & 0xC0) == 0x80) {
      end--;
    }
    return end;
  }

  private static String decodeByLine(byte[] chunk, int length) {
    StringBuilder decoded = new StringBuilder(length);
    int start = 0;
    for (int end = 1; end <= length; end++) {
      if (end == length || chunk[end - 1] == '\n' || chunk[end - 1] == '\r') {
        String line = new String(chunk, start, end - start, UTF_8);
        decoded.append(line.indexOf(REPLACEMENT) < 0 ? line : legacy(chunk, start, end));
        start = end;
      }
    }
    return decoded.toString();
  }

  /**
   * A row in a legacy encoding holds Western punctuation or Chinese full-width forms. Any other
   * such line is a title, whose exact letters do not matter.
   */
  private static String legacy(byte[] chunk, int start, int end) {
    String latin = new String(chunk, start, end - start, ISO_8859_1);
    boolean western = latin.chars().allMatch(c -> c < 0x80 || WESTERN_PUNCTUATION.indexOf(c) >= 0);
    if (!western && Charset.isSupported("GBK")) {
      String chinese = new String(chunk, start, end - start, Charset.forName("GBK"));
      if (chinese.indexOf(REPLACEMENT) < 0) {
        return chinese;
      }
    }
    return new String(chunk, start, end - start, Charset.forName("windows-1252"));
  }

  private static void append(String name, PagedText text, String more) {
    for (int at = 0; at < more.length(); at++) {
      char c = more.charAt(at);
      if (c < '\t') {
        text.append(more);
        int offset = text.length() - more.length() + at;
        boolean zip = offset == 2 && more.startsWith("PK");
        throw new Source(name, text)
            .refusal(offset, Message.of(zip ? "file.workbook" : "file.binary", (int) c));
      }
    }
    text.append(more);
  }
}
