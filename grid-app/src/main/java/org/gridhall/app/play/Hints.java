package org.gridhall.app.play;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.gridhall.app.board.Remark;
import org.gridhall.app.session.Help;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.review.HintRequest;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** One person's hint for the present position: asked for, being worked out, or on show. */
final class Hints<S> {
  private final Turns<S> turns;
  private Scheduler.@Nullable Job job;
  private final Queue<Hint> steps = new ArrayDeque<>();
  private @Nullable Move move;
  private @Nullable Remark remark;

  Hints(Turns<S> turns) {
    this.turns = turns;
  }

  /**
   * Goes one step on: asks for a hint, gives up one that is being worked out, or tells more.
   *
   * @param inSteps whether to begin with the hint's steps, which is for a person who wants to find
   *     it
   * @return the move to play, once all has been told
   */
  Optional<Move> advance(boolean inSteps) {
    if (hasMore()) {
      show(steps.remove());
      return Optional.empty();
    }
    Optional<Move> advised = move();
    boolean wasWorking = isWorking();
    clear();
    if (advised.isEmpty() && !wasWorking) {
      ask(inSteps);
    }
    return advised;
  }

  void clear() {
    if (job != null) {
      job.cancel();
    }
    job = null;
    steps.clear();
    move = null;
    remark = null;
  }

  boolean isWorking() {
    return job != null;
  }

  Optional<Move> move() {
    return Optional.ofNullable(move);
  }

  Optional<Remark> remark() {
    return Optional.ofNullable(remark);
  }

  boolean hasMore() {
    return !steps.isEmpty();
  }

  private void ask(boolean inSteps) {
    job =
        turns.consult(
            Coach.HINT_TIME,
            HintRequest.detached(turns.table())::answer,
            answer ->
                answer.ifPresentOrElse(
                    hint -> begin(hint, inSteps), () -> explain(Text.of("play.noHint"))),
            failure -> explain(Faults.explain(failure)));
  }

  private void begin(Hint hint, boolean inSteps) {
    steps.addAll(inSteps ? hint.steps() : List.of());
    steps.add(hint);
    show(steps.remove());
  }

  private void show(Hint hint) {
    job = null;
    move = hint.move().orElse(null);
    Text text = Text.of(hint.phrase());
    Notice notice =
        move == null ? Notice.of(Notice.Kind.HINT, text) : Notice.ofMove(text, hint.isCertain());
    remark = new Remark(notice, hint.cells());
    turns.session().mark(Help.HINT);
  }

  /** Being told that there is no hint is no help. */
  private void explain(Text why) {
    job = null;
    remark = new Remark(Notice.of(Notice.Kind.HINT, why), List.of());
  }
}
