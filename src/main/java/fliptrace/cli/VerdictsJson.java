package fliptrace.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import fliptrace.message.Phrases;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The output of {@code check --json}. Fields may be added; none may change or go. Its first field
 * depends on the last case, so the cases wait, compressed: a million take a few megabytes.
 */
final class VerdictsJson {
  private final Phrases phrases;
  private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
  private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
  private final JsonGenerator json;

  VerdictsJson(Phrases phrases) throws IOException {
    this.phrases = phrases;
    DeflaterOutputStream compressed = new DeflaterOutputStream(waiting, deflater);
    json =
        new JsonFactory()
            .createGenerator(new OutputStreamWriter(compressed, StandardCharsets.UTF_8));
    json.writeStartArray();
  }

  void add(CheckReport.Case judged) {
    try {
      json.writeStartObject();
      json.writeNumberField("case", judged.number());
      json.writeBooleanField("correct", judged.verdict().correct());
      json.writeStringField("verdict", judged.verdict().kind().id());
      json.writeStringField("message", phrases.text(judged.verdict().message()));
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void print(CheckReport report, StandardOutput out) throws IOException {
    json.writeEndArray();
    json.close();
    deflater.end();
    out.print("{\"accepted\":" + report.accepted() + ",\"total\":" + report.cases());
    out.print(",\"cases\":");
    try (InputStream cases =
        new InflaterInputStream(new ByteArrayInputStream(waiting.toByteArray()))) {
      cases.transferTo(out);
    }
    out.print("}\n");
  }
}
