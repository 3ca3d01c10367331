package org.gridhall.chomp;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Level;

/**
 * Plays as people do, from what they know by heart: the lost endings up to some size, and some
 * {@link LostFamily families}. It always takes a win that it knows, and otherwise tries not to
 * offer one.
 */
final class LimitedPlayer {
  private final List<LostFamily> families;
  private final List<Staircase> endings;

  private LimitedPlayer(int mostTiles, LostFamily... families) {
    this.families = List.of(families);
    // Every shape of so few tiles lies under this hyperbola.
    Staircase outline =
        Staircase.of(IntStream.rangeClosed(1, mostTiles).map(n -> mostTiles / n).toArray());
    Sieve sieve = new Sieve(new StaircaseIndex(outline));
    sieve.settle(outline);
    this.endings = sieve.lost().filter(shape -> shape.tiles() <= mostTiles).toList();
  }

  static LimitedPlayer at(Level level) {
    return switch (level) {
      case RANDOM, EASY -> new LimitedPlayer(3);
      case MEDIUM -> new LimitedPlayer(7, LostFamily.EQUAL_ARMS);
      case HARD, BEST -> new LimitedPlayer(14, LostFamily.values());
    };
  }

  Cell choose(Staircase shape, Dice dice) {
    return knownWin(shape)
        .or(() -> safeBite(shape, dice))
        .orElseGet(() -> dice.pick(shape.singleTileBites()));
  }

  /**
   * Returns a bite that offers no win which this player knows; if possible, a third of the bar at
   * most.
   */
  Optional<Cell> safeBite(Staircase shape, Dice dice) {
    Optional<Cell> greedy = Optional.empty();
    for (Cell bite : dice.shuffled(shape.bites())) {
      Staircase left = shape.after(bite);
      boolean modest = 3 * left.tiles() >= 2 * shape.tiles();
      if ((modest || greedy.isEmpty()) && knownWin(left).isEmpty()) {
        if (modest) {
          return Optional.of(bite);
        }
        greedy = Optional.of(bite);
      }
    }
    return greedy;
  }

  Optional<Cell> knownWin(Staircase shape) {
    return Stream.concat(
            families.stream().map(family -> family.bite(shape)),
            endings.stream().map(shape::biteLeaving))
        .flatMap(Optional::stream)
        .findFirst();
  }
}
