package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;

/** The ways in which other programs write a position. */
final class SetUpReader {
  private static final Pattern CHESS_LIKE =
      Pattern.compile("((?:[pP1-8]{1,8}/){7}[pP1-8]{1,8}) ([bw])(?: .*)?");
  private static final Pattern CELLS_AND_SIDE =
      Pattern.compile("(?s)(?:\\d{1,3}\\s++)?([-XO/\\s]*?)(BLACK|WHITE|[XOBW])");
  private static final int LONGEST_TEXT = 3 * Board.MAX_SIDE * Board.MAX_SIDE;

  private SetUpReader() {}

  /**
   * Returns the position text of cells and a side to move. The cells are rows joined by slashes, or
   * fill a square, whose side may come first. Edax's FEN, which is that of chess, is read too.
   */
  static String read(String written) {
    Matcher fen = CHESS_LIKE.matcher(written.strip());
    if (fen.matches()) {
      return fromChess(fen.group(1)) + (fen.group(2).equals("b") ? " X" : " O");
    }
    Matcher parts =
        CELLS_AND_SIDE.matcher(
            written.strip().toUpperCase(Locale.ROOT).replace('.', '-').replace('*', 'X'));
    if (written.length() > LONGEST_TEXT || !parts.matches()) {
      throw Messages.refusal("setUp.bad", BadInputException.quote(written));
    }
    String cells = parts.group(1).replaceAll("\\s", "");
    return (cells.contains("/") ? cells : inRows(cells))
        + ("XB".indexOf(parts.group(2).charAt(0)) >= 0 ? " X" : " O");
  }

  private static String inRows(String cells) {
    int side = (int) Math.sqrt(cells.length());
    if (side == 0 || side * side != cells.length()) {
      throw Messages.refusal("setUp.notSquare", cells.length());
    }
    return cells.replaceAll(".{" + side + "}(?!$)", "$0/");
  }

  /** Row 8 comes first, a digit is so many empty cells, and a small letter is black. */
  private static String fromChess(String ranks) {
    List<String> rows = new ArrayList<>();
    for (String rank : ranks.split("/", -1)) {
      rows.add(
          0,
          rank.chars()
              .mapToObj(c -> c == 'p' ? "X" : c == 'P' ? "O" : "-".repeat(c - '0'))
              .collect(Collectors.joining()));
    }
    return String.join("/", rows);
  }
}
