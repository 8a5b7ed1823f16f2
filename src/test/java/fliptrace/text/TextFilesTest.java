package fliptrace.text;

import static fliptrace.text.Readings.BITS;
import static fliptrace.text.Readings.HANDLES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fliptrace.board.SplitMix64;
import fliptrace.message.RefusalException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, \uFEFF冰箱, −＋",
    "UTF-16LE, \uFEFF冰箱, −＋",
    "UTF-16BE, \uFEFF冰箱, −＋",
    "UTF-16LE, Fridge, -+",
    "UTF-16BE, Fridge, -+",
    "UTF-32LE, \uFEFF冰箱, -+",
    "UTF-32BE, \uFEFF冰箱, -+",
    "GBK, 飞行员兄弟的冰箱, －＋",
    "windows-1252, Kühlschrank für Zoë, –+",
    "windows-1251, Холодильник, -+",
    "Shift_JIS, 冷蔵庫の問題, -+",
    "Big5, 冰箱, -+"
  })
  void readsEachEncoding(String charset, String title, String signs) throws IOException {
    String rows =
        "ooCo\r\noooo\r\nCooo\r\n".replace('o', signs.charAt(0)).replace('C', signs.charAt(1));
    CharSequence text = decode((title + "\r\n" + rows).getBytes(Charset.forName(charset)));
    assertThat(Readings.read(HANDLES, text)).isEqualTo("0010/0000/1000");
  }

  @Test
  void keepsCharactersWholeAcrossChunksAndPages() throws IOException {
    for (String unit : new String[] {"１\u3000😀", "é0\r\n", "1"}) {
      String text = unit.repeat(65_536);
      assertThat(decode(text.getBytes(UTF_8)).toString()).isEqualTo(text);
    }
  }

  @Test
  void refusesABinaryFileAtItsFirstControlByte() {
    assertThatThrownBy(() -> decode("10\n1\0".getBytes(UTF_8)))
        .hasMessageContainingAll("in, 2, 2", "file.binary");
    assertThatThrownBy(() -> decode("PK\3\4 and more".getBytes(UTF_8)))
        .hasMessageContaining("file.workbook");
  }

  @Test
  void randomBytesAreRefusedWithAPlace() {
    SplitMix64 random = new SplitMix64(2);
    for (int round = 0; round < 500; round++) {
      byte[] bytes = new byte[20 + random.nextInt(300)];
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = (byte) random.nextInt(256);
      }
      assertThatThrownBy(() -> Readings.read(BITS, decode(bytes)))
          .isInstanceOf(TextException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 64, 65, 65_536, 70_000})
  void oneEndOfInputIsEnoughAsAtATerminal(int length) throws IOException {
    int[] ends = {0};
    InputStream terminal =
        new ByteArrayInputStream("1".repeat(length).getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int most) {
            ends[0] += most > 0 && available() == 0 ? 1 : 0;
            return super.read(bytes, offset, most);
          }
        };
    assertThat(TextFiles.read("in", terminal)).hasSize(length);
    assertThat(ends[0]).isEqualTo(1);
  }

  @Test
  void stopsReadingAnEndlessStream() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '1';
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            Arrays.fill(bytes, offset, offset + length, (byte) '1');
            return length;
          }
        };
    assertThatThrownBy(() -> TextFiles.read("in", endless))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining("file.too-large");
  }

  private static CharSequence decode(byte[] bytes) throws IOException {
    return TextFiles.read("in", new ByteArrayInputStream(bytes));
  }
}
