package org.gridhall.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gridhall.core.Move;
import org.gridhall.core.Status;

/** Plays games out at random, and judges those that it breaks off. */
final class Playouts<S> {
  /** Random play may never end, and says little about what lies further ahead than this. */
  private static final int LONGEST = 200;

  /** Where scores are material, a few exchanges say more than a long scramble does. */
  private static final int LONGEST_FOR_MATERIAL = 8;

  /** A lead of this many usual changes of score counts as half way to a win. */
  private static final double TELLING_LEAD = 2;

  private final SearchContext<S> context;
  private final boolean makesMistakes;
  private int longest = LONGEST;
  private double usualChange = 1;

  /** A game played out, or as far as the limits allowed. */
  record Playout<S>(List<Move> moves, S last, Status end) {}

  /** Plays a first game, to learn what the scores mean. */
  Playouts(SearchContext<S> context) {
    this.context = context;
    S start = context.imagine();
    List<Status> statuses = new ArrayList<>();
    Playout<S> first = play(start, statuses::add);
    makesMistakes = !context.rules.mistakes(first.last()).isEmpty();
    if (!context.goal.isSolo()) {
      usualChange =
          IntStream.range(1, statuses.size())
              .mapToDouble(
                  ply ->
                      Math.abs(
                          lead(statuses.get(ply), context.seat)
                              - lead(statuses.get(ply - 1), context.seat)))
              .filter(change -> change > 0)
              .average()
              .orElse(1);
      // Scores that shrink are pieces taken. Those that grow, like discs, mislead until the end.
      if (total(first.end()) < total(statuses.get(0))) {
        longest = LONGEST_FOR_MATERIAL;
      }
    }
  }

  /** Returns whether random play makes mistakes, as in a logic puzzle, and so says nothing. */
  boolean makesMistakes() {
    return makesMistakes;
  }

  Playout<S> from(S state) {
    return play(state, status -> {});
  }

  /** Returns what the end of a playout is worth to a seat. */
  double worth(Status end, int seat) {
    if (context.goal.isSolo() || end.isOver()) {
      return context.goal.worth(end, seat);
    }
    double lead = lead(end, seat);
    return Goal.EVEN + Goal.EVEN * lead / (Math.abs(lead) + TELLING_LEAD * usualChange);
  }

  private Playout<S> play(S from, Consumer<Status> watcher) {
    List<Move> played = new ArrayList<>();
    S state = from;
    Status status = context.rules.status(state);
    watcher.accept(status);
    while (!Goal.hasEnded(status) && played.size() < longest && !context.budget.isSpent()) {
      Move move = context.dice.pick(context.rules.moves(state));
      played.add(move);
      state = context.rules.play(state, move);
      status = context.rules.status(state);
      watcher.accept(status);
    }
    return new Playout<>(played, state, status);
  }

  /** Returns by how much a seat's score is above the others' mean. */
  static double lead(Status status, int seat) {
    List<Integer> scores = status.scores();
    return scores.size() < 2
        ? 0
        : scores.get(seat) - (double) (total(status) - scores.get(seat)) / (scores.size() - 1);
  }

  private static long total(Status status) {
    return status.scores().stream().mapToLong(score -> score).sum();
  }
}
