package org.gridhall.checkers;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Tile;

/** Positions as FEN, and moves by square numbers. */
final class CheckersNotation implements Notation<Position> {
  private static final String SEPARATORS = "-xX×\u2010\u2011\u2012\u2013\u2014\u2015\u2212";

  /** Most moves of a large file are steps, which need no parsing. */
  private static final Map<String, Move> STEPS =
      MoveGenerator.steps().collect(Collectors.toMap(Routes::text, step -> step));

  /** No jump has so many squares: only 18 are away from the edge, where a piece can be taken. */
  private static final int TOO_MANY_SQUARES = 20;

  @Override
  public String write(Position position) {
    return Fen.write(position);
  }

  @Override
  public Position read(String text, Deal deal) {
    Position position = Fen.read(text);
    BalancedOpenings.recognise(position, deal);
    return position;
  }

  @Override
  public String fromDiagram(String rows, int toMove) {
    Board<Piece> board = Board.parse(rows, List.of(Piece.values()));
    if (board.width() != Squares.PER_SIDE
        || board.height() != Squares.PER_SIDE
        || !Squares.DARK.containsAll(board.cells(piece -> piece != Piece.NONE))) {
      throw Messages.refusal("position.badBoard");
    }
    return Fen.write(new Position(board, toMove == 0 ? Side.BLACK : Side.WHITE));
  }

  @Override
  public List<Tile> palette() {
    return List.of(
        Piece.NONE, Piece.BLACK_MAN, Piece.BLACK_KING, Piece.WHITE_MAN, Piece.WHITE_KING);
  }

  @Override
  public String writeMove(Position position, Move move) {
    return Routes.text(move);
  }

  @Override
  public Move readMove(Position position, String text) {
    Move written = Objects.requireNonNullElseGet(STEPS.get(text), () -> parse(text));
    List<Move> moves = position.moves();
    if (moves.contains(written)) {
      return written;
    }
    List<Move> fitting = moves.stream().filter(move -> shortens(written, move)).toList();
    if (fitting.size() > 1) {
      throw Messages.refusal(
          "move.ambiguous", BadInputException.quote(text), Routes.anyOf(fitting));
    }
    return fitting.isEmpty() ? written : fitting.get(0);
  }

  @Override
  public Optional<String> openingName(Position position) {
    return OpeningNames.of(position);
  }

  @Override
  public String cellName(Cell cell) {
    return Squares.isDark(cell) ? "square " + Squares.number(cell) : "light square";
  }

  @Override
  public List<FileFormat> formats() {
    return List.of(new PdnFormat());
  }

  /** Returns the position after some first moves, written in full and separated by spaces. */
  static Position afterOpening(String moves) {
    Position position = CheckersRules.START;
    for (String move : moves.split(" ", -1)) {
      position = new CheckersRules().play(position, parse(move));
    }
    return position;
  }

  private static Move parse(String text) {
    String route = text.strip();
    List<Cell> squares = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= route.length(); at++) {
      if (at < route.length() && route.charAt(at) >= '0' && route.charAt(at) <= '9') {
        continue;
      }
      boolean ends = at == route.length() ? start > 0 : SEPARATORS.indexOf(route.charAt(at)) >= 0;
      if (!ends || at == start || squares.size() == TOO_MANY_SQUARES) {
        throw Messages.refusal("move.bad", BadInputException.quote(text));
      }
      squares.add(Squares.parse(route.substring(start, at)));
      start = at + 1;
    }
    return Move.of(squares);
  }

  /**
   * Tells whether a written route is a move with some of the landings between its ends left out.
   */
  private static boolean shortens(Move written, Move move) {
    if (!Routes.haveSameEnds(written, move)) {
      return false;
    }
    List<Cell> wanted = written.cells();
    int found = 0;
    for (Cell square : move.cells()) {
      if (found < wanted.size() && square.equals(wanted.get(found))) {
        found++;
      }
    }
    return found == wanted.size();
  }
}
