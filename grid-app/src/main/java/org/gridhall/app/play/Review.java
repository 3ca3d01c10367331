package org.gridhall.app.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Judgement;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.review.Reviewer;
import org.gridhall.engine.table.PlayedLine;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A copy of a game to step through, and the verdicts on its moves, which fill in as they come. */
final class Review<S> {
  /** Quick verdicts are handed over together, so that a long game does not flood the screen. */
  private static final Duration BATCH = Duration.ofMillis(80);

  private final Table<S> table;
  private final List<RecordedMove> moves;
  private final Reviewer<S> reviewer;
  private final Scheduler scheduler;
  private final Map<Integer, Optional<Judgement>> judged = new HashMap<>();
  private Scheduler.@Nullable Job job;
  private Text failure = Text.EMPTY;

  /** Takes a table of its own, at the game's last position, and begins to judge. */
  Review(Table<S> table, Scheduler scheduler) {
    PlayedLine<S> line = table.playedLine();
    this.table = table;
    this.moves = line.steps();
    this.reviewer = new Reviewer<>(line, Reviewer.USUAL_TIME);
    this.scheduler = scheduler;
    judgeOn();
  }

  Table<S> table() {
    return table;
  }

  List<RecordedMove> moves() {
    return moves;
  }

  /** Returns the index of the chosen move; at the end, the number of moves. */
  int index() {
    return table.played().size();
  }

  boolean isAtEnd() {
    return index() == moves.size();
  }

  void goTo(int index) {
    table.goTo(Math.max(0, Math.min(moves.size(), index)));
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

  /** Returns the verdict on the move at an index; empty if there is none, or none yet. */
  Optional<Judgement> on(int index) {
    return judged.getOrDefault(index, Optional.empty());
  }

  long count(int seat, Judgement.Verdict verdict) {
    return IntStream.range(0, moves.size())
        .filter(index -> moves.get(index).seat() == seat && has(index, verdict))
        .count();
  }

  /**
   * Returns the first mistake or blunder after the chosen move, going round to the start if need
   * be.
   */
  OptionalInt nextMistake() {
    return IntStream.concat(
            IntStream.range(index() + 1, moves.size()), IntStream.range(0, moves.size()))
        .filter(
            move -> has(move, Judgement.Verdict.MISTAKE) || has(move, Judgement.Verdict.BLUNDER))
        .findFirst();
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
                  batch.forEach(move -> judged.put(move.index(), move.judgement()));
                  judgeOn();
                },
                cause -> {
                  failure = Faults.explain(cause);
                  job = null;
                });
  }

  private boolean has(int index, Judgement.Verdict verdict) {
    return on(index).filter(judgement -> judgement.verdict() == verdict).isPresent();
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
