package org.gridhall.chomp;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Budget;

/**
 * Tells the lost staircases in an outline from the won ones, as Eratosthenes told primes: the
 * lowest rank not yet marked is lost, and every staircase one bite above it is marked as won. Only
 * the few lost ones cost any work. It can stop at any time, and go on later.
 *
 * <p>No bite raises a staircase's place in its {@link SieveLayer}. So threads take a layer each,
 * and each follows the one with the next narrower layer, a stretch of places behind.
 */
final class Sieve {
  private static final int STRETCH = 1 << 13;
  private static final long PAUSE_NANOS = 50_000;

  private final StaircaseIndex ranks;

  /** By width, from 1. The empty bar needs none: the other side has eaten the poison. */
  private final List<SieveLayer> layers;

  Sieve(StaircaseIndex ranks) {
    this.ranks = ranks;
    this.layers =
        IntStream.rangeClosed(1, ranks.outline().width())
            .mapToObj(width -> new SieveLayer(ranks, width))
            .toList();
  }

  /** Returns how many staircases remain to be sifted before a shape is settled. */
  int distanceTo(Staircase shape) {
    if (!shape.fitsIn(ranks.outline())) {
      return Integer.MAX_VALUE;
    }
    int end = place(shape) + 1;
    return layers.subList(0, shape.width()).stream()
        .mapToInt(layer -> Math.max(0, Math.min(end, layer.size()) - layer.settled()))
        .sum();
  }

  /** Settles a shape in the outline, and so all that it leads to. */
  void settle(Staircase shape) {
    siftLayers(shape, new AtomicInteger(), () -> false);
  }

  /** Works until a shape in the outline is settled, or the budget is spent. */
  void settle(Staircase shape, Budget budget) {
    AtomicInteger taken = new AtomicInteger();
    Budget worthUsing = place(shape) < STRETCH ? budget.withThreads(1) : budget;
    worthUsing.onEachThread((own, thread) -> siftLayers(shape, taken, own::isSpent));
  }

  /** Returns whether a shape in the outline is by now proven lost for the side to move. */
  boolean isLost(Staircase shape) {
    return shape.tiles() > 0 && layers.get(shape.width() - 1).isLost(place(shape));
  }

  /** Returns the shapes that are by now proven lost. */
  Stream<Staircase> lost() {
    return layers.stream().flatMap(SieveLayer::lost);
  }

  private void siftLayers(Staircase shape, AtomicInteger taken, BooleanSupplier stop) {
    int end = place(shape) + 1;
    int index = taken.getAndIncrement();
    while (index < shape.width() && sift(index, end, stop)) {
      index = taken.getAndIncrement();
    }
  }

  /** Settles a layer's places before an end; false if told to stop. */
  private boolean sift(int index, int end, BooleanSupplier stop) {
    SieveLayer layer = layers.get(index);
    int goal = Math.min(end, layer.size());
    while (layer.settled() < goal) {
      int next = Math.min(goal, layer.settled() + STRETCH);
      if (index > 0 && !await(layers.get(index - 1), next, stop)) {
        return false;
      }
      if (!layer.sift(next, layers.subList(0, index), stop)
          || (next < goal && stop.getAsBoolean())) {
        return false;
      }
    }
    return true;
  }

  private static boolean await(SieveLayer layer, int end, BooleanSupplier stop) {
    while (layer.settled() < Math.min(end, layer.size())) {
      if (stop.getAsBoolean()) {
        return false;
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    return true;
  }

  private int place(Staircase shape) {
    return ranks.rank(shape) - ranks.share(0, shape.width());
  }
}
