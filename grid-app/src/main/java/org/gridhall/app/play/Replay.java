package org.gridhall.app.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.ClockView;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.core.Timing;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A finished game, or the solver's line on its deal, which plays by itself on one screen. */
final class Replay<S> {
  private static final long SOLVER_PACE_MILLIS = 700;
  private static final long BEFORE_MILLIS = 500;
  private static final Duration AFTER = Duration.ofSeconds(2);

  private final Table<S> table;
  private final List<RecordedMove> moves;
  private final boolean realTime;
  private final Scheduler scheduler;
  private final BoardCache<S> boards;
  private Scheduler.Job timer = Scheduler.Job.NONE;
  private final long began;
  private BoardView.@Nullable LastMove last;
  private boolean over;

  private Replay(Start<S> start, List<RecordedMove> moves, boolean realTime, Viewer<S> viewer) {
    this.table = new Table<>(start);
    this.moves = moves;
    this.realTime = realTime;
    this.scheduler = viewer.scheduler();
    this.boards = viewer.boards();
    table.setTiming(Timing.untimed());
    began = scheduler.nanoTime() + TimeUnit.MILLISECONDS.toNanos(BEFORE_MILLIS);
    awaitNext();
  }

  /** Returns whether a game is over, has its times, and may be seen whole from any seat. */
  static boolean isPossible(CurrentGame<?> current) {
    List<RecordedMove> played = current.table().played();
    return current.table().status().isOver()
        && !played.isEmpty()
        && played.get(played.size() - 1).millis() > 0
        && (current.session().isSolo() || !current.table().hasSecrets());
  }

  static <S> Replay<S> atRealSpeed(Table<S> game, Viewer<S> viewer) {
    return new Replay<>(game.start(), List.copyOf(game.played()), true, viewer);
  }

  static <S> Replay<S> ofLine(Table<S> game, List<Move> line, Viewer<S> viewer) {
    return new Replay<>(
        game.start(),
        game.referee().follow(game.start().state(), line, line.size()),
        false,
        viewer);
  }

  boolean isOver() {
    return over;
  }

  void stop() {
    timer.cancel();
    over = true;
  }

  Status status() {
    return table.statusFor(0);
  }

  Text notice() {
    return Text.of(realTime ? "play.replaying" : "play.solversLine");
  }

  ClockView clock() {
    int played = table.played().size();
    boolean running = realTime && played > 0 && played < moves.size();
    long millis =
        running ? sinceBegin() : realTime && played > 0 ? moves.get(played - 1).millis() : 0;
    return new ClockView(
        Math.max(0, millis),
        null,
        running,
        realTime,
        false,
        realTime && played == moves.size(),
        List.of());
  }

  BoardView board(Viewer<S> viewer) {
    Picture<S> picture = boards.show(table.game(), table.visibleTo(0), viewer.preferences());
    List<Cell> cells = table.lastMoveCells();
    return BoardView.toLookAt(
        boards.drawing(BoardCache.Extras.NONE),
        viewer.isTurned(picture.style()),
        cells.isEmpty() ? Map.of() : Map.of(Mark.LAST_MOVE, cells),
        Text.EMPTY,
        last);
  }

  private void awaitNext() {
    int index = table.played().size();
    if (index == moves.size()) {
      timer = scheduler.after(AFTER, this::stop);
      return;
    }
    long due = realTime ? moves.get(index).millis() : index * SOLVER_PACE_MILLIS;
    timer =
        scheduler.after(
            Duration.ofMillis(Math.max(0, due - sinceBegin())), () -> play(moves.get(index)));
  }

  private void play(RecordedMove move) {
    S before = table.visibleTo(0);
    table.playRecorded(move.text());
    last =
        boards.announce(
            table.game(),
            move,
            false,
            BoardCache.motions(table.game(), before, move.move(), table.visibleTo(0)));
    awaitNext();
  }

  private long sinceBegin() {
    return TimeUnit.NANOSECONDS.toMillis(scheduler.nanoTime() - began);
  }
}
