package org.gridhall.noahsark;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.Reachability;

/**
 * The state of a game: the animals that still wait, and those that have gone aboard.
 *
 * @param dealt how many of each kind there were at the start
 */
public record Position(Reachability waiting, List<Integer> dealt, int pairsAboard) {
  private static final int POINTS_PER_PAIR = 10;

  /** Returns a game with nobody aboard. */
  public static Position of(Reachability waiting) {
    return new Position(waiting, Animal.KINDS.stream().map(waiting::count).toList(), 0);
  }

  /** Returns where the waiting animals stand. */
  public Board<Animal> board() {
    return waiting.board();
  }

  Position after(Move pair) {
    return new Position(waiting.without(pair.cells()), dealt, pairsAboard + 1);
  }

  /** Returns the kinds that were dealt at least a pair. */
  List<Animal> kinds() {
    return Animal.KINDS.stream().filter(kind -> pairsDealt(kind) > 0).toList();
  }

  int pairsDealt(Animal kind) {
    return dealt.get(kind.ordinal()) / 2;
  }

  int pairsAboard(Animal kind) {
    return (dealt.get(kind.ordinal()) - waiting.count(kind)) / 2;
  }

  /** Returns whether play has cleared the board, which is not so of one that was set up empty. */
  boolean isCleared() {
    return waiting.count() == 0 && pairsAboard > 0;
  }

  /** Returns the score after so many more pairs, without the time bonus, which the host adds. */
  int scoreAfter(int morePairs) {
    return POINTS_PER_PAIR * (pairsAboard + morePairs);
  }
}
