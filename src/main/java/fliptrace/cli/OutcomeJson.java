package fliptrace.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Outcome;
import java.io.IOException;
import java.io.OutputStream;

/** Streams the array of {@code solve --json}. Fields may be added; none may change or go. */
final class OutcomeJson {
  private final JsonGenerator json;

  OutcomeJson(OutputStream out) throws IOException {
    json = new JsonFactory().createGenerator(out);
    json.writeStartArray();
  }

  void write(Outcome outcome) throws IOException {
    json.writeStartObject();
    json.writeBooleanField("solvable", outcome instanceof Outcome.Solved);
    json.writeNumberField(
        "count", outcome instanceof Outcome.Solved solved ? solved.moves().count() : -1);
    json.writeArrayFieldStart("moves");
    if (outcome instanceof Outcome.Solved solved) {
      for (Move move : solved.moves()) {
        write(move);
      }
    }
    json.writeEndArray();
    json.writeBooleanField("minimal", outcome instanceof Outcome.Solved solved && solved.minimal());
    if (outcome.nullity().isPresent()) {
      json.writeNumberField("nullity", outcome.nullity().getAsInt());
    }
    if (outcome instanceof Outcome.Impossible impossible) {
      json.writeFieldName("certificate");
      write(impossible.weights());
    }
    json.writeEndObject();
  }

  void finish() throws IOException {
    json.writeEndArray();
    json.writeRaw('\n');
    json.flush();
  }

  /** The numbers of the move's line in the judge's output. */
  private void write(Move move) throws IOException {
    json.writeStartArray();
    for (Cell cell : move.cells()) {
      json.writeNumber(cell.row() + 1);
      json.writeNumber(cell.column() + 1);
    }
    json.writeEndArray();
  }

  private void write(Board weights) throws IOException {
    json.writeStartArray();
    for (int row = 0; row < weights.rows(); row++) {
      json.writeStartArray();
      for (int column = 0; column < weights.columns(); column++) {
        json.writeNumber(weights.get(row, column));
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }
}
