package org.gridhall.launcher.cli;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/**
 * The game behind a {@link GtpEngine}. Refusals are in the protocol's own words, and change
 * nothing. A forced pass waits until the next command, so a controller may send it or leave it out.
 */
final class GtpGame<S> implements AutoCloseable {
  private static final List<String> SIZE_OPTIONS = List.of("size", "width", "height");

  private final Game<S> game;
  private final Table<S> given;
  private final ComputerPlayer<S> computer;
  private final Duration longest;
  private final GtpClock clock = new GtpClock();

  /** How many moves had been played before each command that can be undone. */
  private final Deque<Integer> undoPoints = new ArrayDeque<>();

  /** What {@code clear_board} goes back to. */
  private Table<S> cleared;

  private Table<S> table;

  GtpGame(Table<S> given, Level level, Duration longest) {
    this.game = given.game();
    this.given = given;
    this.computer = new ComputerPlayer<>(game, level, ComputerPlayer.diceFor(given));
    this.longest = longest;
    this.cleared = given;
    this.table = given.copy();
  }

  String name() {
    return game.about().name();
  }

  void requireNamed(String name) {
    if (!name.equalsIgnoreCase(name()) && !name.equalsIgnoreCase(game.about().id())) {
      throw new BadInputException("unsupported game");
    }
  }

  /** Starts afresh: from the given start if that has this size, or else from a new deal. */
  void resize(int side) {
    cleared = hasSide(given, side) ? given : dealt(side);
    clear();
  }

  void clear() {
    table = cleared.copy();
    undoPoints.clear();
    clock.reset();
  }

  GtpClock clock() {
    return clock;
  }

  void play(int seat, String move) {
    turn(
        seat,
        "illegal move",
        () ->
            move.equalsIgnoreCase("pass") ? Move.PASS : table.referee().read(table.state(), move));
  }

  /** Plays a move for a seat, and returns its text. */
  String generate(int seat) {
    long start = System.nanoTime();
    String move = turn(seat, "out of turn", () -> choose(clock.allowance(seat, longest)));
    clock.spend(seat, Duration.ofNanos(System.nanoTime() - start));
    return move;
  }

  void undo() {
    if (undoPoints.isEmpty()) {
      throw new BadInputException("cannot undo");
    }
    table.goTo(undoPoints.pop());
  }

  String board() {
    return PositionText.board(table);
  }

  String score() {
    Status status = table.status();
    if (!status.isOver()) {
      throw new BadInputException("cannot score");
    }
    if (status.winner().isEmpty()) {
      return "0";
    }
    int margin =
        game.notation()
            .map(notation -> notation.winningMargin(table.state()))
            .orElse(OptionalInt.empty())
            .orElse(status.matchPoints());
    return (status.winner().getAsInt() == 0 ? "B+" : "W+") + margin;
  }

  @Override
  public void close() {
    computer.close();
  }

  private String turn(int seat, String refusal, Supplier<Move> source) {
    int before = table.played().size();
    try {
      if (!isToMove(seat) && table.mustPass()) {
        table.play(Move.PASS);
      }
      String text = playFor(seat, source);
      undoPoints.push(before);
      return text;
    } catch (BadInputException e) {
      table.goTo(before);
      throw new BadInputException(refusal);
    }
  }

  private String playFor(int seat, Supplier<Move> source) {
    boolean over = table.status().isOver();
    if (!over && !isToMove(seat)) {
      throw new BadInputException("out of turn");
    }
    Move move = source.get();
    // Controllers that know only Go learn of the end from two passes.
    if (over && move.equals(Move.PASS)) {
      return Move.PASS.verb();
    }
    table.play(move);
    return table.played().get(table.played().size() - 1).text();
  }

  private Move choose(Duration allowance) {
    return table.status().isOver() || table.mustPass()
        ? Move.PASS
        : computer.choose(table, allowance);
  }

  private boolean isToMove(int seat) {
    return table.status().toMove().equals(OptionalInt.of(seat));
  }

  private Table<S> dealt(int side) {
    Map<String, String> options = new LinkedHashMap<>(given.start().choices().texts());
    SIZE_OPTIONS.forEach(key -> options.replace(key, String.valueOf(side)));
    BadInputException refusal = new BadInputException("unacceptable size");
    Table<S> dealt;
    try {
      dealt = new Table<>(Start.deal(game, options, given.start().seed()));
    } catch (BadInputException outOfRange) {
      throw refusal;
    }
    if (!hasSide(dealt, side)) {
      throw refusal;
    }
    return dealt;
  }

  private boolean hasSide(Table<S> candidate, int side) {
    Board<?> board = game.renderer().board(candidate.visible());
    return board.width() == side && board.height() == side;
  }
}
