package org.gridhall.samegame.dealer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Dice;

/** Deals full boards that have a move, and at least two tiles of every kind. */
public final class Dealer {
  /** Where so many shuffles in a row cannot be cleared, hardly any can. */
  private static final int SHUFFLES = 30;

  /** With more kinds, a shuffle is too seldom cleared to be worth the search. */
  private static final int MOST_KINDS_TO_SHUFFLE = 7;

  private final int width;
  private final int height;
  private final int kinds;
  private final Dice dice;

  /** Makes a dealer for sides of 2 or more, and 2 to 26 kinds but at most half the cells. */
  public Dealer(int width, int height, int kinds, Dice dice) {
    this.width = width;
    this.height = height;
    this.kinds = kinds;
    this.dice = dice;
  }

  /** Returns a shuffled board. */
  public Stacks random() {
    List<Integer> tiles = new ArrayList<>();
    for (int tile = 0; tile < width * height; tile++) {
      tiles.add(tile < 2 * kinds ? tile / 2 : dice.nextInt(kinds));
    }
    Stacks stacks;
    do {
      stacks = Stacks.full(dice.shuffled(tiles), height);
    } while (stacks.loners() == tiles.size());
    return stacks;
  }

  /**
   * Returns a shuffled board that a search has cleared, or else one built backwards. The search
   * succeeds with two or three kinds, the builder with more, and they take turns until one does.
   *
   * @param checkCancelled is run between attempts, and may throw
   */
  public ClearableBoard clearable(Runnable checkCancelled) {
    Optional<ClearableBoard> found = Optional.empty();
    while (found.isEmpty()) {
      checkCancelled.run();
      found = provedShuffle().or(() -> new BackwardBuilder(width, height, kinds, dice).build());
    }
    return found.get();
  }

  private Optional<ClearableBoard> provedShuffle() {
    if (kinds > MOST_KINDS_TO_SHUFFLE) {
      return Optional.empty();
    }
    ClearingSearch search = new ClearingSearch(dice);
    Optional<ClearableBoard> found = Optional.empty();
    for (int tried = 0; tried < SHUFFLES && found.isEmpty() && !search.isSpent(); tried++) {
      found = search.prove(random());
    }
    return found;
  }
}
