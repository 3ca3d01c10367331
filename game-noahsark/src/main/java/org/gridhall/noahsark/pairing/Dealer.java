package org.gridhall.noahsark.pairing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;

/** Deals full boards that can be cleared, with the kinds spread evenly over the pairs. */
public final class Dealer {
  private static final int SHUFFLES = 30;

  /** With fewer, the check would pass over the boards that need some care. */
  private static final int GAMES_PER_SHUFFLE = 20;

  private final Board<Animal> blank;
  private final List<Animal> pairs;
  private final PathRule rule;
  private final Dice dice;

  /** Prepares to deal a board of at least 2 by 2, with at most as many kinds as pairs. */
  public Dealer(int width, int height, int kinds, PathRule rule, Dice dice) {
    this.blank = Board.filled(width, height, Animal.EMPTY);
    this.pairs =
        IntStream.range(0, width * height / 2).mapToObj(i -> Animal.KINDS.get(i % kinds)).toList();
    this.rule = rule;
    this.dice = dice;
  }

  /** Returns a shuffle that was seen to clear; where none turns up, a board built to clear. */
  public ClearingPlan deal() {
    return shuffled().orElseGet(this::built);
  }

  Optional<ClearingPlan> shuffled() {
    List<Animal> tiles = new ArrayList<>(pairs);
    tiles.addAll(pairs);
    if (blank.width() * blank.height() % 2 == 1) {
      tiles.add(Animal.EMPTY);
    }
    for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
      Iterator<Animal> order = dice.shuffled(tiles).iterator();
      Reachability board = Reachability.of(blank.remade(cell -> order.next()), rule);
      Optional<List<Move>> line = RandomPlayout.clear(board, GAMES_PER_SHUFFLE, dice);
      if (line.isPresent()) {
        return Optional.of(new ClearingPlan(board, line.get()));
      }
    }
    return Optional.empty();
  }

  ClearingPlan built() {
    return switch (rule) {
      case ANY -> grown();
      case TWO_BENDS -> relabelled();
    };
  }

  /**
   * Clears a board of one kind at random, and gives each move a pair. That never gets stuck: the
   * ring joins the top animals of any two columns, and a single column's animals see each other.
   */
  private ClearingPlan relabelled() {
    List<Cell> cells = dice.shuffled(blank.cells()).subList(0, 2 * pairs.size());
    Reachability alike = Reachability.of(blank.with(cells, Animal.LION), rule);
    List<Move> line = RandomPlayout.clear(alike, 1, dice).orElseThrow();
    Iterator<Animal> order = dice.shuffled(pairs).iterator();
    Board<Animal> board = blank;
    for (Move pair : line) {
      board = board.with(pair.cells(), order.next());
    }
    return new ClearingPlan(Reachability.of(board, rule), line);
  }

  /**
   * Grows one empty region, by two random cells of its border at a time, and puts a pair in those.
   * No single cell cuts a board in two, so the border has two cells for as long as the board has.
   */
  private ClearingPlan grown() {
    Cell first = dice.pick(blank.cells());
    Set<Cell> seen = new HashSet<>(List.of(first));
    List<Cell> border = new ArrayList<>();
    widen(border, first, seen);
    boolean firstStaysEmpty = blank.width() * blank.height() % 2 == 1;
    Board<Animal> board = blank;
    List<Move> line = new ArrayList<>();
    for (Animal animal : dice.shuffled(pairs)) {
      Cell one = line.isEmpty() && !firstStaysEmpty ? first : draw(border);
      Move pair = Move.of(one, draw(border));
      pair.cells().forEach(cell -> widen(border, cell, seen));
      board = board.with(pair.cells(), animal);
      line.add(pair);
    }
    return new ClearingPlan(Reachability.of(board, rule), line);
  }

  private void widen(List<Cell> border, Cell emptied, Set<Cell> seen) {
    for (Cell next : blank.neighbours(emptied, Direction.SIDES)) {
      if (seen.add(next)) {
        border.add(next);
      }
    }
  }

  private Cell draw(List<Cell> border) {
    return border.remove(dice.nextInt(border.size()));
  }
}
