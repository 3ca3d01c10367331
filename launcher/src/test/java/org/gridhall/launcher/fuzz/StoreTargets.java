package org.gridhall.launcher.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.app.menu.ResultTexts;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Result;
import org.gridhall.app.profile.Results;
import org.gridhall.app.profile.Settings;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.RoomLink;

/** Puts a text in a data folder as one of its files, and has a profile read it. */
final class StoreTargets {
  private static final Path HOME = Path.of("target", "fuzzed-home").toAbsolutePath();

  private StoreTargets() {}

  static void score(Game<?> game, String text) {
    String id = game.about().id();
    stored(
        "finished/" + id + "/one.json",
        text,
        profile -> {
          Results results = profile.results(game).join();
          results.longestStreak();
          results.losses();
          results.topTen(false);
          for (Result result : results.all()) {
            ResultTexts.line(null, result).words();
            profile.open(result, game);
          }
        });
  }

  static void settings(Game<?> game, String text) {
    stored(
        "settings.json",
        text,
        profile -> {
          Settings.ForGame own = profile.settings().join().of(game.about().id());
          own.seating(game.about().seats().size());
          game.options().resolve(own.options());
          game.renderer().preferences().resolve(own.preferences());
        });
  }

  static void ticket(String text) {
    stored(
        "tickets/room.json",
        text,
        profile ->
            profile.ticket("room").join().ifPresent(ticket -> RoomLink.parse(ticket.link())));
  }

  private static void stored(String name, String text, Consumer<Profile> reading) {
    try {
      try (Stream<Path> damaged = Files.list(Files.createDirectories(HOME.resolve("damaged")))) {
        for (Path file : damaged.toList()) {
          Files.delete(file);
        }
      }
      Path file = HOME.resolve(name);
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // A profile would catch what a listener throws.
    List<Text> warnings = new ArrayList<>();
    reading.accept(new Profile(HOME, warnings::add, Runnable::run));
    warnings.stream().map(Text::words).forEach(Input::requireClear);
  }
}
