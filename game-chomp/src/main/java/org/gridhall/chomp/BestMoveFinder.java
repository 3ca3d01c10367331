package org.gridhall.chomp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridhall.chomp.Advice.Result;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Level;
import org.gridhall.core.Phrase;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best bite: into a {@link LostFamily}, else by the sieve, else as {@code hard} would.
 */
final class BestMoveFinder {
  /** How many of the smallest bites are compared in a lost position. */
  private static final int DEFENCES = 24;

  private static final LimitedPlayer HARD = LimitedPlayer.at(Level.HARD);

  private @Nullable Sieve lastSieve;

  /**
   * What a bite in a lost position leaves to the opponent. The best has a refutation that is not
   * well known, and then the smallest share of winning replies.
   */
  private record Defence(Cell bite, boolean wellKnown, int wins, int replies) {
    static final Comparator<Defence> HARDEST_FIRST =
        Comparator.comparing(Defence::wellKnown)
            .thenComparingDouble(defence -> (double) defence.wins / defence.replies);
  }

  /** Advises on a shape that has at least the poison. */
  Advice advise(Staircase shape, Budget budget) {
    if (shape.tiles() == 1) {
      Phrase reason = Messages.get("hint.onlyPoison");
      return new Advice(Bar.CORNER, Result.LOST, reason, List.of());
    }
    return LostFamily.nameOf(shape)
        .map(family -> lostInFamily(family, budget.dice().pick(shape.singleTileBites())))
        .or(() -> intoFamily(shape))
        .or(() -> sieveFor(shape).flatMap(sieve -> bySieve(shape, sieve, budget)))
        .orElseGet(() -> guess(shape, budget));
  }

  /** Returns whether the side to move has a win that {@code hard} knows by heart. */
  static boolean hasSimpleWin(Staircase shape) {
    return HARD.knownWin(shape).isPresent();
  }

  private static Advice lostInFamily(Phrase family, Cell bite) {
    return new Advice(bite, Result.LOST, Messages.get("hint.doomed", family, bite), List.of());
  }

  private static Optional<Advice> intoFamily(Staircase shape) {
    for (LostFamily family : LostFamily.values()) {
      Optional<Cell> bite = family.bite(shape);
      if (bite.isPresent()) {
        Staircase left = shape.after(bite.get());
        Phrase reason =
            left.tiles() == 1
                ? Messages.get("hint.leavesPoison", bite.get())
                : Phrase.sentences(
                    Messages.get("hint.leavesFamily", bite.get(), family.description()),
                    family.followUp());
        return Optional.of(new Advice(bite.get(), Result.WON, reason, left.singleTileBites()));
      }
    }
    return Optional.empty();
  }

  /** Returns a sieve that a shape fits in, unless that would be too large. */
  Optional<Sieve> sieveFor(Staircase shape) {
    StaircaseIndex ranks = new StaircaseIndex(shape);
    if (ranks.size() > StaircaseIndex.LIMIT) {
      return Optional.empty();
    }
    if (lastSieve == null || lastSieve.distanceTo(shape) > ranks.size()) {
      lastSieve = new Sieve(ranks);
    }
    return Optional.of(lastSieve);
  }

  private static Optional<Advice> bySieve(Staircase shape, Sieve sieve, Budget budget) {
    sieve.settle(shape, budget);
    if (sieve.isLost(shape)) {
      return Optional.of(defend(shape, sieve, budget));
    }
    List<Cell> wins = winningBites(shape, sieve);
    if (wins.isEmpty()) {
      return Optional.empty();
    }
    boolean only = wins.size() == 1 && sieve.distanceTo(shape) == 0;
    return Optional.of(winWithExample(shape, budget.dice().pick(wins), only));
  }

  /**
   * Shows the smallest reply that can be answered into a family. Leaving one row is always such.
   */
  private static Advice winWithExample(Staircase shape, Cell bite, boolean only) {
    Staircase left = shape.after(bite);
    Cell reply =
        left.bites().stream()
            .filter(each -> LostFamily.anyBite(left.after(each)).isPresent())
            .max(Comparator.comparingInt(each -> left.after(each).tiles()))
            .orElseThrow();
    Cell answer = LostFamily.anyBite(left.after(reply)).orElseThrow();
    Phrase reason =
        Phrase.sentences(
            Messages.get(only ? "hint.onlyWin" : "hint.wins", bite),
            Messages.get(
                "hint.example",
                reply,
                answer,
                LostFamily.nameOf(left.after(reply).after(answer)).orElseThrow()));
    return new Advice(bite, Result.WON, reason, List.of(reply, answer));
  }

  private static Advice defend(Staircase shape, Sieve sieve, Budget budget) {
    List<Cell> bites = new ArrayList<>(budget.dice().shuffled(shape.bites()));
    bites.sort(Comparator.comparingInt(bite -> -shape.after(bite).tiles()));
    List<Defence> defences = new ArrayList<>();
    for (Cell bite : bites.subList(0, Math.min(DEFENCES, bites.size()))) {
      Staircase left = shape.after(bite);
      defences.add(
          new Defence(bite, hasSimpleWin(left), winningBites(left, sieve).size(), left.tiles()));
      if (budget.isSpent()) {
        break;
      }
    }
    Defence best = Collections.min(defences, Defence.HARDEST_FIRST);
    Phrase reason =
        Phrase.sentences(
            Messages.get("lost"),
            Messages.get("hint.defence", best.bite(), best.replies(), best.wins()));
    return new Advice(best.bite(), Result.LOST, reason, List.of());
  }

  private static Advice guess(Staircase shape, Budget budget) {
    Dice dice = budget.dice();
    Optional<Cell> safe = HARD.safeBite(shape, dice);
    Cell bite = safe.orElseGet(() -> dice.pick(shape.singleTileBites()));
    Phrase reason = Messages.get(safe.isPresent() ? "hint.guessSafe" : "hint.guessSmall", bite);
    return new Advice(bite, Result.UNKNOWN, reason, List.of());
  }

  private static List<Cell> winningBites(Staircase shape, Sieve sieve) {
    return shape.bites().stream().filter(bite -> sieve.isLost(shape.after(bite))).toList();
  }
}
