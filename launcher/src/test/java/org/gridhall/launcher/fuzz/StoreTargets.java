package org.gridhall.launcher.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.app.Games;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.RoomLink;

/** Puts a text in an empty data folder as one of its files, and has the program use it. */
final class StoreTargets {
  private static final Path HOME = Path.of("target", "fuzzed-home").toAbsolutePath();
  private static final List<ActionId> ACTIONS =
      List.of(ActionId.LAST_MOVE, ActionId.UNDO, ActionId.SAVE);

  private StoreTargets() {}

  /** Lists a save in the history, and shows it on a screen. */
  static void save(SaveState state, Game<?> game, String text) {
    String id = game.about().id();
    stored(
        Map.of(EnumWords.of(state) + "/" + id + "/a.json", text),
        profile -> {
          Menus menus = new Menus(GameTargets.CATALOG, profile);
          menus.history(id, "");
          menus.dailies(LocalDate.of(2026, 12, 1), 1);
          for (ListedGame listed : profile.list(id, state).join()) {
            show(profile, new GameRef(id, listed.id()));
          }
        });
  }

  static void settings(Game<?> game, String text) {
    stored(
        Map.of("settings.json", text),
        profile -> {
          new Menus(GameTargets.CATALOG, profile).setup(game.about().id());
          game.renderer().preferences().resolve(profile.settings().join().preferencesOf(game));
        });
  }

  static void lists(Game<?> game, String text) {
    stored(
        Map.of("solved.txt", text, "seen/" + game.about().id() + ".txt", text),
        profile -> {
          new Menus(GameTargets.CATALOG, profile).setup(game.about().id());
          profile.save(
              Snapshot.of(
                  new GameSession<>(
                      new Table<>(GameTargets.start(game)), Seating.people(game.about()))));
        });
  }

  static void ticket(String text) {
    stored(
        Map.of("tickets/room.json", text),
        profile ->
            profile.ticket("room").join().ifPresent(ticket -> RoomLink.parse(ticket.link())));
  }

  private static void show(Profile profile, GameRef ref) {
    List<Event> events = new ArrayList<>();
    GameScreen screen =
        new GameScreen() {
          @Override
          public void show(GameView view) {}

          @Override
          public void tell(Event event) {
            events.add(event);
          }
        };
    try (Games games = new Games(GameTargets.CATALOG, profile, IdleScheduler::new)) {
      GameConnection connection = games.connect(ref, screen);
      ACTIONS.forEach(action -> connection.send(Command.Do.of(action)));
    }
    // A controller would catch what its screen throws.
    for (Event event : events) {
      if (event instanceof Event.Failed failed) {
        throw new AssertionError("Its game fails: " + failed.text());
      }
    }
  }

  private static void stored(Map<String, String> files, Consumer<Profile> reading) {
    try {
      try (Stream<Path> old = Files.walk(Files.createDirectories(HOME))) {
        for (Path file : old.filter(Files::isRegularFile).toList()) {
          Files.delete(file);
        }
      }
      for (Map.Entry<String, String> file : files.entrySet()) {
        Path path = HOME.resolve(file.getKey());
        Files.createDirectories(path.getParent());
        Files.writeString(path, file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // A profile would catch what a listener throws.
    List<Text> warnings = new ArrayList<>();
    reading.accept(new Profile(HOME, warnings::add, Runnable::run));
    warnings.stream().map(Text::words).forEach(Input::requireClear);
  }
}
