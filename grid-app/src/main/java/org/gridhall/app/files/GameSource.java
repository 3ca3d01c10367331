package org.gridhall.app.files;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.gridhall.app.session.GameSession;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Transcript;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;

/**
 * One game of a file or a command line. It is replayed only when opened, so that a bad one does not
 * stop the others.
 */
public final class GameSource {

  private final Game<?> game;
  private final Supplier<Text> place;
  private final Supplier<Text> label;
  private final GameSummary summary;
  private final GameLoader loader;

  GameSource(
      Game<?> game,
      Supplier<Text> place,
      Supplier<Text> label,
      GameSummary summary,
      GameLoader loader) {
    this.game = game;
    this.place = place;
    this.label = label;
    this.summary = summary;
    this.loader = loader;
  }

  /** Returns a game that is dealt when it is opened. */
  public static GameSource deal(Game<?> game) {
    return alone(
        game, Text.EMPTY, (options, seed) -> GameLoader.begin(Start.deal(game, options, seed)));
  }

  public static GameSource position(Game<?> game, String text) {
    return alone(game, Text.EMPTY, GameLoader.ofTranscript(game, Transcript.from(text)));
  }

  /** Returns the game that a share code holds. */
  public static GameSource shared(Start<?> start) {
    return alone(start.game(), Text.EMPTY, GameLoader.ofCode(start));
  }

  /** Returns a game that has been opened already, and opens as that very session. */
  public static GameSource opened(GameSession<?> session) {
    return alone(session.table().game(), Text.EMPTY, (options, seed) -> session);
  }

  static GameSource refused(Game<?> game, Text place, BadInputException refusal) {
    return alone(
        game,
        place,
        (options, seed) -> {
          throw refusal;
        });
  }

  private static GameSource alone(Game<?> game, Text place, GameLoader loader) {
    Text label = place.isEmpty() ? Text.name(game) : place;
    return new GameSource(game, () -> place, () -> label, GameSummary.NONE, loader);
  }

  /** Makes a refusal say where its cause lies. */
  static <T> T namingPlace(Supplier<Text> place, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw place.get().isEmpty() ? e : Text.of("files.at", place.get(), Text.of(e)).refusal();
    }
  }

  public Game<?> game() {
    return game;
  }

  /** Returns the file's name and where in it the game is; empty if there is nothing to tell. */
  public Text place() {
    return place.get();
  }

  /** Returns one line for a list of games. */
  public Text label() {
    return label.get();
  }

  /** Returns a name for each seat, of which some may be empty; nothing if none is known. */
  public List<String> players() {
    return summary.players();
  }

  /** Returns the event or the title; empty if it is unknown. */
  public String event() {
    return summary.event();
  }

  /** Returns the date as the file writes it, most often {@code 2020.03.04}; or an empty string. */
  public String date() {
    return summary.date();
  }

  /** Returns the result as the file writes it, such as {@code 1-0}; or an empty string. */
  public String result() {
    return summary.result();
  }

  /** Returns the key under which it is ticked off, which is the same in any file that holds it. */
  public String problemKey() {
    return game.about().id() + " " + HexFormat.of().toHexDigits(summary.problem());
  }

  /** Sets options and a seed. A save or a code keeps its own seed, and refuses other options. */
  public GameSource under(Map<String, String> options, long seed) {
    return loading((noOptions, anySeed) -> loader.load(options, seed));
  }

  /** Adds moves to those that the game has: separated by white space, or as a file holds them. */
  public GameSource thenPlaying(String moves) {
    return moves.isBlank()
        ? this
        : loading((options, seed) -> TypedMoves.play(moves, () -> loader.load(options, seed)));
  }

  /**
   * Replays the game into a new session, whose table is paused.
   *
   * @throws BadInputException with the {@link #place} and the cause
   */
  public GameSession<?> open() {
    return namingPlace(place, this::replay);
  }

  /** Like {@link #open}, but leaves it to the caller to name the place. */
  public GameSession<?> replay() {
    return loader.load(Map.of(), Start.randomSeed());
  }

  /** Returns this with another {@link #place}. */
  public GameSource withPlace(Text other) {
    return new GameSource(game, () -> other, label, summary, loader);
  }

  GameSource labelledWithGame() {
    return new GameSource(
        game, place, () -> Text.of("files.at", Text.name(game), label()), summary, loader);
  }

  /** Puts a refusal into other words. */
  GameSource explaining(UnaryOperator<Text> explanation) {
    return loading(
        (options, seed) -> {
          try {
            return loader.load(options, seed);
          } catch (BadInputException e) {
            throw explanation.apply(Text.of(e)).refusal();
          }
        });
  }

  private GameSource loading(GameLoader other) {
    return new GameSource(game, place, label, summary, other);
  }
}
