package org.gridhall.launcher.study;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.EngineView;
import org.gridhall.app.view.PlayerView;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** How the side at the foot of the board stands, as the share of a bar that is filled. */
final class ValueBar {
  private static final double ICON_SIZE = 20;

  private final Region fill = Widgets.styled(new Region(), "fill");
  private final StackPane bar =
      Widgets.withId(new StackPane(fill, Widgets.styled(new Region(), "middle")), "value-bar");
  private final DoubleProperty share = new SimpleDoubleProperty();
  private final StillView far;
  private final StillView near;
  private final VBox view;
  private List<PlayerView> pictured = List.of();

  ValueBar(Appearance appearance) {
    far = Widgets.styled(new StillView(appearance, ICON_SIZE, ICON_SIZE), "emblem");
    near = Widgets.styled(new StillView(appearance, ICON_SIZE, ICON_SIZE), "emblem");
    fill.maxHeightProperty().bind(bar.heightProperty().multiply(share));
    StackPane.setAlignment(fill, Pos.BOTTOM_CENTER);
    bar.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    VBox.setVgrow(bar, Priority.ALWAYS);
    view = Widgets.styled(new VBox(far, bar, near), "value-column");
  }

  Node view() {
    return view;
  }

  void show(@Nullable EngineView engine, List<PlayerView> players) {
    Widgets.show(view, engine != null);
    if (engine == null) {
      return;
    }
    Double standing = engine.standing();
    view.setVisible(standing != null || players.size() > 1);
    share.set(standing == null ? 0 : standing);
    bar.pseudoClassStateChanged(Styles.STATE_ACCENT, standing != null);
    bar.setAccessibleText(engine.spoken().words());
    PlayerView own = players.get(engine.side());
    List<PlayerView> ends =
        Stream.concat(
                Stream.of(own),
                players.stream().filter(other -> players.size() == 2 && !other.equals(own)))
            .toList();
    if (!ends.equals(pictured)) {
      pictured = ends;
      picture(near, own);
      picture(far, ends.size() > 1 ? ends.get(1) : null);
    }
  }

  private static void picture(StillView place, @Nullable PlayerView player) {
    Sprite icon = player == null ? null : player.icon();
    Widgets.show(place, icon != null);
    if (player != null && icon != null) {
      place.show(icon);
      place.setAccessibleText(player.side().words());
    }
  }
}
