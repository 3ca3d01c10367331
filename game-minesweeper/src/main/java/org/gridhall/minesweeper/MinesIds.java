package org.gridhall.minesweeper;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.FileFormat;
import org.gridhall.core.GameIdFormat;
import org.gridhall.core.Transcript;
import org.gridhall.minesweeper.solver.MinesweeperTexts;

/**
 * Game IDs of Mines, from Simon Tatham's puzzle collection: the first click, and a bit for each
 * cell in hexadecimal. After an m the bits are masked, so that a glance tells nothing.
 */
final class MinesIds {
  static final FileFormat FORMAT =
      GameIdFormat.of(
          "Mines game IDs",
          "(?:n\\d++)?a?",
          "(?:\\d{1,3},\\d{1,3},[mu]?|[mu])[0-9a-fA-F]++|r\\d++,[au],[0-9a-f]++",
          MinesIds::board);

  private static final Pattern PARTS =
      Pattern.compile("(?:(\\d++),(\\d++),)?([mu]?)([0-9a-fA-F]++)");

  private MinesIds() {}

  private static Transcript board(MatchResult id) {
    Matcher parts = PARTS.matcher(id.group(4));
    if (!parts.matches()) {
      throw new BadInputException(MinesweeperTexts.get("id.unlaid"));
    }
    int width = Integer.parseInt(id.group(1));
    int height = Integer.parseInt(id.group(2));
    String rows =
        GameIdFormat.rows(
            cells(parts.group(4), parts.group(3).equals("m"), width * height), width, height);
    if (parts.group(1) == null) {
      return Transcript.from(rows);
    }
    Cell first = new Cell(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    if (!Board.parse(rows, Square.ALL).holds(first, Square.COVERED)) {
      throw new BadInputException(MinesweeperTexts.get("id.damaged"));
    }
    return Transcript.from(rows).withFirstMove(first.toString());
  }

  private static String cells(String digits, boolean masked, int area) {
    int needed = (area + 3) / 4;
    if (digits.length() != needed) {
      throw new BadInputException(MinesweeperTexts.get("id.length", digits.length(), area, needed));
    }
    byte[] bits = HexFormat.of().parseHex(digits + "0".repeat(needed % 2));
    if (masked) {
      int half = bits.length / 2;
      unmask(bits, area, Arrays.copyOfRange(bits, 0, half), half, bits.length);
      unmask(bits, area, Arrays.copyOfRange(bits, half, bits.length), 0, half);
    }
    StringBuilder cells = new StringBuilder();
    for (int cell = 0; cell < area; cell++) {
      cells.append((bits[cell / Byte.SIZE] & (0x80 >> (cell % Byte.SIZE))) == 0 ? '.' : '*');
    }
    return cells.toString();
  }

  /** Each half is masked with the SHA-1 digests of the other half and a counter. */
  private static void unmask(byte[] bits, int area, byte[] key, int from, int to) {
    MessageDigest sha;
    try {
      sha = MessageDigest.getInstance("SHA-1");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-1", e);
    }
    for (int at = from, counter = 0; at < to; counter++) {
      sha.update(key);
      byte[] mask = sha.digest(String.valueOf(counter).getBytes(StandardCharsets.US_ASCII));
      for (int index = 0; index < mask.length && at < to; index++) {
        bits[at++] ^= mask[index];
      }
    }
    if (area % Byte.SIZE != 0) {
      bits[bits.length - 1] &= (byte) (0xFF00 >> (area % Byte.SIZE));
    }
  }
}
