package org.gridhall.app.play;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.gridhall.app.fixture.ManualScheduler;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A room's controller, with no transport. */
abstract class RoomFixture implements GameStorage {
  static final String ROOM = "0123456789abcdef0123456789abcdef";

  final ManualScheduler time = new ManualScheduler();
  final List<SavedGame> saves = new ArrayList<>();
  boolean calledOff;
  private GameController<?> controller;

  /** Opens a room whose first seat is Ann's. */
  <S> TestScreen openRoom(Game<S> game) {
    return openRoom(game, TimeControl.NONE);
  }

  <S> TestScreen openRoom(Game<S> game, TimeControl clock) {
    GameSession<S> session =
        new GameSession<>(
            GameSession.idInRoom(ROOM, 1),
            new Table<>(Start.deal(game, Map.of(), 7)),
            Seating.people(game.about()).withClock(clock),
            "");
    List<String> holders = new ArrayList<>(Collections.nCopies(game.about().seats().size(), ""));
    holders.set(0, "Ann");
    controller = new GameController<>(new PlayState<>(session, holders, 0, 1), this, time);
    return join("Ann");
  }

  /** Goes on from what was stored last, as a server does that has been killed. */
  void restart(Game<?> game, List<String> holders) {
    SavedGame stored =
        SavedGame.parse(new String(saves.get(saves.size() - 1).toBytes(), StandardCharsets.UTF_8));
    var unused = controller.close(Text.EMPTY);
    controller =
        new GameController<>(
            new PlayState<>(Saves.restore(stored, game), holders, 0, 1), this, time);
  }

  TestScreen join(String name) {
    return join(name, true, null);
  }

  TestScreen join(String name, Profile profile) {
    return join(name, true, profile);
  }

  TestScreen watch(String name) {
    return join(name, false, null);
  }

  void listen(Consumer<GameView> shown) {
    controller.join(
        new Visitor("listener", "", false, false, false, Map.of(), null),
        new GameScreen() {
          @Override
          public void show(GameView view) {
            shown.accept(view);
          }

          @Override
          public void tell(Event event) {}
        });
  }

  @Override
  public void save(PlayState<?> state) {
    saves.add(Saves.of(state.session(), Sessions.NOON));
  }

  @Override
  public void calledOff(PlayState<?> state) {
    calledOff = true;
  }

  static String lines(TestScreen screen) {
    return Text.joined(" ", screen.view().room().lines()).words();
  }

  private TestScreen join(String name, boolean wantsSeat, @Nullable Profile profile) {
    return TestScreen.on(
        screen ->
            controller.join(
                new Visitor(name, name, wantsSeat, name.equals("Ann"), true, Map.of(), profile),
                screen));
  }
}
