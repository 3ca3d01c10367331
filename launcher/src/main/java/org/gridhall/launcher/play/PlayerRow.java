package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.ClockView;
import org.gridhall.app.view.PlayerView;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** One seat on the scoreboard: who sits there, their total in a match, and their score. */
final class PlayerRow {
  private static final double ICON_SIZE = 26;

  private final StillView icon;
  private final Label name = Widgets.styled(new Label(), Styles.TEXT_BOLD);
  private final Label caption = Widgets.styled(new Label(), "caption");
  private final Label match = Widgets.styled(new Label(), "caption", "match-total");
  private final Label score = Widgets.text(Text.EMPTY, "score");
  private final ClockLabel clock;
  private final HBox view;
  private @Nullable PlayerView shown;

  PlayerRow(int seat, Appearance appearance) {
    icon = Widgets.styled(new StillView(appearance, ICON_SIZE, ICON_SIZE), "emblem");
    icon.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    icon.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    name.setId("player-" + seat);
    match.setId("match-" + seat);
    score.setId("score-" + seat);
    score.setMinWidth(Region.USE_PREF_SIZE);
    clock = new ClockLabel("clock-" + seat);
    VBox names = new VBox(name, caption, match);
    names.setAlignment(Pos.CENTER_LEFT);
    view = Widgets.styled(new HBox(icon, names, Widgets.spacer(), score, clock.view()), "seat");
  }

  Node view() {
    return view;
  }

  void stop() {
    clock.stop();
  }

  void show(PlayerView player, @Nullable ClockView time, boolean online) {
    Widgets.show(clock.view(), time != null);
    if (time == null) {
      clock.stop();
    } else {
      clock.show(time, online);
    }
    if (player.equals(shown)) {
      return;
    }
    Sprite sprite = player.icon();
    if (sprite != null && (shown == null || !sprite.equals(shown.icon()))) {
      icon.show(sprite);
      icon.setAccessibleText(player.side().words());
    }
    shown = player;
    Widgets.show(icon, sprite != null);
    name.setText(player.name().words());
    Widgets.showText(caption, player.caption());
    Widgets.showText(match, player.match());
    score.setText(Objects.toString(player.score(), ""));
    view.pseudoClassStateChanged(Styles.STATE_ACCENT, player.toMove());
  }
}
