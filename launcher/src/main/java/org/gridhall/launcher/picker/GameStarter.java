package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Map;
import javafx.scene.control.Button;
import org.gridhall.app.Games;
import org.gridhall.app.menu.DealFailure;
import org.gridhall.app.menu.Menus;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.friend.RoomDialogs;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/** Starts what a form has chosen, and offers what would work where that cannot be dealt. */
final class GameStarter {
  private static final Text DEALING = Text.of("window.dealing");

  private final Games games;
  private final Menus menus;
  private final Navigator navigator;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final RoomDialogs rooms;

  @Inject
  GameStarter(
      Games games,
      Menus menus,
      Navigator navigator,
      BackgroundTasks background,
      Dialogs dialogs,
      RoomDialogs rooms) {
    this.games = games;
    this.menus = menus;
    this.navigator = navigator;
    this.background = background;
    this.dialogs = dialogs;
    this.rooms = rooms;
  }

  void start(String game, Map<String, String> state) {
    navigator.play(
        DEALING,
        () -> games.start(game, state),
        failure ->
            background.await(
                DEALING,
                () -> menus.failure(game, state, failure),
                why -> explain(game, why),
                dialogs::report));
  }

  void startDaily(String game, LocalDate day) {
    navigator.play(DEALING, () -> games.daily(game, day), dialogs::report);
  }

  void startLesson(String game, String id) {
    navigator.play(DEALING, () -> games.lesson(game, id), dialogs::report);
  }

  void study(String game, Map<String, String> state) {
    navigator.play(DEALING, () -> games.study(game, state), dialogs::report);
  }

  void setUp(String game, Map<String, String> state) {
    navigator.play(DEALING, () -> games.setUp(game, state), dialogs::report);
  }

  void invite(String game, Map<String, String> state) {
    background.await(
        Text.of("window.opening"),
        () -> menus.chosen(game, state),
        setup -> rooms.host(game, setup),
        dialogs::report);
  }

  private void explain(String game, DealFailure failure) {
    if (failure.instead().isEmpty()) {
      dialogs.tell(failure.title(), failure.text());
    } else {
      Button instead =
          Widgets.button(failure.instead(), "deal-instead", () -> start(game, failure.state()));
      dialogs.ask(
          failure.title(),
          failure.text(),
          Widgets.cancel(),
          Widgets.styled(instead, Styles.ACCENT));
    }
  }
}
