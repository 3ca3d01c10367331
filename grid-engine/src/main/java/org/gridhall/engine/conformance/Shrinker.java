package org.gridhall.engine.conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;

/**
 * Looks for fewer moves that lead from the same deal to the same violation: by leaving moves out,
 * and by short random games, since leaving one out often spoils the rest.
 */
final class Shrinker<S> {
  private static final int RANDOM_GAMES = 100;
  private static final Duration MOST_TIME = Duration.ofSeconds(3);

  private final Game<S> game;
  private final Consumer<Playout<S>> check;
  private final long deadline = System.nanoTime() + MOST_TIME.toNanos();
  private Violation shortest;
  private MoveSequence sequence;

  private Shrinker(
      Game<S> game, Consumer<Playout<S>> check, Violation violation, MoveSequence sequence) {
    this.game = game;
    this.check = check;
    this.shortest = violation;
    this.sequence = sequence;
  }

  static <S> Violation shorten(Violation violation, Game<S> game, Consumer<Playout<S>> check) {
    return violation
        .sequence()
        .map(sequence -> new Shrinker<>(game, check, violation, sequence).search())
        .orElse(violation);
  }

  private Violation search() {
    leaveMovesOut();
    for (int number = 0; number < RANDOM_GAMES && mayGoOn(); number++) {
      Dice dice = Dice.seeded(number);
      if (improves(legal -> Optional.of(Playout.pick(legal, dice)))) {
        leaveMovesOut();
      }
    }
    return shortest;
  }

  /** Drops runs of moves, long ones first. A run of two keeps each seat's later moves its own. */
  private void leaveMovesOut() {
    for (int run = Integer.highestOneBit(sequence.moves().size()); run > 0; run /= 2) {
      int from = 0;
      while (from + run <= sequence.moves().size() && mayGoOn()) {
        List<Move> rest = new ArrayList<>(sequence.moves());
        rest.subList(from, from + run).clear();
        if (!improves(following(rest))) {
          from += Math.max(1, run / 2);
        }
      }
    }
  }

  /** Plays these moves, and skips any that is no longer legal. */
  private static Playout.Player following(List<Move> moves) {
    Iterator<Move> script = moves.iterator();
    return legal -> {
      while (script.hasNext()) {
        Move move = script.next();
        if (legal.contains(move)) {
          return Optional.of(move);
        }
      }
      return Optional.empty();
    };
  }

  private boolean improves(Playout.Player player) {
    int fewer = sequence.moves().size() - 1;
    try {
      Violation.runAt(
          CheckLocation.of(() -> sequence.settings().describe(sequence.seed())),
          () ->
              GamePosition.first(game, sequence.settings(), sequence.seed())
                  .ifPresent(first -> check.accept(Playout.play(first, player, fewer))));
      return false;
    } catch (Violation violation) {
      Optional<MoveSequence> shorter =
          violation
              .sequence()
              .filter(found -> found.moves().size() <= fewer && violation.isLike(shortest));
      if (shorter.isPresent()) {
        shortest = violation;
        sequence = shorter.get();
      }
      return shorter.isPresent();
    }
  }

  private boolean mayGoOn() {
    return !sequence.moves().isEmpty() && System.nanoTime() - deadline < 0;
  }
}
