package org.gridhall.samegame.dealer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gridhall.core.Dice;

/**
 * Builds one board by playing backwards: each piece is pushed in under other tiles, as a kind that
 * it does not touch, so removing it later takes just that piece and restores the board before it.
 */
final class BackwardBuilder {
  /** Pieces go in from left to right, but those within so many columns are mixed. */
  private static final int MIXED_COLUMNS = 4;

  private static final int SETBACKS_A_COLUMN = 20;

  private record Placed(Piece piece, Spot spot) {}

  /** The full board's columns. Those still empty are not there yet, and their neighbours touch. */
  private final List<List<Integer>> columns = new ArrayList<>();

  private final Deque<Placed> latestFirst = new ArrayDeque<>();
  private final int height;
  private final int kinds;
  private final Dice dice;
  private final List<Integer> firstKinds;

  BackwardBuilder(int width, int height, int kinds, Dice dice) {
    for (int column = 0; column < width; column++) {
      columns.add(new ArrayList<>());
    }
    this.height = height;
    this.kinds = kinds;
    this.dice = dice;
    this.firstKinds = dice.shuffled(IntStream.range(0, kinds).boxed().toList());
  }

  /** Fails if pieces keep touching every kind wherever they go, which takes very few kinds. */
  Optional<ClearableBoard> build() {
    Deque<Piece> waiting = new ArrayDeque<>(roughlyLeftToRight());
    int setbacks = 0;
    while (!waiting.isEmpty()) {
      if (pushIn(waiting.element())) {
        waiting.remove();
      } else if (++setbacks > SETBACKS_A_COLUMN * columns.size()) {
        return Optional.empty();
      } else {
        takeBackSome(waiting);
      }
    }
    return Optional.of(
        new ClearableBoard(stacks(), latestFirst.stream().map(Placed::spot).toList()));
  }

  /** In this order, the pieces that are in the way of another are among the latest. */
  private List<Piece> roughlyLeftToRight() {
    Map<Integer, List<Piece>> byTurn = new TreeMap<>();
    for (Piece piece : Piece.filling(columns.size(), height, kinds, dice)) {
      int turn = piece.column() + dice.nextInt(MIXED_COLUMNS);
      byTurn.computeIfAbsent(turn, none -> new ArrayList<>()).add(piece);
    }
    List<Piece> pieces = new ArrayList<>();
    byTurn.values().forEach(together -> pieces.addAll(dice.shuffled(together)));
    return pieces;
  }

  private void takeBackSome(Deque<Piece> waiting) {
    List<Piece> again = new ArrayList<>(List.of(waiting.remove()));
    int count = Math.min(latestFirst.size(), 1 + dice.nextInt(2 * height));
    for (int taken = 0; taken < count; taken++) {
      Placed placed = latestFirst.remove();
      remove(placed.piece(), placed.spot().level());
      again.add(placed.piece());
    }
    dice.shuffled(again).forEach(waiting::addFirst);
  }

  private boolean pushIn(Piece piece) {
    int column = piece.column();
    int top = columns.get(column).size();
    if (piece.beside() > 0) {
      top = Math.min(top, columns.get(column + 1).size());
    }
    int firstTry = dice.nextInt(top + 1);
    for (int tried = 0; tried <= top; tried++) {
      int level = (firstTry + tried) % (top + 1);
      insert(piece, level, Stacks.NONE);
      List<Integer> free = kindsNotTouching(piece, level);
      remove(piece, level);
      if (!free.isEmpty()) {
        // The first pieces bring in one new kind each, so that every kind appears.
        int placed = latestFirst.size();
        insert(piece, level, placed < kinds ? firstKinds.get(placed) : dice.pick(free));
        long columnsBefore = columns.stream().limit(column).filter(c -> !c.isEmpty()).count();
        latestFirst.addFirst(new Placed(piece, new Spot((int) columnsBefore, level)));
        return true;
      }
    }
    return false;
  }

  private void insert(Piece piece, int level, int kind) {
    for (int column = piece.column(); piece.tilesIn(column) > 0; column++) {
      columns.get(column).addAll(level, Collections.nCopies(piece.tilesIn(column), kind));
    }
  }

  private void remove(Piece piece, int level) {
    for (int column = piece.column(); piece.tilesIn(column) > 0; column++) {
      columns.get(column).subList(level, level + piece.tilesIn(column)).clear();
    }
  }

  private List<Integer> kindsNotTouching(Piece piece, int bottom) {
    List<Integer> free = new ArrayList<>(IntStream.range(0, kinds).boxed().toList());
    for (int column = piece.column(); piece.tilesIn(column) > 0; column++) {
      for (int level = bottom; level < bottom + piece.tilesIn(column); level++) {
        free.removeAll(
            List.of(
                kindAt(column, level - 1),
                kindAt(column, level + 1),
                kindAt(neighbour(column, -1), level),
                kindAt(neighbour(column, 1), level)));
      }
    }
    return free;
  }

  /** Returns the nearest column with tiles in a direction, or one off the board. */
  private int neighbour(int column, int step) {
    int next = column + step;
    while (next >= 0 && next < columns.size() && columns.get(next).isEmpty()) {
      next += step;
    }
    return next;
  }

  private int kindAt(int column, int level) {
    List<Integer> stack = column >= 0 && column < columns.size() ? columns.get(column) : List.of();
    return level >= 0 && level < stack.size() ? stack.get(level) : Stacks.NONE;
  }

  private Stacks stacks() {
    return Stacks.full(columns.stream().flatMap(List::stream).toList(), height);
  }
}
