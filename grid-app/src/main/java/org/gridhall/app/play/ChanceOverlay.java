package org.gridhall.app.play;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.board.Remark;
import org.gridhall.app.session.Help;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Cell;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Each cell's chance, kept up with the position for as long as a person wants to see it. */
final class ChanceOverlay<S> {
  /** The old figures stay this long for the new ones, so that the board does not flicker. */
  private static final Duration LINGER = Duration.ofMillis(150);

  private final Turns<S> turns;
  private final Scheduler scheduler;
  private Scheduler.Job work = Scheduler.Job.NONE;
  private Scheduler.Job fading = Scheduler.Job.NONE;
  private Map<Cell, Double> chances = Map.of();
  private Text legend = Text.EMPTY;
  private @Nullable S visible;
  private boolean on;

  ChanceOverlay(Turns<S> turns, Scheduler scheduler) {
    this.turns = turns;
    this.scheduler = scheduler;
  }

  boolean isOn() {
    return on;
  }

  void toggle() {
    on = !on;
    update(visible);
  }

  Map<Cell, Double> chances() {
    return chances;
  }

  Optional<Remark> remark() {
    return Optional.of(legend).filter(text -> !text.isEmpty()).map(Remark::news);
  }

  void update(@Nullable S position) {
    stop();
    visible = position;
    if (!on
        || position == null
        || turns.table().status().isOver()
        || turns.table().start().awaitsDeal()) {
      show(Map.of(), Text.EMPTY);
      return;
    }
    fading = scheduler.after(LINGER, () -> show(Map.of(), Text.EMPTY));
    work =
        turns.consult(
            Coach.HINT_TIME,
            (coach, budget) -> coach.chances(position, budget),
            found ->
                show(
                    found, Text.of(found.isEmpty() ? "play.chancesTooHard" : "play.chancesLegend")),
            failure -> show(Map.of(), Faults.explain(failure)));
  }

  void stop() {
    work.cancel();
    fading.cancel();
  }

  private void show(Map<Cell, Double> found, Text words) {
    fading.cancel();
    chances = found;
    legend = words;
    if (!found.isEmpty()) {
      turns.session().mark(Help.HINT);
    }
  }
}
