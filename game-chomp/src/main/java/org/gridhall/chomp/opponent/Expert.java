package org.gridhall.chomp.opponent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridhall.chomp.opponent.Advice.Verdict;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Level;
import org.jspecify.annotations.Nullable;

/** Finds the best bite: by a trick, else by the sieve, else as a practised player would. */
final class Expert {
  /** How many of the smallest bites are compared in a lost position. */
  private static final int DEFENCES = 24;

  private final Player practised = Player.at(Level.HARD);
  private @Nullable Sieve kept;

  /** What a bite in a lost position leaves to the opponent. */
  private record Defence(Cell bite, boolean wellKnown, int wins, int replies) {
    static final Comparator<Defence> HARDEST_FIRST =
        Comparator.comparing(Defence::wellKnown)
            .thenComparingDouble(defence -> (double) defence.wins / defence.replies);
  }

  /** Advises on a shape that has at least the poison. */
  Advice advise(Staircase shape, Budget budget) {
    if (shape.tiles() == 1) {
      return new Advice(new Cell(0, 0), Verdict.LOST, "Only the poison is left.");
    }
    if (Trick.dooms(shape)) {
      Cell nibble = budget.dice().pick(shape.nibbles());
      return lost(nibble, "takes just one tile, and leaves your opponent room to go wrong.");
    }
    return byTrick(shape).or(() -> bySieve(shape, budget)).orElseGet(() -> guess(shape, budget));
  }

  private static Optional<Advice> byTrick(Staircase shape) {
    for (Trick trick : Trick.values()) {
      Optional<Cell> bite = trick.bite(shape);
      if (bite.isPresent()) {
        boolean last = shape.after(bite.get()).tiles() == 1;
        String left = last ? "your opponent nothing but the poison" : trick.explanation();
        return Optional.of(won(bite.get(), "leaves " + left + "."));
      }
    }
    return Optional.empty();
  }

  private Optional<Advice> bySieve(Staircase shape, Budget budget) {
    Ranking ranking = new Ranking(shape);
    if (ranking.size() > Ranking.LIMIT) {
      return Optional.empty();
    }
    if (kept == null || kept.distanceTo(shape) > ranking.size()) {
      kept = new Sieve(ranking);
    }
    kept.settle(shape, budget::isSpent);
    if (kept.isLost(shape)) {
      return Optional.of(defend(shape, kept, budget));
    }
    List<Cell> wins = winningBites(shape, kept);
    if (wins.isEmpty()) {
      return Optional.empty();
    }
    String how =
        "wins: whatever your opponent bites next, you have an answer, until only the poison is left"
            + " for them.";
    return Optional.of(won(budget.dice().pick(wins), how));
  }

  private Advice defend(Staircase shape, Sieve sieve, Budget budget) {
    List<Cell> bites = new ArrayList<>(budget.dice().shuffled(shape.bites()));
    bites.sort(Comparator.comparingInt(bite -> -shape.after(bite).tiles()));
    List<Defence> defences = new ArrayList<>();
    for (Cell bite : bites.subList(0, Math.min(DEFENCES, bites.size()))) {
      Staircase left = shape.after(bite);
      boolean wellKnown = practised.knownWin(left).isPresent();
      defences.add(new Defence(bite, wellKnown, winningBites(left, sieve).size(), left.tiles()));
      if (budget.isSpent()) {
        break;
      }
    }
    Defence best = Collections.min(defences, Defence.HARDEST_FIRST);
    return lost(
        best.bite(),
        "makes the win hard to find: of your opponent's %s replies, only %s will do."
            .formatted(best.replies(), best.wins()));
  }

  private Advice guess(Staircase shape, Budget budget) {
    Dice dice = budget.dice();
    Optional<Cell> safe = practised.safeBite(shape, dice);
    Cell bite = safe.orElseGet(() -> dice.pick(shape.nibbles()));
    String merit = safe.isPresent() ? "gives your opponent no simple win" : "takes just one tile";
    String reason = "This bar is too large to work out in time. Biting %s %s.";
    return new Advice(bite, Verdict.UNKNOWN, reason.formatted(bite, merit));
  }

  private static List<Cell> winningBites(Staircase shape, Sieve sieve) {
    return shape.bites().stream().filter(bite -> sieve.isLost(shape.after(bite))).toList();
  }

  private static Advice won(Cell bite, String how) {
    return new Advice(bite, Verdict.WON, "Biting " + bite + " " + how);
  }

  private static Advice lost(Cell bite, String merit) {
    String reason = "Every bite loses against perfect play. Biting " + bite + " " + merit;
    return new Advice(bite, Verdict.LOST, reason);
  }
}
