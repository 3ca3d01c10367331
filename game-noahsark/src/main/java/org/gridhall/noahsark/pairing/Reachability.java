package org.gridhall.noahsark.pairing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;
import org.jspecify.annotations.Nullable;

/**
 * A board, and which of its animals can reach each other under a rule. It is an immutable value,
 * and taking a pair updates only what that changes. Sets of cells are bits in reading order.
 */
public final class Reachability {
  private final Board<Animal> board;
  private final PathRule rule;
  private final Paths paths;
  private final BitSet[] byKind;

  /** The animals beside an open cell or a like animal. No other can have a partner. */
  private final BitSet exposed;

  private final int count;

  private Reachability(
      Board<Animal> board, PathRule rule, Paths paths, BitSet[] byKind, BitSet exposed, int count) {
    this.board = board;
    this.rule = rule;
    this.paths = paths;
    this.byKind = byKind;
    this.exposed = exposed;
    this.count = count;
  }

  /** Works out the paths of a whole board. */
  public static Reachability of(Board<Animal> board, PathRule rule) {
    Paths full =
        switch (rule) {
          case ANY -> new AnyPaths(board.width(), board.height());
          case TWO_BENDS -> new TwoBendPaths(board.width(), board.height());
        };
    Paths paths = full.without(board.cells(Animal.EMPTY::equals));
    BitSet[] byKind = new BitSet[Animal.KINDS.size()];
    Arrays.setAll(byKind, kind -> new BitSet());
    BitSet exposed = new BitSet();
    List<Cell> animals = board.cells(Animal::isPresent);
    for (Cell cell : animals) {
      int index = index(board, cell);
      byKind[board.at(cell).ordinal()].set(index);
      for (Direction side : Direction.SIDES) {
        if (paths.isOpen(cell.step(side)) || board.holds(cell.step(side), board.at(cell))) {
          exposed.set(index);
        }
      }
    }
    return new Reachability(board, rule, paths, byKind, exposed, animals.size());
  }

  /** Returns the board without the animals on some cells. */
  public Reachability without(List<Cell> gone) {
    Board<Animal> rest = board.with(gone, Animal.EMPTY);
    BitSet[] restByKind = byKind.clone();
    BitSet restExposed = copy(exposed);
    for (Cell cell : gone) {
      int kind = board.at(cell).ordinal();
      restByKind[kind] = copy(restByKind[kind]);
      restByKind[kind].clear(index(board, cell));
      restExposed.clear(index(board, cell));
      for (Cell next : rest.neighbours(cell, Direction.SIDES)) {
        restExposed.set(index(board, next), rest.at(next).isPresent());
      }
    }
    return new Reachability(
        rest, rule, paths.without(gone), restByKind, restExposed, count - gone.size());
  }

  /** Returns where the animals stand. */
  public Board<Animal> board() {
    return board;
  }

  /** Returns the rule for paths. */
  public PathRule rule() {
    return rule;
  }

  /** Returns how many animals there are. */
  public int count() {
    return count;
  }

  /** Returns how many animals there are of a kind. */
  public int count(Animal kind) {
    return byKind[kind.ordinal()].cardinality();
  }

  /** Returns whether any pair can be taken. */
  public boolean hasPair() {
    int index = exposed.nextSetBit(0);
    while (index >= 0 && partners(index).isEmpty()) {
      index = exposed.nextSetBit(index + 1);
    }
    return index >= 0;
  }

  /** Returns each pair once, in reading order. A move is made only when it is asked for. */
  public List<Move> pairs() {
    return new Pairs(this);
  }

  /** Returns the pairs that one cell is part of, with that cell first. */
  public List<Move> pairsFrom(Cell cell) {
    return partners(index(board, cell)).stream()
        .mapToObj(partner -> Move.of(List.of(cell, cell(partner))))
        .toList();
  }

  /** Returns whether two cells hold a pair that can be taken. */
  public boolean joins(Move pair) {
    return partners(index(board, pair.cell())).get(index(board, pair.lastCell()));
  }

  /** Returns a shortest path for a legal move, both ends included. It may leave the board. */
  public List<Cell> route(Move pair) {
    return paths.route(pair.cell(), pair.lastCell());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reachability that && rule == that.rule && board.equals(that.board);
  }

  @Override
  public int hashCode() {
    return 31 * board.hashCode() + rule.ordinal();
  }

  @Override
  public String toString() {
    return board + " " + rule;
  }

  IntStream animals() {
    return IntStream.range(0, board.width() * board.height())
        .filter(index -> at(index).isPresent());
  }

  /** Returns the animals that may have a partner. */
  IntStream exposed() {
    return exposed.stream();
  }

  /** Returns a new set of the like animals that an animal can reach. */
  BitSet partners(int index) {
    return exposed.get(index) ? inReach(index, at(index)) : new BitSet();
  }

  /** Returns a new set of the animals of a kind that a path leads to from a cell, empty or not. */
  BitSet inReach(int index, Animal kind) {
    BitSet reach = paths.reach(cell(index));
    reach.and(byKind[kind.ordinal()]);
    reach.clear(index);
    return reach;
  }

  Move move(int from, int to) {
    return Move.of(List.of(cell(from), cell(to)));
  }

  Cell cell(int index) {
    return new Cell(index % board.width(), index / board.width());
  }

  Animal at(int index) {
    return board.at(index % board.width(), index / board.width());
  }

  private static int index(Board<Animal> board, Cell cell) {
    return cell.row() * board.width() + cell.column();
  }

  /** {@link BitSet#clone} may write to the original, which other threads read. */
  private static BitSet copy(BitSet cells) {
    BitSet copy = new BitSet();
    copy.or(cells);
    return copy;
  }
}
