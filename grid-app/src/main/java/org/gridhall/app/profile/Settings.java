package org.gridhall.app.profile;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.StoredJson;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.table.TimeControl;
import org.jspecify.annotations.Nullable;

/**
 * What the player last chose. The components are the fields of {@code settings.json}.
 *
 * @param zoom the size of text and controls, in per cent
 * @param games each game's own settings, by its id
 * @param language such as {@code fr}; null to follow the system or the browser
 */
public record Settings(
    boolean dark,
    boolean reduceMotion,
    boolean sound,
    int zoom,
    int windowWidth,
    int windowHeight,
    boolean maximised,
    Map<String, ForGame> games,
    @Nullable String language) {
  public static final Settings DEFAULTS =
      new Settings(false, false, true, 100, 1080, 760, false, Map.of(), null);

  public static final StoredJson<Settings> JSON =
      new StoredJson<>("gridhall-settings", 1, Settings.class);

  /** One game's last options, players, match target and clock, and its preferences. */
  public record ForGame(
      Map<String, String> options,
      Map<String, String> preferences,
      List<SavedGame.Seat> players,
      int matchTarget,
      @Nullable String clock) {
    private static final ForGame NONE = new ForGame(Map.of(), Map.of(), List.of(), 0, null);

    public ForGame {
      options = new TreeMap<>(options);
      preferences = new TreeMap<>(preferences);
      players = List.copyOf(players);
    }

    /** Returns the last seating, unless it does not fit so many seats. */
    public Optional<Seating> seating(int seats) {
      try {
        return Optional.of(
                Seating.match(players.stream().map(Saves::player).toList(), matchTarget)
                    .withClock(TimeControl.parse(clock)))
            .filter(seating -> seating.players().size() == seats);
      } catch (BadInputException unknown) {
        return Optional.empty();
      }
    }
  }

  public Settings {
    games = new TreeMap<>(games);
  }

  public ForGame of(String game) {
    return games.getOrDefault(game, ForGame.NONE);
  }

  public Settings withLook(boolean isDark, boolean reducesMotion, boolean sounds, int percent) {
    return new Settings(
        isDark,
        reducesMotion,
        sounds,
        percent,
        windowWidth,
        windowHeight,
        maximised,
        games,
        language);
  }

  public Settings withLanguage(@Nullable String other) {
    return new Settings(
        dark, reduceMotion, sound, zoom, windowWidth, windowHeight, maximised, games, other);
  }

  public Settings withWindow(int width, int height, boolean isMaximised) {
    return new Settings(
        dark, reduceMotion, sound, zoom, width, height, isMaximised, games, language);
  }

  public Settings withLastGame(String game, Map<String, String> options, Seating seating) {
    List<SavedGame.Seat> seats =
        IntStream.range(0, seating.players().size())
            .mapToObj(seat -> Saves.seat(seating, seat))
            .toList();
    return with(
        game,
        new ForGame(
            options, of(game).preferences(), seats, seating.target(), seating.clock().text()));
  }

  public Settings withPreference(String game, String key, String value) {
    ForGame old = of(game);
    Map<String, String> preferences = new TreeMap<>(old.preferences());
    preferences.put(key, value);
    return with(
        game,
        new ForGame(old.options(), preferences, old.players(), old.matchTarget(), old.clock()));
  }

  private Settings with(String game, ForGame changed) {
    Map<String, ForGame> all = new TreeMap<>(games);
    all.put(game, changed);
    return new Settings(
        dark, reduceMotion, sound, zoom, windowWidth, windowHeight, maximised, all, language);
  }

  /** Returns a game's last options, or none if it no longer accepts them. */
  public Map<String, String> optionsOf(Game<?> game) {
    return accepted(game.options(), of(game.about().id()).options());
  }

  /** Returns the preferences for a game, or none if it no longer accepts them. */
  public Map<String, String> preferencesOf(Game<?> game) {
    return accepted(game.renderer().preferences(), of(game.about().id()).preferences());
  }

  private static Map<String, String> accepted(Options options, Map<String, String> stored) {
    try {
      options.resolve(stored);
      return stored;
    } catch (BadInputException e) {
      return Map.of();
    }
  }
}
