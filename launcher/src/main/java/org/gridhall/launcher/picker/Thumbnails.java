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
  private final Map<String, Illustration> known = new HashMap<>();
  private final Scheduler scheduler;
  private final Appearance appearance;

  @Inject
  Thumbnails(Scheduler scheduler, Appearance appearance) {
    this.scheduler = scheduler;
    this.appearance = appearance;
  }

  StillView of(Game<?> game, double width, double height) {
    StillView view = Widgets.styled(new StillView(appearance, width, height), "thumbnail");
    Illustration ready = known.get(game.about().id());
    if (ready != null) {
      view.show(ready);
    } else {
      scheduler.run(
          cancelled -> Illustration.thumbnail(game),
          made -> {
            known.put(game.about().id(), made);
            view.show(made);
          },
          failure -> view.setAccessibleText(Notice.explain(failure)));
    }
    return view;
  }
}
