package org.gridhall.samegame.dealer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gridhall.core.Dice;

/**
 * A small group that waits to be pushed into a board.
 *
 * @param column its column on the full board
 * @param here how many of its tiles are stacked in that column
 * @param beside how many are stacked in the next column, from the same level up
 */
record Piece(int column, int here, int beside) {
  /** Returns at least as many pieces as kinds, which fill every column in whatever order. */
  static List<Piece> filling(int width, int height, int kinds, Dice dice) {
    List<Piece> pieces = new ArrayList<>();
    int spare = width * height - 2 * kinds;
    int[] room = new int[width + 1];
    Arrays.fill(room, 0, width, height);
    for (int column = 0; column < width; column++) {
      boolean last = column == width - 1;
      while (room[column] > (last ? 1 : 0)) {
        int beside = !last && (room[column] == 1 || dice.nextInt(3) > 0) ? 1 : 0;
        int here = 2 - beside;
        // One spare tile is kept back for an odd cell in the last column.
        if (spare > 1 && room[column] > here && dice.nextInt(4) == 0) {
          here++;
          spare--;
        }
        pieces.add(new Piece(column, here, beside));
        room[column] -= here;
        room[column + 1] -= beside;
      }
    }
    if (room[width - 1] == 1) {
      growIntoColumn(pieces, width - 1);
    }
    return pieces;
  }

  int tilesIn(int anyColumn) {
    if (anyColumn == column) {
      return here;
    }
    return anyColumn == column + 1 ? beside : 0;
  }

  private static void growIntoColumn(List<Piece> pieces, int column) {
    int index = pieces.size() - 1;
    while (pieces.get(index).tilesIn(column) == 0) {
      index--;
    }
    Piece piece = pieces.get(index);
    pieces.set(
        index,
        piece.column == column
            ? new Piece(column, piece.here + 1, 0)
            : new Piece(piece.column, piece.here, piece.beside + 1));
  }
}
