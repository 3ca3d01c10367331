package org.gridhall.othello;

import static org.gridhall.othello.TranscriptFormat.OPENING;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.Transcript;

/** Gathers lines of moves into games. The rules tell a wrapped game from one game a line. */
final class TranscriptLines {
  private static final OthelloRules RULES = new OthelloRules();

  private static final int LONGEST_GAME = 60;

  private final List<String> moves = new ArrayList<>();
  private final int firstLine;
  private String title;
  private String score = "";
  private Optional<Position> reached = Optional.of(OPENING);
  private Optional<Phrase> fault = Optional.empty();
  private int lines;
  private boolean eachLineIsAGame = true;

  private TranscriptLines(int firstLine, String title) {
    this.firstLine = firstLine;
    this.title = title;
  }

  static List<Transcript> games(String text) {
    List<Transcript> games = new ArrayList<>();
    TranscriptLines game = null;
    String heading = "";
    boolean afterGap = false;
    Iterator<String> lines = text.lines().map(String::strip).iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String typed = lines.next();

      MoveLine line = MoveLine.parse(typed);
      if (TranscriptFormat.isComment(typed) || holdsNoMove(typed, line)) {
        afterGap = true;
        heading =
            !TranscriptFormat.isComment(typed) && MoveLine.WORD.matcher(typed).find()
                ? MoveLine.trimmed(typed)
                : heading;
      } else {
        if (game == null || !game.goesOnWith(line, afterGap)) {
          if (game != null) {
            games.add(game.transcript());
          }
          FileFormat.checkCount(games.size() + 1);
          game = new TranscriptLines(number, heading);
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
  private static boolean holdsNoMove(String text, MoveLine line) {
    boolean isPass = line.fault().isEmpty() && line.moves().size() == 1;
    return !isPass && !MoveLine.LIKE_A_CELL.matcher(text).find();
  }

  private boolean goesOnWith(MoveLine line, boolean afterGap) {
    if (line.number().equals("1") || fillsTheBoard(line.moves())) {
      return false;
    }
    boolean isAGame = play(OPENING, line.moves()).isPresent();
    if (isAGame && (!line.title().isEmpty() || (afterGap && line.number().isEmpty()))) {
      return false;
    }
    if (reached.flatMap(position -> play(position, line.moves())).isPresent()) {
      return !line.moves().isEmpty() || !isOver();
    }
    // A wrong line stays with the game that it may belong to, lest half a game pass for a whole.
    boolean opens =
        !line.moves().isEmpty() && play(OPENING, line.moves().subList(0, 1)).isPresent();
    boolean restarts = opens && line.moves().stream().anyMatch(moves::contains);
    return !isAGame && !restarts && !isOver();
  }

  private boolean isOver() {
    return reached
        .map(position -> RULES.status(position).isOver())
        .orElseGet(() -> moves.size() > 2 * LONGEST_GAME || fillsTheBoard(moves));
  }

  private static boolean fillsTheBoard(List<String> moves) {
    return moves.stream().filter(move -> !move.equals(MoveLine.PASS)).count() >= LONGEST_GAME;
  }

  private void add(MoveLine line) {
    // Most lines of a large file are whole games, which need no playing to be told apart.
    Optional<Position> alone =
        fillsTheBoard(line.moves()) ? Optional.empty() : play(OPENING, line.moves());
    reached = lines == 0 ? alone : reached.flatMap(position -> play(position, line.moves()));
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
        .orElseGet(() -> Transcript.from(TranscriptFormat.OPENING_TEXT).withMoves(moves));
  }

  /** Returns where moves lead, if they are all legal. Passes may be left out. */
  static Optional<Position> play(Position start, List<String> moves) {
    Position position = start;
    for (String move : moves) {
      boolean mustPass = !position.canMove();
      position = mustPass ? position.passed() : position;
      if (mustPass && move.equals(MoveLine.PASS)) {
        continue;
      }
      if (!canPlace(position, move)) {
        return Optional.empty();
      }
      position = RULES.play(position, Move.parse(move));
    }
    return Optional.of(position);
  }

  private static boolean canPlace(Position position, String move) {
    if (move.equals(MoveLine.PASS)) {
      return false;
    }
    Cell cell = Cell.parse(move);
    return position.board().contains(cell) && position.canPlace(cell.column(), cell.row());
  }
}
