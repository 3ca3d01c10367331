package org.gridhall.app.profile;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Faults;
import org.jspecify.annotations.Nullable;

/**
 * A stored game as lists and rankings need it, without its moves.
 *
 * @param daily the day whose puzzle it is
 * @param byMoves whether its game ranks wins by their moves; known only {@link #under} that game
 * @param outcome null for a game that was not finished
 */
public record ListedGame(
    Path file,
    String id,
    SaveState state,
    long seed,
    @Nullable LocalDate daily,
    Instant date,
    String title,
    Map<String, String> options,
    List<Player> players,
    Set<Help> helps,
    Duration time,
    int moves,
    boolean byMoves,
    SavedGame.@Nullable Outcome outcome) {

  private static final Pattern DAILY_TITLE = Pattern.compile("Daily puzzle, (.{10})");

  public static ListedGame of(Path file, SavedGame saved, SaveState state) {
    return new ListedGame(
        file,
        saved.id(),
        state,
        saved.seed(),
        dailyOf(saved),
        Instant.parse(saved.savedAt()),
        saved.title(),
        saved.options(),
        Saves.seating(saved).players(),
        Saves.helps(saved),
        Duration.ofMillis(saved.millis()),
        saved.played(),
        false,
        saved.result());
  }

  /**
   * Returns this with the default of each option that its game has gained since, so that it keeps
   * its place in the rankings. If the game no longer accepts its options, they stay as stored.
   */
  public ListedGame under(Game<?> game) {
    Options declared = game.options();
    Map<String, String> all =
        declared.all().size() <= options.size()
            ? options
            : Faults.get(() -> declared.resolve(options).texts(), e -> options);
    return new ListedGame(
        file,
        id,
        state,
        seed,
        daily,
        date,
        title,
        all,
        players,
        helps,
        time,
        moves,
        game.about().ranksByMoves(),
        outcome);
  }

  public OptionalInt winner() {
    Integer winner = outcome == null ? null : outcome.winner();
    return winner == null ? OptionalInt.empty() : OptionalInt.of(winner);
  }

  /** Returns a solo game's score, if it keeps one. */
  public OptionalInt score() {
    return outcome != null && outcome.scores().size() == 1
        ? OptionalInt.of(outcome.scores().get(0))
        : OptionalInt.empty();
  }

  public Optional<SavedGame.Clicks> clicks() {
    return Optional.ofNullable(outcome).map(SavedGame.Outcome::clicks);
  }

  /** Returns whether it is a day's problem, which is no whole game against the computer. */
  public boolean isDailyProblem() {
    return daily != null && players.size() > 1;
  }

  /** Returns whether it is a puzzle that was begun, and left for another. */
  public boolean isAbandoned() {
    return state == SaveState.SHELVED && players.size() == 1 && moves > 0;
  }

  /** Returns the seat of the only person at the table; empty if there were two, or none. */
  public OptionalInt ownSeat() {
    int[] seats =
        IntStream.range(0, players.size())
            .filter(seat -> !players.get(seat).isComputer())
            .toArray();
    return seats.length == 1 ? OptionalInt.of(seats[0]) : OptionalInt.empty();
  }

  public boolean isWin() {
    return ownSeat().isPresent() && winner().equals(ownSeat());
  }

  /** Returns whether nobody won. A lone person who came behind a shared lead has lost, though. */
  public boolean isDraw() {
    if (outcome == null || players.size() == 1 || winner().isPresent()) {
      return false;
    }
    List<Integer> places = outcome.places();
    return places == null || ownSeat().stream().allMatch(seat -> places.get(seat) == 1);
  }

  /** Returns the level of the computer, if it played. */
  public Optional<Level> level() {
    return players.stream().flatMap(player -> Stream.ofNullable(player.level())).findFirst();
  }

  public boolean isAssisted() {
    return !helps.isEmpty();
  }

  /** Returns whether it is among the finished games, not one that waits to be continued. */
  public boolean isRecorded() {
    return state == SaveState.FINISHED;
  }

  /** Returns whether it counts among the unassisted results. */
  public boolean isRanked() {
    return isRecorded() && !isAssisted();
  }

  /** Release 8efc7cf stored a daily's date only in its title. */
  private static @Nullable LocalDate dailyOf(SavedGame saved) {
    Matcher title = DAILY_TITLE.matcher(saved.title());
    String day = saved.daily() != null || !title.matches() ? saved.daily() : title.group(1);
    try {
      return day == null ? null : LocalDate.parse(day);
    } catch (DateTimeParseException noDate) {
      return null;
    }
  }

  /** Returns what tells it from every other listed game of its kind. */
  public String key() {
    return String.valueOf(file.getFileName()).replaceFirst("\\.json$", "");
  }
}
