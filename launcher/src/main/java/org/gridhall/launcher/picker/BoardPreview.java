package org.gridhall.launcher.picker;

import jakarta.inject.Inject;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.menu.SetupView;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The board that a setup form's options give. */
final class BoardPreview {
  private static final double SIZE = 560;

  private final Menus menus;
  private final BackgroundTasks background;
  private final StillView view;
  private Subscription dealing = Subscription.EMPTY;
  private @Nullable Map<String, String> options;

  @Inject
  BoardPreview(Menus menus, BackgroundTasks background, Appearance appearance) {
    this.menus = menus;
    this.background = background;
    this.view = Widgets.withId(new StillView(appearance, SIZE, SIZE), "preview");
    view.setMaxHeight(Region.USE_PREF_SIZE);
  }

  Node view() {
    return view;
  }

  /** The last board stays while the options cannot be dealt; Start says why. */
  void show(SetupView setup) {
    Map<String, String> wanted = setup.options();
    if (wanted != null && !wanted.equals(options)) {
      options = wanted;
      stop();
      dealing =
          background.run(() -> menus.preview(setup.game(), wanted), view::show, undealable -> {});
    }
  }

  void stop() {
    dealing.unsubscribe();
  }
}
