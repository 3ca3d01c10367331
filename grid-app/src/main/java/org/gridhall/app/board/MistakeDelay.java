package org.gridhall.app.board;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.engine.text.Text;

/** Decides when the rules that a position breaks are shown. */
public final class MistakeDelay {
  /** A cell may pass through a wrong value on its way to the right one, so reports wait. */
  private static final Duration PATIENCE = Duration.ofMillis(600);

  private final Scheduler scheduler;
  private Scheduler.Job timer = Scheduler.Job.NONE;
  private List<Mistake> present = List.of();
  private List<Mistake> shown = List.of();

  public MistakeDelay(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** A mistake that was mended goes at once; a new one shows after a moment, if at all. */
  public void update(List<Mistake> mistakes, boolean showUnasked) {
    stop();
    present = mistakes;
    List<Mistake> due =
        mistakes.stream().filter(mistake -> showUnasked || mistake.isInsistent()).toList();
    shown = due.stream().filter(shown::contains).toList();
    if (shown.size() < due.size()) {
      timer = scheduler.after(PATIENCE, () -> shown = due);
    }
  }

  /** Shows every mistake now, and returns whether there is one. */
  public boolean reveal() {
    stop();
    shown = present;
    return !shown.isEmpty();
  }

  public void stop() {
    timer.cancel();
  }

  public Optional<Remark> remark() {
    if (shown.isEmpty()) {
      return Optional.empty();
    }
    Text text =
        Text.joined(
            "\n", shown.stream().map(Mistake::phrase).distinct().limit(2).map(Text::of).toList());
    List<Cell> cells =
        shown.stream().flatMap(mistake -> mistake.cells().stream()).distinct().toList();
    return Optional.of(new Remark(Notice.of(Notice.Kind.MISTAKE, text), cells));
  }
}
