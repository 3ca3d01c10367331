package org.gridhall.noahsark.pairing;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Stream;
import org.gridhall.core.Move;
import org.jspecify.annotations.Nullable;

/** The legal pairs, counted but not stored: the largest board can have millions. */
final class Pairs extends AbstractList<Move> implements RandomAccess {
  private final Reachability reachability;

  /** Made when first needed, since the host only streams the pairs after a click. */
  private volatile @Nullable Index index;

  /** Where each animal's pairs are in the list. */
  private static final class Index {
    /** The animals that have a partner later in reading order. */
    private final int[] leaders;

    /** Where each leader's pairs begin in the list, and last the list's size. */
    private final int[] offsets;

    Index(Reachability reachability) {
      int[] animals = reachability.exposed().toArray();
      int[] starts = new int[animals.length + 1];
      int count = 0;
      for (int animal : animals) {
        int pairs = laterPartners(reachability, animal).cardinality();
        if (pairs > 0) {
          animals[count] = animal;
          starts[count + 1] = starts[count] + pairs;
          count++;
        }
      }
      this.leaders = Arrays.copyOf(animals, count);
      this.offsets = Arrays.copyOf(starts, count + 1);
    }
  }

  Pairs(Reachability reachability) {
    this.reachability = reachability;
  }

  @Override
  public boolean isEmpty() {
    return !reachability.hasPair();
  }

  @Override
  public int size() {
    Index known = index();
    return known.offsets[known.leaders.length];
  }

  @Override
  public Move get(int position) {
    Index known = index();
    int found = Arrays.binarySearch(known.offsets, Objects.checkIndex(position, size()));
    int place = found >= 0 ? found : -found - 2;
    BitSet partners = laterPartners(reachability, known.leaders[place]);
    int partner = partners.nextSetBit(0);
    for (int skipped = known.offsets[place]; skipped < position; skipped++) {
      partner = partners.nextSetBit(partner + 1);
    }
    return reachability.move(known.leaders[place], partner);
  }

  /** Finds each leader's partners once, where {@link #get} would for every pair. */
  @Override
  public Stream<Move> stream() {
    return reachability
        .exposed()
        .boxed()
        .flatMap(
            leader ->
                laterPartners(reachability, leader).stream()
                    .mapToObj(partner -> reachability.move(leader, partner)));
  }

  private Index index() {
    Index known = index;
    if (known == null) {
      known = new Index(reachability);
      index = known;
    }
    return known;
  }

  private static BitSet laterPartners(Reachability reachability, int animal) {
    BitSet partners = reachability.partners(animal);
    partners.clear(0, animal);
    return partners;
  }
}
