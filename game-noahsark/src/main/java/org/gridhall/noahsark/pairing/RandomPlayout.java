package org.gridhall.noahsark.pairing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;

/** Takes pairs at random, which clears most boards that can be cleared. */
final class RandomPlayout {
  private RandomPlayout() {}

  /** Plays up to so many games, and returns the moves of the first that clears the board. */
  static Optional<List<Move>> clear(Reachability start, int games, Dice dice) {
    for (int game = 0; game < games; game++) {
      List<Move> line = play(start, dice);
      if (2 * line.size() == start.count()) {
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  private static List<Move> play(Reachability start, Dice dice) {
    List<Move> line = new ArrayList<>();
    Reachability state = start;
    for (List<Move> round = round(state, dice); !round.isEmpty(); round = round(state, dice)) {
      line.addAll(round);
      List<Cell> gone = round.stream().flatMap(move -> move.cells().stream()).toList();
      state = state.without(gone);
    }
    return line;
  }

  /** Taking a pair never closes a path, so one look at the board serves a whole round of pairs. */
  private static List<Move> round(Reachability state, Dice dice) {
    List<Move> round = new ArrayList<>();
    BitSet taken = new BitSet();
    for (int animal : dice.shuffled(state.animals().boxed().toList())) {
      if (taken.get(animal)) {
        continue;
      }
      BitSet partners = state.partners(animal);
      partners.andNot(taken);
      if (!partners.isEmpty()) {
        int[] choice = partners.stream().toArray();
        int partner = choice[dice.nextInt(choice.length)];
        taken.set(animal);
        taken.set(partner);
        round.add(state.move(animal, partner));
      }
    }
    return round;
  }
}
