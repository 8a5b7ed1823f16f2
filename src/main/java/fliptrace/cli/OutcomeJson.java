package fliptrace.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import fliptrace.board.Board;
import fliptrace.board.Cell;
import fliptrace.board.Move;
import fliptrace.board.Moves;
import fliptrace.board.Notation;
import fliptrace.board.Outcome;
import fliptrace.judge.Judge;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Streams the array of {@code solve --json}. Fields may be added; none may change or go. */
final class OutcomeJson {
  private static final Moves NO_MOVES = Moves.listed(List.of());

  private final JsonGenerator json;

  OutcomeJson(OutputStream out) throws IOException {
    json = new JsonFactory().createGenerator(out);
    json.writeStartArray();
  }

  /** The judge must be {@link Judge#on on} the board. */
  void write(Judge judge, Board board, Outcome outcome) throws IOException {
    Moves moves = outcome instanceof Outcome.Solved solved ? solved.moves() : NO_MOVES;
    json.writeStartObject();
    json.writeBooleanField("solvable", outcome instanceof Outcome.Solved);
    json.writeNumberField("count", outcome instanceof Outcome.Solved ? moves.count() : -1);
    if (judge.wantsValues()) {
      writeValues(judge.names(), moves);
    } else {
      writeMoves(judge, moves);
    }
    json.writeBooleanField("minimal", outcome instanceof Outcome.Solved solved && solved.minimal());
    if (outcome.nullity().isPresent()) {
      json.writeNumberField("nullity", outcome.nullity().getAsInt());
    }
    if (outcome instanceof Outcome.Impossible impossible) {
      json.writeArrayFieldStart("certificate");
      write(impossible.weights(), judge.names().isEmpty());
      json.writeEndArray();
    }
    // The puzzles with a fixed rule keep the very bytes that they were released with.
    if (judge.puzzle().notation().content() != Notation.Content.CELLS) {
      json.writeStringField("answers", judge.answers(board, outcome).toString());
    }
    json.writeEndObject();
  }

  private void writeMoves(Judge judge, Moves moves) throws IOException {
    boolean named = !judge.names().isEmpty();
    json.writeArrayFieldStart("moves");
    for (Move move : moves) {
      if (named) {
        json.writeString(judge.puzzle().rule().name(move));
      } else {
        write(move);
      }
    }
    json.writeEndArray();
  }

  private void writeValues(List<String> unknowns, Moves moves) throws IOException {
    json.writeArrayFieldStart("unknowns");
    for (String unknown : unknowns) {
      json.writeString(unknown);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("values");
    if (moves.counts().isPresent()) {
      write(moves.counts().get(), false);
    }
    json.writeEndArray();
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

  private void write(Board numbers, boolean inRows) throws IOException {
    for (int row = 0; row < numbers.rows(); row++) {
      if (inRows) {
        json.writeStartArray();
      }
      for (int column = 0; column < numbers.columns(); column++) {
        json.writeNumber(numbers.get(row, column));
      }
      if (inRows) {
        json.writeEndArray();
      }
    }
  }
}
