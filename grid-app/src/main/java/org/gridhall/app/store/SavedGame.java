package org.gridhall.app.store;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.table.Variation;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A game as a save file holds it: texts and numbers only, so that it outlives the classes of the
 * game. The components are the file's fields, which {@code docs/reference/formats.md} describes.
 */
public record SavedGame(
    String id,
    String game,
    String title,
    String savedAt,
    Map<String, String> options,
    long seed,
    @Nullable String start,
    @Nullable String fingerprint,
    @Nullable String opening,
    List<String> moves,
    List<Long> times,
    int played,
    long millis,
    @Nullable End ending,
    List<Seat> players,
    int matchTarget,
    int matchRound,
    List<String> helps,
    @Nullable Outcome result,
    @Nullable String daily,
    @Nullable SavedNotes notes,
    @Nullable Map<String, List<String>> pencil,
    @Nullable List<Integer> dragged,
    @Nullable String study,
    @Nullable String clock,
    @Nullable Integer trial,
    @Nullable Integer idleClicks) {
  public static final StoredJson<SavedGame> JSON =
      new StoredJson<>("gridhall-save", 1, SavedGame.class);

  static final String STUDY_OF_GAME = "game";
  static final String STUDY_OF_POSITION = "position";

  private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,64}");
  private static final Pattern GAME = Pattern.compile("[a-z0-9-]{1,40}");
  private static final Instant LATEST = Instant.parse("+10000-01-01T00:00:00Z");
  private static final int MOST_PLAYERS = 6;
  private static final long LONGEST_MILLIS = Duration.ofDays(36_500).toMillis();

  /** A player, whose level is null for a person, and what they had banked in a match. */
  public record Seat(String name, @Nullable String level, int banked) {}

  /** The host's ending of a game. */
  public record End(String cause, int seat) {}

  /**
   * How a finished game came out, so that tables of results need not replay it.
   *
   * @param places each seat's, from 1; null with fewer than three seats
   */
  public record Outcome(
      @Nullable Integer winner,
      List<Integer> scores,
      @Nullable List<Integer> places,
      @Nullable Clicks clicks) {
    private boolean fits(int seats) {
      return isWithin(winner, seats - 1) && (places == null || places.size() == seats);
    }
  }

  /**
   * The clicks that a win took, beside the fewest that its deal takes.
   *
   * @param label what the game calls those, such as 3BV
   */
  public record Clicks(String label, long fewest, long made) {
    public double efficiency() {
      return (double) fewest / (double) Math.max(1, made);
    }

    /** Returns the fewest clicks for each second of a time. */
    public double rate(Duration time) {
      return fewest * 1000.0 / (double) Math.max(1, time.toMillis());
    }
  }

  /** Checks what a damaged or hand-made file may get wrong. The ids become file names. */
  public SavedGame {
    require("id", ID.matcher(id).matches());
    require("game", GAME.matcher(game).matches());
    require("savedAt", isInstant(savedAt));
    require("start", start != null || fingerprint != null);
    require("times", times.size() == moves.size() && times.stream().allMatch(SavedGame::isTime));
    require("played", isWithin(played, moves.size()));
    require("millis", isTime(millis));
    int seats = players.size();
    require("players", seats > 0 && seats <= MOST_PLAYERS);
    require("ending", ending == null || isWithin(ending.seat(), seats - 1));
    require("matchTarget", matchTarget >= 0);
    require("matchRound", matchRound >= 1);
    require("result", result == null || result.fits(seats));
    require("daily", daily == null || isInstant(daily + "T00:00:00Z"));
    require("notes", notes == null || notes.fits(moves.size()));
    require(
        "study", study == null || study.equals(STUDY_OF_GAME) || study.equals(STUDY_OF_POSITION));
    require("clock", clock == null || (seats > 1 && TimeControl.parse(clock).isOn()));
    require("trial", trial == null || (seats == 1 && isWithin(trial, played)));
    require("idleClicks", isWithin(idleClicks, Integer.MAX_VALUE));
  }

  /**
   * Reads the text of a save file that a user has named.
   *
   * @throws BadInputException if it is damaged, or from a newer version
   */
  public static SavedGame parse(String text) {
    try {
      return JSON.read(text.getBytes(StandardCharsets.UTF_8));
    } catch (UnreadableException e) {
      throw Text.of("store.badSave", e.reason()).refusal();
    }
  }

  public byte[] toBytes() {
    return JSON.write(this);
  }

  public SavedGame withId(String other) {
    return with(other, helps);
  }

  public SavedGame withHelps(List<String> others) {
    return with(id, others);
  }

  /** Returns the main line with all that is said of it, without replaying it. */
  public Variation line() {
    return Objects.requireNonNullElse(notes, SavedNotes.NONE).withMoves(moves);
  }

  /** Returns whether two saves of one game have the same moves, and stand at the same one. */
  public boolean isAtSameMove(SavedGame other) {
    return matchRound == other.matchRound && played == other.played && moves.equals(other.moves);
  }

  /** Returns whether this save holds every move of an earlier one of the same game. */
  public boolean continues(SavedGame earlier) {
    int count = earlier.moves.size();
    return matchRound == earlier.matchRound
        && moves.size() >= count
        && moves.subList(0, count).equals(earlier.moves);
  }

  /**
   * Returns the id and 16 hexadecimal digits that tell this way of ending the game from any other.
   */
  public String resultKey() {
    String text =
        moves.subList(0, played)
            + " "
            + matchRound
            + (ending == null ? "" : ending.cause() + ending.seat());
    UUID digest = UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8));
    return id + "-" + HexFormat.of().toHexDigits(digest.getLeastSignificantBits());
  }

  private SavedGame with(String newId, List<String> newHelps) {
    return new SavedGame(
        newId,
        game,
        title,
        savedAt,
        options,
        seed,
        start,
        fingerprint,
        opening,
        moves,
        times,
        played,
        millis,
        ending,
        players,
        matchTarget,
        matchRound,
        newHelps,
        result,
        daily,
        notes,
        pencil,
        dragged,
        study,
        clock,
        trial,
        idleClicks);
  }

  private static boolean isWithin(@Nullable Integer count, int most) {
    return count == null || (count >= 0 && count <= most);
  }

  private static boolean isTime(long millis) {
    return millis >= 0 && millis < LONGEST_MILLIS;
  }

  private static boolean isInstant(String text) {
    try {
      return Instant.parse(text).isBefore(LATEST) && !text.startsWith("-");
    } catch (DateTimeParseException e) {
      return false;
    }
  }

  private static void require(String field, boolean isRight) {
    if (!isRight) {
      throw Text.of("store.badField", field).refusal();
    }
  }
}
