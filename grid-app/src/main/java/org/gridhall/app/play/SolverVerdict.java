package org.gridhall.app.play;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a game's solver says unasked: after a puzzle, its own score and what the deal took; in a
 * day's problem, that the win has gone.
 */
final class SolverVerdict<S> {
  private static final Duration TIME_FOR_A_DEAL = Duration.ofSeconds(2);

  private final Turns<S> turns;
  private Scheduler.Job work = Scheduler.Job.NONE;
  private @Nullable Solution ofDeal;
  private boolean slipped;

  SolverVerdict(Turns<S> turns) {
    this.turns = turns;
  }

  /** Follows the game to another position. */
  void update() {
    stop();
    GameSession<S> session = turns.session();
    Table<S> table = turns.table();
    slipped = false;
    if (session.isForStudy() || session.lesson().isPresent() || table.played().isEmpty()) {
      return;
    }
    if (session.isDailyProblem() && table.status().toMove().stream().anyMatch(turns::awaits)) {
      ask(
          Coach.HINT_TIME,
          table.visible(),
          found ->
              slipped = found.outcome().filter(end -> end != Solution.Outcome.WIN).isPresent());
    } else if (ofDeal == null
        && session.isSolo()
        && (hasTarget() || isWon())
        && !table.hasSecrets()) {
      ask(TIME_FOR_A_DEAL, table.start().state(), found -> ofDeal = found);
    }
  }

  void stop() {
    work.cancel();
  }

  boolean hasSlipped() {
    return slipped;
  }

  /** Returns the solver's line on this deal, where its score is something to aim at. */
  Optional<Solution> target() {
    return Optional.ofNullable(ofDeal)
        .filter(found -> hasTarget() && found.score().isPresent() && !found.line().isEmpty());
  }

  Text note() {
    return ofDeal != null && isWon() ? Text.of(ofDeal.note()) : Text.EMPTY;
  }

  private boolean isWon() {
    return turns.table().status().winner().isPresent();
  }

  /** A solver's score has no bonus for time, and so cannot be set beside one that has. */
  private boolean hasTarget() {
    Status status = turns.table().status();
    return status.isOver()
        && !status.scores().isEmpty()
        && turns.table().clock().timing().limit().isEmpty();
  }

  /** Nobody has asked, so nobody is told of a failure. */
  private void ask(Duration time, S state, Consumer<Solution> found) {
    work =
        turns.consult(
            time,
            (coach, budget) -> coach.solveByAdvisor(state, budget),
            answer -> answer.ifPresent(found),
            failure -> {});
  }
}
