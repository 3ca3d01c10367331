package org.gridhall.samegame.dealer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Dice;

/**
 * Looks for a way to clear boards, within one allowance of steps for them all. A large board is
 * thinned by random moves; then a beam search keeps the boards with the fewest lone tiles.
 */
final class ClearingSearch {
  /** A step is one tile of one board looked at. This many search some 30 boards of 15 by 15. */
  private static final long STEPS = 100_000_000;

  /** Random moves clear a large board soon or never, so they get a small share of the steps. */
  private static final int COST_OF_THINNING = 8;

  private static final int MOST_TILES_FOR_THE_BEAM = 250;
  private static final int BEAM_WIDTH = 12;

  private record Line(Stacks stacks, int loners, List<Spot> moves) {
    Line then(List<Spot> group) {
      Stacks next = stacks.without(group);
      List<Spot> longer = new ArrayList<>(moves.size() + 1);
      longer.addAll(moves);
      longer.add(group.get(0));
      return new Line(next, next.loners(), longer);
    }
  }

  private final Dice dice;
  private long stepsLeft = STEPS;

  ClearingSearch(Dice dice) {
    this.dice = dice;
  }

  boolean isSpent() {
    return stepsLeft <= 0;
  }

  Optional<ClearableBoard> prove(Stacks start) {
    List<Line> beam = List.of(new Line(start, start.loners(), List.of()));
    while (!beam.isEmpty() && !isSpent()) {
      List<Line> next = new ArrayList<>();
      beam.forEach(line -> next.addAll(continuations(line)));
      for (Line line : next) {
        if (line.stacks().tiles() == 0) {
          return Optional.of(new ClearableBoard(start, line.moves()));
        }
      }
      beam = mostPromising(next);
    }
    return Optional.empty();
  }

  private List<Line> continuations(Line line) {
    List<List<Spot>> groups = line.stacks().groups();
    int tiles = line.stacks().tiles();
    if (tiles > MOST_TILES_FOR_THE_BEAM && !groups.isEmpty()) {
      stepsLeft -= (long) tiles * COST_OF_THINNING;
      return List.of(line.then(dice.pick(groups)));
    }
    stepsLeft -= (long) tiles * (1 + groups.size());
    return groups.stream().map(line::then).toList();
  }

  private static List<Line> mostPromising(List<Line> lines) {
    lines.sort(Comparator.comparingInt(Line::loners));
    Set<Stacks> seen = new HashSet<>();
    List<Line> best = new ArrayList<>();
    for (Line line : lines) {
      if (best.size() < BEAM_WIDTH && !line.stacks().hasLastOfAKind() && seen.add(line.stacks())) {
        best.add(line);
      }
    }
    return best;
  }
}
