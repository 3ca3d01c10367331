package org.gridhall.app.study;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Judgement;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.review.Reviewer;
import org.gridhall.engine.table.PlayedLine;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts on a game's moves, which fill in as they come. A move is known by its place from 1.
 */
final class Review<S> {
  /** Quick verdicts are handed over together, so that a long game does not flood the screen. */
  private static final Duration BATCH = Duration.ofMillis(80);

  private final List<RecordedMove> moves;
  private final Reviewer<S> reviewer;
  private final Scheduler scheduler;
  private final Map<Integer, Optional<Judgement>> judged = new HashMap<>();
  private final NavigableSet<Integer> faults = new TreeSet<>();
  private Scheduler.@Nullable Job job;
  private Text failure = Text.EMPTY;

  /** Begins to judge. */
  Review(PlayedLine<S> line, Scheduler scheduler) {
    this.moves = line.moves();
    this.reviewer = new Reviewer<>(line, Reviewer.USUAL_TIME);
    this.scheduler = scheduler;
    judgeOn();
  }

  static boolean isFault(Judgement judgement) {
    return judgement.verdict() == Judgement.Verdict.MISTAKE
        || judgement.verdict() == Judgement.Verdict.BLUNDER;
  }

  static boolean isNotable(Judgement judgement) {
    return isFault(judgement) || judgement.verdict() == Judgement.Verdict.GUESS;
  }

  int length() {
    return moves.size();
  }

  int seatOf(int move) {
    return moves.get(move - 1).seat();
  }

  void toggleJudging() {
    if (job == null) {
      judgeOn();
    } else {
      stop();
    }
  }

  boolean isJudging() {
    return job != null;
  }

  boolean isComplete() {
    return judged.size() == moves.size();
  }

  Text failure() {
    return failure;
  }

  /** Returns how many moves have been looked at. */
  int progress() {
    return judged.size();
  }

  boolean hasVerdicts() {
    return judged.values().stream().anyMatch(Optional::isPresent);
  }

  /** Returns the verdict on a move; empty if there is none, or none yet. */
  Optional<Judgement> on(int move) {
    return judged.getOrDefault(move, Optional.empty());
  }

  long count(int seat, Judgement.Verdict verdict) {
    return IntStream.rangeClosed(1, moves.size())
        .filter(
            move ->
                seatOf(move) == seat
                    && on(move).filter(found -> found.verdict() == verdict).isPresent())
        .count();
  }

  /** Returns the mistakes and blunders. */
  NavigableSet<Integer> faults() {
    return Collections.unmodifiableNavigableSet(faults);
  }

  void close() {
    stop();
    scheduler.dispose(reviewer::close);
  }

  private void stop() {
    if (job != null) {
      job.cancel();
      job = null;
    }
  }

  private void judgeOn() {
    failure = Text.EMPTY;
    int from = judged.size();
    job =
        isComplete()
            ? null
            : scheduler.run(
                cancelled -> batch(from, cancelled),
                batch -> {
                  batch.forEach(this::take);
                  judgeOn();
                },
                cause -> {
                  failure = Faults.explain(cause);
                  job = null;
                });
  }

  private void take(Reviewer.Judged move) {
    judged.put(move.index() + 1, move.judgement());
    move.judgement().filter(Review::isFault).ifPresent(fault -> faults.add(move.index() + 1));
  }

  private List<Reviewer.Judged> batch(int from, BooleanSupplier cancelled) {
    long end = System.nanoTime() + BATCH.toNanos();
    List<Reviewer.Judged> batch = new ArrayList<>();
    do {
      batch.add(reviewer.judgeAfter(from + batch.size(), cancelled));
    } while (from + batch.size() < moves.size()
        && System.nanoTime() - end < 0
        && !cancelled.getAsBoolean());
    return batch;
  }
}
