package org.gridhall.checkers;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;

/** Positions as Portable Draughts Notation writes them: {@code B:W21,22,K30:B1,2,K9}. */
final class Fen {
  /** Several times the longest list of 32 squares, spaces included. */
  private static final int LONGEST_TEXT = 1000;

  /** Some programs add two counts of moves, which a start does not keep. */
  private static final Pattern FIELDS =
      Pattern.compile("([BW]):([BW])([^:]*):([BW])([^:]*?)(?::H[0-9]+)?(?::F[0-9]+)?\\.?");

  private static final Pattern ENTRY = Pattern.compile("(K?) ?([0-9]+)(?: ?- ?([0-9]+))?");

  private Fen() {}

  static String write(Position position) {
    return letter(position.mover()) + list(position, Side.WHITE) + list(position, Side.BLACK);
  }

  static Position read(String text) {
    if (text.length() > LONGEST_TEXT) {
      throw Messages.refusal("position.tooLong", LONGEST_TEXT);
    }
    String plain = text.strip().toUpperCase(Locale.ROOT).replaceAll("\\s+", " ");
    Matcher fields = FIELDS.matcher(plain.replaceAll(" ?: ?", ":"));
    if (!fields.matches()) {
      throw Messages.refusal("position.bad", BadInputException.quote(text));
    }
    Side first = side(fields.group(2));
    if (first == side(fields.group(4))) {
      throw Messages.refusal("position.sideTwice", first.title(), first.other().title());
    }
    Board<Piece> board = withList(Squares.EMPTY_BOARD, first, fields.group(3));
    board = withList(board, first.other(), fields.group(5));
    if (board.equals(Squares.EMPTY_BOARD)) {
      throw Messages.refusal("position.empty");
    }
    return new Position(board, side(fields.group(1)));
  }

  private static String list(Position position, Side side) {
    Board<Piece> board = position.board();
    return board.cells(side::owns).stream()
        .map(square -> (board.at(square).isKing() ? "K" : "") + Squares.number(square))
        .collect(Collectors.joining(",", ":" + letter(side), ""));
  }

  private static Board<Piece> withList(Board<Piece> before, Side side, String list) {
    Board<Piece> board = before;
    for (String entry : list.isBlank() ? new String[0] : list.split(",", -1)) {
      Matcher parts = ENTRY.matcher(entry.strip());
      if (!parts.matches()) {
        throw Messages.refusal("position.badEntry", side.title(), BadInputException.quote(entry));
      }
      Piece piece = parts.group(1).isEmpty() ? side.man() : side.king();
      String last = parts.group(3) == null ? parts.group(2) : parts.group(3);
      for (Cell square : range(parts.group(2), last)) {
        checkPlace(board, side, piece, square);
        board = board.with(square, piece);
      }
    }
    return board;
  }

  private static List<Cell> range(String first, String last) {
    int from = Squares.number(Squares.parse(first));
    int to = Squares.number(Squares.parse(last));
    if (from > to) {
      throw Messages.refusal("position.backward", from, to);
    }
    return Squares.DARK.subList(from - 1, to);
  }

  private static void checkPlace(Board<Piece> board, Side side, Piece piece, Cell square) {
    int number = Squares.number(square);
    if (board.at(square) != Piece.NONE) {
      throw Messages.refusal("position.squareTwice", number);
    }
    if (!piece.isKing() && side.crownsOn(square)) {
      throw Messages.refusal("position.uncrowned", side.title(), number);
    }
  }

  private static String letter(Side side) {
    return side == Side.BLACK ? "B" : "W";
  }

  private static Side side(String letter) {
    return letter.equals("B") ? Side.BLACK : Side.WHITE;
  }
}
