package com.example.tiles2048;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Deal;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.core.Pen;
import org.gridhall.core.SimpleGame;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;

/** 2048. The arrows are the moves, and the dice for the next tile are a secret of the state. */
public final class Game2048 implements SimpleGame<Game2048.State> {
  private static final Option<Integer> GOAL =
      Option.number("goal", "Goal, as a power of 2", 3, 16, 11);
  private static final Power EMPTY = new Power(0);
  private static final int SLIDE_MILLIS = 110;

  /** A tile worth two to the power of an exponent; 0 is an empty cell. */
  public record Power(int exponent) implements Tile {
    private static final int[] SHADES = {
      0xEEE4DA, 0xEDE0C8, 0xF5BE8E, 0xF59F6E, 0xF68B6B, 0xF4714F, 0xEDD279, 0xEDC850, 0xEDC22E
    };

    @Override
    public char symbol() {
      return exponent == 0 ? '.' : Character.forDigit(exponent, Character.MAX_RADIX);
    }

    @Override
    public String spokenName() {
      return exponent == 0 ? "empty" : String.valueOf(1 << exponent);
    }

    @Override
    public void paint(Pen pen) {
      if (exponent > 0) {
        int shade = SHADES[Math.min(exponent, SHADES.length) - 1];
        pen.roundRect(0.03, 0.03, 0.94, 0.94, 0.1).fill(Colour.of(shade));
        double size = Math.min(0.42, 1.1 / spokenName().length());
        pen.text(spokenName(), 0.5, 0.5, size, Colour.of(0x3B332B));
      }
    }
  }

  /** The tiles, the score, the exponent that wins, and the seed of the next tile. */
  public record State(Board<Power> board, int score, int goal, long seed) {}

  /** One tile's way during a move. Two tiles that end in the same cell merge. */
  private record Shift(Cell from, Cell to) {}

  @Override
  public About about() {
    return About.of("2048", "2048", "Slide and merge the tiles to reach 2048.");
  }

  @Override
  public Options options() {
    return Options.of(GOAL).withPreset("512", "goal=9").withPreset("2048", "goal=11");
  }

  @Override
  public State start(Deal deal) {
    State empty = new State(Board.filled(4, 4, EMPTY), 0, deal.get(GOAL), deal.dice().nextLong());
    return withNewTile(withNewTile(empty));
  }

  @Override
  public List<Move> moves(State state) {
    return Move.ARROWS.stream()
        .map(Move::of)
        .filter(move -> !isWon(state))
        .filter(move -> shifts(state.board, move).stream().anyMatch(s -> !s.from.equals(s.to)))
        .toList();
  }

  @Override
  public State play(State state, Move move) {
    Board<Power> board = state.board.remade(cell -> EMPTY);
    int score = state.score;
    for (Shift shift : shifts(state.board, move)) {
      boolean merges = !board.holds(shift.to, EMPTY);
      int exponent = state.board.at(shift.from).exponent + (merges ? 1 : 0);
      board = board.with(shift.to, new Power(exponent));
      score += merges ? 1 << exponent : 0;
    }
    return withNewTile(new State(board, score, state.goal, state.seed));
  }

  @Override
  public Status status(State state) {
    Status end = isWon(state) ? Status.won(0) : Status.lost().because("Nothing can slide.");
    return (moves(state).isEmpty() ? end : Status.turn(0)).withScores(state.score);
  }

  @Override
  public State visibleTo(State state, int seat) {
    return new State(state.board, state.score, state.goal, 0);
  }

  @Override
  public State imagine(State visible, Dice dice) {
    return new State(visible.board, visible.score, visible.goal, dice.nextLong());
  }

  @Override
  public Board<?> board(State state) {
    return state.board;
  }

  @Override
  public List<Motion> motions(State before, Move move, State after) {
    List<Shift> shifts = shifts(before.board, move);
    Stream<Motion> slides =
        shifts.stream().map(s -> Motion.slide(List.of(s.from, s.to)).lasting(SLIDE_MILLIS));
    Stream<Motion> newTile =
        after.board.cells(tile -> !tile.equals(EMPTY)).stream()
            .filter(cell -> shifts.stream().noneMatch(shift -> shift.to.equals(cell)))
            .map(cell -> Motion.appear(cell).after(SLIDE_MILLIS).lasting(SLIDE_MILLIS));
    return Stream.concat(slides, newTile).toList();
  }

  /** Packs each line against the wall that the tiles slide to, merging like neighbours once. */
  private static List<Shift> shifts(Board<Power> board, Move move) {
    Direction way = Direction.valueOf(move.verb().toUpperCase(Locale.ROOT));
    Direction back = way.opposite();
    List<Shift> shifts = new ArrayList<>();
    for (Cell wall : board.cells().stream().filter(c -> !board.contains(c.step(way))).toList()) {
      Cell lastTaken = wall.step(way);
      Power mergeable = EMPTY;
      for (Cell from = wall; board.contains(from); from = from.step(back)) {
        if (!board.holds(from, EMPTY)) {
          boolean merges = board.holds(from, mergeable);
          lastTaken = merges ? lastTaken : lastTaken.step(back);
          mergeable = merges ? EMPTY : board.at(from);
          shifts.add(new Shift(from, lastTaken));
        }
      }
    }
    return shifts;
  }

  private static State withNewTile(State state) {
    Dice dice = Dice.seeded(state.seed);
    Cell cell = dice.pick(state.board.cells(EMPTY::equals));
    Power tile = new Power(dice.nextInt(10) == 0 ? 2 : 1);
    return new State(state.board.with(cell, tile), state.score, state.goal, dice.nextLong());
  }

  private static boolean isWon(State state) {
    return state.board.count(tile -> tile.exponent >= state.goal) > 0;
  }
}
