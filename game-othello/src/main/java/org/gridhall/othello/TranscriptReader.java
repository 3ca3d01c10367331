package org.gridhall.othello;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Phrase;
import org.gridhall.core.Transcript;

/**
 * Gathers lines of moves into games; an instance is the game being gathered. The rules tell a
 * wrapped game from one game a line.
 */
final class TranscriptReader {

  private static final int LONGEST_GAME = 60;

  private final List<String> moves = new ArrayList<>();
  private final int firstLine;
  private String title;
  private String score = "";
  private Optional<Position> reached = Optional.of(Position.START);
  private Optional<Phrase> fault = Optional.empty();
  private int lines;
  private boolean eachLineIsAGame = true;

  private TranscriptReader(int firstLine, String title) {
    this.firstLine = firstLine;
    this.title = title;
  }

  static List<Transcript> games(String text) {
    List<Transcript> games = new ArrayList<>();
    TranscriptReader game = null;
    String heading = "";
    boolean afterGap = false;
    Iterator<String> lines = text.lines().map(String::strip).iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String typed = lines.next();

      TranscriptLine line = TranscriptLine.parse(typed);
      if (TranscriptFormat.isComment(typed) || holdsNoMove(typed, line)) {
        afterGap = true;
        heading =
            !TranscriptFormat.isComment(typed) && TranscriptLine.WORD.matcher(typed).find()
                ? TranscriptLine.trimmed(typed)
                : heading;
      } else {
        if (game == null || !game.goesOnWith(line, afterGap)) {
          if (game != null) {
            games.add(game.transcript());
          }
          FileFormat.checkCount(games.size() + 1);
          game = new TranscriptReader(number, heading);
        }
        heading = "";
        game.add(line);
        afterGap = false;
      }
    }
    if (game != null) {
      games.add(game.transcript());
    }
    return games;
  }

  /** A title, a rule of dashes or a blank line. */
  private static boolean holdsNoMove(String text, TranscriptLine line) {
    boolean isPass = line.fault().isEmpty() && line.moves().size() == 1;
    return !isPass && !TranscriptLine.LIKE_A_CELL.matcher(text).find();
  }

  private boolean goesOnWith(TranscriptLine line, boolean afterGap) {
    if (line.number().equals("1") || fillsTheBoard(line.moves())) {
      return false;
    }
    boolean isAGame = Position.START.afterAll(line.moves()).isPresent();
    if (isAGame && (!line.title().isEmpty() || (afterGap && line.number().isEmpty()))) {
      return false;
    }
    if (reached.flatMap(position -> position.afterAll(line.moves())).isPresent()) {
      return !line.moves().isEmpty() || !isOver();
    }
    // A wrong line stays with the game that it may belong to, lest half a game pass for a whole.
    boolean opens =
        !line.moves().isEmpty() && Position.START.afterAll(line.moves().subList(0, 1)).isPresent();
    boolean restarts = opens && line.moves().stream().anyMatch(moves::contains);
    return !isAGame && !restarts && !isOver();
  }

  private boolean isOver() {
    return reached
        .map(Position::isOver)
        .orElseGet(() -> moves.size() > 2 * LONGEST_GAME || fillsTheBoard(moves));
  }

  private static boolean fillsTheBoard(List<String> moves) {
    return moves.stream().filter(move -> !move.equals(TranscriptLine.PASS)).count() >= LONGEST_GAME;
  }

  private void add(TranscriptLine line) {
    // Most lines of a large file are whole games, which need no playing to be told apart.
    Optional<Position> alone =
        fillsTheBoard(line.moves()) ? Optional.empty() : Position.START.afterAll(line.moves());
    reached = lines == 0 ? alone : reached.flatMap(position -> position.afterAll(line.moves()));
    eachLineIsAGame &= alone.isPresent() && (lines == 0 || line.number().isEmpty());
    fault = fault.or(line::fault);
    title = line.title().isEmpty() || (lines > 0 && !title.isEmpty()) ? title : line.title();
    score = line.score();
    moves.addAll(line.moves());
    lines++;
  }

  private Transcript transcript() {
    return content()
        .withTitle(title)
        .withTags(score.isEmpty() ? Map.of() : Map.of("Result", score))
        .atLine(firstLine);
  }

  private Transcript content() {
    if (fault.isEmpty() && lines > 1 && eachLineIsAGame) {
      return Transcript.refused(Messages.get("transcript.ambiguous", lines));
    }
    return fault
        .map(Transcript::refused)
        .orElseGet(() -> Transcript.from(OthelloNotation.START_TEXT).withMoves(moves));
  }
}
