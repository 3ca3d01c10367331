package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import com.google.inject.Provider;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.gridhall.app.menu.DailiesView;
import org.gridhall.app.menu.Menus;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/**
 * The picker's way to each of today's dailies, its tick, and the streak. They follow the first
 * frame.
 */
final class DailyTicks {
  private final Menus menus;
  private final BackgroundTasks background;
  private final Provider<GameStarter> starter;
  private final Button all;
  private Subscription reading = Subscription.EMPTY;

  @Inject
  DailyTicks(
      Menus menus, BackgroundTasks background, Provider<GameStarter> starter, Navigator navigator) {
    this.menus = menus;
    this.background = background;
    this.starter = starter;
    this.all =
        Widgets.quiet("window.dailies", MaterialDesignC.CALENDAR_TODAY, navigator::showDailies);
  }

  /** Returns the button that leads to the earlier days. */
  Node button() {
    return all;
  }

  /** Takes what holds each game's card, by its id. */
  void addTo(Map<String, StackPane> cards) {
    reading = background.run(this::read, dailies -> show(dailies, cards), unreadable -> {});
  }

  void stop() {
    reading.unsubscribe();
  }

  /** Wording a first sentence loads much, which should not hold up the window's thread. */
  private DailiesView read() {
    DailiesView dailies = menus.dailies(DailiesScreen.today(), 1);
    dailies.days().get(0).entries().forEach(entry -> entry.spoken().words());
    return dailies;
  }

  private void show(DailiesView dailies, Map<String, StackPane> cards) {
    if (!dailies.streak().isEmpty()) {
      all.setText(dailies.streak().words());
      all.setGraphic(new FontIcon(MaterialDesignF.FIRE));
    }
    for (int index = 0; index < dailies.games().size(); index++) {
      String game = dailies.games().get(index).value();
      DailiesView.Entry today = dailies.days().get(0).entries().get(index);
      Optional.ofNullable(cards.get(game))
          .ifPresent(card -> card.getChildren().add(tick(game, today)));
    }
  }

  private Node tick(String game, DailiesView.Entry today) {
    Button tick =
        Widgets.button(
            "window.picker.daily",
            today.solved() ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CIRCLE_OUTLINE,
            () -> starter.get().startDaily(game, DailiesScreen.today()),
            Styles.FLAT,
            Styles.SMALL,
            today.solved() ? Styles.SUCCESS : "quiet",
            "daily");
    tick.setAccessibleText(today.spoken().words());
    StackPane.setAlignment(tick, Pos.BOTTOM_LEFT);
    StackPane.setMargin(tick, new Insets(4));
    return Widgets.withId(tick, "daily-" + game);
  }
}
