package org.gridhall.launcher.picker;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import org.gridhall.core.Game;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.session.Notice;
import org.gridhall.engine.session.Scheduler;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;

/** Each game's picture, worked out once and off the window's thread. */
@Singleton
public final class Thumbnails {
  private final Map<String, Thumbnail> known = new HashMap<>();
  private final Scheduler scheduler;
  private final Appearance appearance;

  /** A plugin that is reloaded keeps its id, but may look different. */
  private record Thumbnail(Game<?> game, Illustration picture) {}

  @Inject
  Thumbnails(Scheduler scheduler, Appearance appearance) {
    this.scheduler = scheduler;
    this.appearance = appearance;
  }

  StillView of(Game<?> game, double width, double height) {
    StillView view = Widgets.styled(new StillView(appearance, width, height), "thumbnail");
    Thumbnail ready = known.get(game.about().id());
    if (ready != null && ready.game().equals(game)) {
      view.show(ready.picture());
    } else {
      scheduler.run(
          cancelled -> Illustration.thumbnail(game),
          made -> {
            known.put(game.about().id(), new Thumbnail(game, made));
            view.show(made);
          },
          failure -> view.setAccessibleText(Notice.explain(failure)));
    }
    return view;
  }
}
