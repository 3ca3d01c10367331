package org.gridhall.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.core.Advisor;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Press;
import org.gridhall.core.Status;
import org.gridhall.engine.entry.GestureEffect;
import org.gridhall.engine.entry.MoveEntry;
import org.gridhall.engine.paint.Diagram;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/**
 * A position in a test of a game's rules. Moves are checked and played as the host does it.
 * Immutable: each step returns a new scenario, so several tests can branch from one.
 *
 * <pre>{@code
 * given(game, """
 *     abc
 *     abc
 *     """)
 *     .play("b1")
 *     .expect("""
 *         ac.
 *         ac.
 *         """);
 * }</pre>
 *
 * <p>A <em>diagram</em> is a position text in which line breaks may stand for the slashes between
 * rows. Blank lines and the space around each line are ignored. <em>Options</em> are written like
 * {@code "width=9 height=9"}. An option, position or move that the game refuses throws its {@link
 * BadInputException}.
 *
 * @param <S> the game's state
 */
public final class Scenario<S> {
  private final Game<S> game;

  /** Every step opens a new table here, which keeps scenarios immutable. */
  private final Start<S> here;

  private Scenario(Start<S> here) {
    this.game = here.game();
    this.here = here;
  }

  /** Starts from a diagram. The game needs a {@link org.gridhall.core.Notation}. */
  public static <S> Scenario<S> given(Game<S> game, String diagram) {
    return given(game, diagram, "");
  }

  /** Starts from a diagram, with options that it does not decide, and seed 0. */
  public static <S> Scenario<S> given(Game<S> game, String diagram, String options) {
    return new Scenario<>(Start.read(game, oneLine(diagram), Options.parse(options), 0));
  }

  /** Starts from a deal. The options may be empty. */
  public static <S> Scenario<S> dealt(Game<S> game, String options, long seed) {
    return new Scenario<>(Start.deal(game, Options.parse(options), seed));
  }

  /**
   * Plays moves in the game's own text, separated by spaces. A forced pass may be left out if
   * another move follows it.
   */
  public Scenario<S> play(String moves) {
    Table<S> table = new Table<>(here);
    table.playAll(moves);
    return at(table);
  }

  /** Plays one move. */
  public Scenario<S> play(Move move) {
    Table<S> table = new Table<>(here);
    table.play(move);
    return at(table);
  }

  /** Clicks cells with the primary button: see {@link #click(Press, String)}. */
  public Scenario<S> click(String cells) {
    return click(Press.PRIMARY, cells);
  }

  /**
   * Presses cells such as {@code "c3 e5"} in turn, and plays each move that this completes, with
   * any forced pass before it. As in the window, a press may do nothing. A move that is unfinished
   * after the last cell is dropped, so give both of two clicks in one call.
   */
  public Scenario<S> click(Press press, String cells) {
    return enter(cells, (entry, cell) -> entry.press(cell, press));
  }

  /**
   * Types one of the game's {@linkplain org.gridhall.core.Controls#keys keys} on each of these
   * cells in turn.
   */
  public Scenario<S> type(String key, String cells) {
    return enter(cells, (entry, cell) -> entry.key(cell, key));
  }

  /**
   * Fails the test unless the diagram is the position text, or else the symbols of the board that
   * the seat to move sees. So a diagram may leave out whose turn it is, or what is hidden.
   *
   * @return this scenario
   */
  public Scenario<S> expect(String diagram) {
    String expected = oneLine(diagram);
    String shown = game.renderer().board(visible()).text();
    if (!expected.equals(shown)) {
      String actual = position();
      // Report the form that the test was written in.
      boolean meantBoard = expected.length() == shown.length() && actual.length() != shown.length();
      assertEquals(rows(expected), rows(meantBoard ? shown : actual), "The position differs");
    }
    return this;
  }

  /** Returns the whole state, secrets included. */
  public S state() {
    return here.state();
  }

  /** Returns the state as the seat to move sees it; after the end, as seat 0 does. */
  public S visible() {
    return game.rules().visibleTo(state(), status().toMove().orElse(0));
  }

  /**
   * Returns the position text; for a game without a {@link org.gridhall.core.Notation}, the board's
   * symbols.
   */
  public String position() {
    return game.notation()
        .map(notation -> notation.write(state()))
        .orElseGet(() -> game.renderer().board(visible()).text());
  }

  /** Returns the rules' status, which has no time bonus. */
  public Status status() {
    return game.rules().status(state());
  }

  /** Returns the legal moves in the game's own text and order. */
  public List<String> moves() {
    Referee<S> referee = new Referee<>(game);
    return game.rules().moves(state()).stream().map(move -> referee.write(state(), move)).toList();
  }

  /** Returns the mistakes that the seat to move is shown. */
  public List<Mistake> mistakes() {
    return game.rules().mistakes(visible());
  }

  /** Plays moves from here, and returns them as a review shows them to {@link Advisor#judge}. */
  public List<PlayedMove<S>> playedMoves(String moves) {
    Table<S> table = new Table<>(here);
    table.playAll(moves);
    return IntStream.range(0, table.played().size()).mapToObj(table.playedLine()::at).toList();
  }

  /** Returns the sentence with which a move is refused, and fails the test if it is not. */
  public String refusal(String move) {
    try {
      play(new Referee<>(game).read(state(), move));
    } catch (BadInputException refusal) {
      return String.valueOf(refusal.getMessage());
    }
    throw new AssertionError(move + " is legal in" + rows(position()));
  }

  /**
   * Returns an SVG document of what the seat to move sees, for a person to look at. Its markup may
   * change between releases.
   *
   * @param preferences the renderer's preferences, written like options; may be empty
   * @param dark whether to use the dark theme
   */
  public String svg(String preferences, boolean dark) {
    Choices look = game.renderer().preferences().resolve(Options.parse(preferences));
    return Svg.of(Picture.of(game, visible(), look), Map.of(), dark);
  }

  /** Returns the board with its coordinates, and the status. */
  @Override
  public String toString() {
    return Diagram.of(game.renderer().board(visible())) + "\n" + status();
  }

  static String oneLine(String diagram) {
    return diagram
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("/"));
  }

  private static String rows(String position) {
    return "\n" + position.replace('/', '\n') + "\n";
  }

  private Scenario<S> enter(String cells, BiFunction<MoveEntry<S>, Cell, GestureEffect> gesture) {
    Table<S> table = new Table<>(here);
    MoveEntry<S> entry = null;
    for (String name : cells.strip().split("\\s+", -1)) {
      if (entry == null) {
        if (table.mustPass()) {
          table.play(Move.PASS);
        }
        entry = new MoveEntry<>(game, table.visible());
      }
      if (gesture.apply(entry, Cell.parse(name)) instanceof GestureEffect.Play play) {
        table.play(play.move());
        entry = null;
      }
    }
    return at(table);
  }

  private Scenario<S> at(Table<S> table) {
    return new Scenario<>(
        new Start<>(game, here.choices(), here.seed(), table.state(), Text.EMPTY, null));
  }
}
