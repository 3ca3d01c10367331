package org.gridhall.chomp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Solution;
import org.jspecify.annotations.Nullable;

/** Says of every bite whether it wins, as far as the families and a sieve can tell by now. */
record BiteValues(@Nullable Sieve sieve) {

  private static final int LONGEST_LINE = 8;

  /** Returns the wins first, and among equals the smallest bites. */
  List<MoveValue> of(Staircase shape) {
    return Stream.concat(shape.bites().stream(), Stream.of(Bar.CORNER))
        .sorted(Comparator.comparingInt(bite -> -shape.after(bite).tiles()))
        .map(bite -> valueOf(bite, shape.after(bite)))
        .sorted(Comparator.comparingDouble(value -> -value.value()))
        .toList();
  }

  private MoveValue valueOf(Cell bite, Staircase left) {
    boolean wins = isLost(left);
    if (!wins && left.tiles() > 0 && !isSettled(left) && LostFamily.anyBite(left).isEmpty()) {
      return MoveValue.of(List.of(Move.of(bite)), 0).withStanding(0.5).withLabel("?");
    }
    return MoveValue.of(line(bite, left, wins), wins ? 1 : -1)
        .exact()
        .withOutcome(wins ? Solution.Outcome.WIN : Solution.Outcome.LOSS)
        .withLabel(wins ? "Win" : "Loss")
        .withDepth(left.tiles() + 1);
  }

  /** The loser takes a single tile each time. Without a sieve, the line ends at the first reply. */
  private List<Move> line(Cell first, Staircase afterFirst, boolean wins) {
    List<Move> line = new ArrayList<>(List.of(Move.of(first)));
    Staircase left = afterFirst;
    for (boolean losing = wins;
        left.tiles() > 0 && line.size() < (sieve == null ? 2 : LONGEST_LINE);
        losing = !losing) {
      Optional<Cell> bite = losing ? Optional.of(left.singleTileBites().get(0)) : winningBite(left);
      if (bite.isEmpty()) {
        break;
      }
      line.add(Move.of(bite.get()));
      left = left.after(bite.get());
    }
    return line;
  }

  private Optional<Cell> winningBite(Staircase shape) {
    return LostFamily.anyBite(shape)
        .or(
            () ->
                shape.bites().stream()
                    .filter(bite -> sieve != null && sieve.isLost(shape.after(bite)))
                    .findFirst());
  }

  private boolean isLost(Staircase shape) {
    return shape.tiles() > 0
        && ((sieve != null && sieve.isLost(shape)) || LostFamily.nameOf(shape).isPresent());
  }

  private boolean isSettled(Staircase shape) {
    return sieve != null && sieve.distanceTo(shape) == 0;
  }
}
