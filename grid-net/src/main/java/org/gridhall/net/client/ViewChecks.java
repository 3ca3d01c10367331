package org.gridhall.net.client;

import java.time.Duration;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.view.EngineView;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Facts;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.paint.BoardDrawing;

/** Refuses what no Gridhall sends, so that a screen can rely on a stranger's view as on its own. */
final class ViewChecks {
  private static final int LONGEST_SIDE = 1000;
  private static final int WIDEST_MARGIN = 100;
  private static final long LONGEST_MILLIS = Duration.ofDays(36_500).toMillis();

  private ViewChecks() {}

  /**
   * Returns the view.
   *
   * @throws IllegalArgumentException if it is impossible
   */
  static GameView checked(GameView view) {
    Facts facts = view.facts();
    int seats = view.players().size();
    require(
        view.ref().game().matches("[a-z0-9-]{1,40}")
            && view.ref().key().matches("[a-z0-9-]{1,100}"));
    require(
        Stream.of(facts.seat(), facts.toMove(), facts.winner())
            .allMatch(seat -> seat == null || (seat >= 0 && seat < seats)));
    require(view.moves().stream().allMatch(move -> move.seat() >= 0 && move.seat() < seats));
    require(view.clock().millis() >= 0 && view.clock().millis() < LONGEST_MILLIS);
    EngineView engine = view.study() == null ? null : view.study().engine();
    require(engine == null || (engine.side() >= 0 && engine.side() < seats));
    if (view.board() != null) {
      check(view.board().drawing());
    }
    return view;
  }

  /**
   * Returns the event.
   *
   * @throws IllegalArgumentException if it is impossible
   */
  static Event checked(Event event) {
    require(!(event instanceof Event.Online));
    if (event instanceof Event.Image image) {
      check(image.drawing());
      require(isFileName(image.name()));
    }
    require(!(event instanceof Event.File file) || isFileName(file.name()));
    return event;
  }

  static void require(boolean possible) {
    if (!possible) {
      throw new IllegalArgumentException("No Gridhall sends this");
    }
  }

  private static void check(BoardDrawing drawing) {
    require(
        IntStream.of(drawing.width(), drawing.height())
            .allMatch(side -> side > 0 && side <= LONGEST_SIDE));
    require(
        DoubleStream.of(drawing.marginBefore(), drawing.marginAfter(), drawing.roomBelow())
            .allMatch(margin -> margin >= 0 && margin < WIDEST_MARGIN));
    require(drawing.cellSize() >= 0);
    require(drawing.tiles().size() == drawing.width() * drawing.height());
    require(
        drawing.tiles().stream()
            .allMatch(sprite -> sprite >= 0 && sprite < drawing.sprites().size()));
  }

  private static boolean isFileName(String name) {
    return name.matches("[^./\\\\:\\p{Cc}][^/\\\\:\\p{Cc}]*");
  }
}
