package org.gridhall.noahsark.pairing;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Stream;
import org.gridhall.core.Move;

/** The legal pairs, counted but not stored: the largest board can have millions. */
final class Pairs extends AbstractList<Move> implements RandomAccess {
  private final Reachability links;

  /** The animals that have a partner later in reading order. */
  private final int[] leaders;

  /** Where each leader's pairs begin in the list, and last the list's size. */
  private final int[] offsets;

  Pairs(Reachability links) {
    this.links = links;
    int[] animals = links.exposed().toArray();
    int[] starts = new int[animals.length + 1];
    int count = 0;
    for (int animal : animals) {
      int pairs = laterPartners(links, animal).cardinality();
      if (pairs > 0) {
        animals[count] = animal;
        starts[count + 1] = starts[count] + pairs;
        count++;
      }
    }
    this.leaders = Arrays.copyOf(animals, count);
    this.offsets = Arrays.copyOf(starts, count + 1);
  }

  @Override
  public int size() {
    return offsets[leaders.length];
  }

  @Override
  public Move get(int index) {
    int found = Arrays.binarySearch(offsets, Objects.checkIndex(index, size()));
    int place = found >= 0 ? found : -found - 2;
    BitSet partners = laterPartners(links, leaders[place]);
    int partner = partners.nextSetBit(0);
    for (int skipped = offsets[place]; skipped < index; skipped++) {
      partner = partners.nextSetBit(partner + 1);
    }
    return links.move(leaders[place], partner);
  }

  /** Finds each leader's partners once, where {@link #get} would for every pair. */
  @Override
  public Stream<Move> stream() {
    return Arrays.stream(leaders)
        .boxed()
        .flatMap(
            leader ->
                laterPartners(links, leader).stream()
                    .mapToObj(partner -> links.move(leader, partner)));
  }

  private static BitSet laterPartners(Reachability links, int animal) {
    BitSet partners = links.partners(animal);
    partners.clear(0, animal);
    return partners;
  }
}
