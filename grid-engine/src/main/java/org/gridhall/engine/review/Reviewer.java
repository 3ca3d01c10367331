package org.gridhall.engine.review;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gridhall.core.Judgement;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.PlayedLine;
import org.jspecify.annotations.Nullable;

/** Judges a game's moves, and shares out the time among them. Never on the window's thread. */
public final class Reviewer<S> implements AutoCloseable {
  /** What a whole game gets, unless it is so long that each move is down to the least. */
  public static final Duration USUAL_TIME = Duration.ofSeconds(12);

  private static final Duration LEAST_PER_MOVE = Duration.ofMillis(50);

  /** The index of a move, and its verdict if one could be found. */
  public record Judged(int index, Optional<Judgement> judgement) {}

  private final PlayedLine<S> line;
  private final Coach<S> coach;
  private final Duration mostPerMove;
  private Duration left;

  /** Asked once: the order must hold even if the advisor is given up half way. */
  private @Nullable Boolean backward;

  public Reviewer(PlayedLine<S> line, Duration time) {
    this.line = line;
    this.coach = new Coach<>(line.start().game());
    this.left = time;
    this.mostPerMove = time.dividedBy(USUAL_TIME.dividedBy(Coach.HINT_TIME));
  }

  /** Judges the move whose turn it is after so many others, in the order that the game wants. */
  public synchronized Judged judgeAfter(int done, BooleanSupplier cancelled) {
    if (backward == null) {
      backward = coach.reviewsBackward();
    }
    int waiting = line.moves().size() - done;
    int index = backward ? waiting - 1 : done;
    return new Judged(index, judge(index, left.dividedBy(waiting), cancelled));
  }

  private Optional<Judgement> judge(int index, Duration share, BooleanSupplier cancelled) {
    if (index == 0 && line.moves().get(0).move().equals(line.start().firstMove())) {
      return Optional.of(Judgement.of(Judgement.Verdict.BEST, HintRequest.DEALT_FOR_IT));
    }
    Duration capped = share.compareTo(mostPerMove) > 0 ? mostPerMove : share;
    Duration time = capped.compareTo(LEAST_PER_MOVE) < 0 ? LEAST_PER_MOVE : capped;
    long began = System.nanoTime();
    try {
      return coach.judge(line.at(index), Coach.budget(time).cancelledBy(cancelled));
    } finally {
      left = left.minusNanos(System.nanoTime() - began);
    }
  }

  @Override
  public synchronized void close() {
    coach.close();
  }
}
