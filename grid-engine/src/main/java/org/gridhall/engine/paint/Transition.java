package org.gridhall.engine.paint;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToIntFunction;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;

/** The motions of one move, which can be painted as they stand at any moment. */
public final class Transition<S> {
  /** However long a game's motions are, the board settles within this time. */
  private static final int LONGEST_MILLIS = 3000;

  private static final Set<Motion.Kind> LEAVING =
      EnumSet.of(Motion.Kind.SLIDE, Motion.Kind.VANISH, Motion.Kind.EXIT);
  private static final Set<Motion.Kind> NOT_ARRIVING =
      EnumSet.of(Motion.Kind.VANISH, Motion.Kind.TRACE, Motion.Kind.EXIT);

  private final Picture<S> before;
  private final List<TileMotion> motions;
  private final Set<Cell> leaving = new HashSet<>();
  private final int duration;

  public Transition(Picture<S> before, Move move, S after) {
    this(before, TileMotion.of(before.renderer(), before.state(), move, after));
  }

  public Transition(Picture<S> before, List<TileMotion> motions) {
    this.before = before;
    this.motions = motions;
    int end = 0;
    for (TileMotion motion : motions) {
      end = Math.max(end, motion.delay() + motion.duration());
      if (LEAVING.contains(motion.kind())) {
        leaving.add(motion.cells().get(0));
      }
    }
    this.duration = Math.min(end, LONGEST_MILLIS);
  }

  /** Returns the length in milliseconds; 0 if nothing moves. */
  public int duration() {
    return duration;
  }

  /** Paints the board so many milliseconds after the move that led to a picture. */
  public void paint(Surface surface, Picture<S> after, double millis) {
    BoardPainter.paint(surface, after, () -> paintTiles(surface, after, millis));
  }

  private void paintTiles(Surface surface, Picture<S> after, double millis) {
    IntSummaryStatistics columns =
        after.cells().stream().mapToInt(Cell::column).summaryStatistics();
    IntSummaryStatistics rows = after.cells().stream().mapToInt(Cell::row).summaryStatistics();
    List<TileMotion> running =
        motions.stream()
            .filter(motion -> millis < motion.delay() + motion.duration())
            .filter(motion -> motion.kind() != Motion.Kind.PULSE || millis > motion.delay())
            .filter(
                motion ->
                    crosses(motion, Cell::column, columns) && crosses(motion, Cell::row, rows))
            .toList();
    Set<Cell> awaited = new HashSet<>();
    for (TileMotion motion : running) {
      Cell last = motion.cells().get(motion.cells().size() - 1);
      boolean arrives = !NOT_ARRIVING.contains(motion.kind());
      // Until its new tile arrives, a cell shows its old one, unless that is itself on the move.
      if (arrives
          && awaited.add(last)
          && motion.kind() != Motion.Kind.FLIP
          && motion.kind() != Motion.Kind.PULSE
          && !leaving.contains(last)) {
        before.paintTile(after.tilePen(surface, last), last);
      }
    }
    BoardPainter.paintTiles(surface, after, cell -> !awaited.contains(cell));
    for (boolean travelling : new boolean[] {false, true}) {
      for (TileMotion motion : running) {
        if (travelling == (motion.cells().size() > 1)) {
          double progress = Math.max(0, (millis - motion.delay()) / motion.duration());
          paintMotion(surface, after, motion, progress);
        }
      }
    }
  }

  /** A tile may pass through the part in sight without stopping in it. */
  private static boolean crosses(
      TileMotion motion, ToIntFunction<Cell> axis, IntSummaryStatistics inSight) {
    boolean reachesStart = false;
    boolean reachesEnd = false;
    for (Cell cell : motion.cells()) {
      reachesStart |= axis.applyAsInt(cell) >= inSight.getMin();
      reachesEnd |= axis.applyAsInt(cell) <= inSight.getMax();
    }
    return reachesStart && reachesEnd;
  }

  private void paintMotion(Surface surface, Picture<S> after, TileMotion motion, double progress) {
    List<Cell> path = motion.cells();
    Cell first = path.get(0);
    SurfacePen pen = after.tilePen(surface, first);
    double eased = ease(progress);
    switch (motion.kind()) {
      case SLIDE ->
          before.paintTile(along(surface, after, path, progress, Transition::ease), first);
      case DROP -> {
        if (progress > 0) {
          after.paintTile(along(surface, after, path, progress, t -> t * t), path.get(1));
        }
      }
      case APPEAR -> {
        if (progress > 0) {
          after.paintTile(pen.shrunk(0.4 + 0.6 * eased, 0.4 + 0.6 * eased, eased), first);
        }
      }
      case VANISH ->
          before.paintTile(pen.shrunk(1 - 0.7 * eased, 1 - 0.7 * eased, 1 - eased), first);
      case EXIT -> {
        double size = 1 - 0.6 * eased;
        before.paintTile(
            along(surface, after, path, eased, part -> part)
                .shrunk(size, size, Math.min(1, 5 * (1 - progress))),
            first);
      }
      case PULSE -> {
        double size = 1 + 0.22 * Math.sin(Math.PI * progress);
        after.paintTile(pen.shrunk(size, size, 1), first);
      }
      case FLIP -> {
        double width = Math.max(0.02, Math.abs(Math.cos(Math.PI * eased)));
        (eased < 0.5 ? before : after).paintTile(pen.shrunk(width, 1, 1), first);
      }
      case TRACE -> {
        if (progress > 0 || motion.delay() == 0) {
          MarkPainter.trace(after.boardPen(surface), path, 1 - eased * eased);
        }
      }
    }
  }

  private static SurfacePen along(
      Surface surface,
      Picture<?> picture,
      List<Cell> path,
      double progress,
      DoubleUnaryOperator pace) {
    double hops = progress * (path.size() - 1);
    Cell from = path.get((int) hops);
    Cell to = path.get(Math.min((int) hops + 1, path.size() - 1));
    double part = pace.applyAsDouble(hops % 1);
    return picture.tilePen(
        surface,
        from.column() + part * (to.column() - from.column()),
        from.row() + part * (to.row() - from.row()));
  }

  private static double ease(double t) {
    return t * t * (3 - 2 * t);
  }
}
