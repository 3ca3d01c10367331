package org.gridhall.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.core.Status;

/** Small games, each with a trait that the search must cope with. */
final class TestGames {
  private TestGames() {}

  /** Tic-tac-toe, row after row. */
  static class TicTacToe extends TextGame {
    static final String EMPTY = ".........";
    private static final int[][] LINES = {
      {0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}
    };

    TicTacToe() {
      super(EMPTY, true);
    }

    static TicTacToe advisedBy(Advisor<String> advisor) {
      return new TicTacToe() {
        @Override
        public Advisor<String> advisor() {
          return advisor;
        }
      };
    }

    @Override
    IntStream choices(String state) {
      return IntStream.range(0, 9).filter(index -> state.charAt(index) == '.');
    }

    @Override
    public String play(String state, Move move) {
      return with(state, index(move), choices(state).count() % 2 == 1 ? 'X' : 'O');
    }

    @Override
    public Status status(String state) {
      for (int[] line : LINES) {
        char mark = state.charAt(line[0]);
        if (mark != '.'
            && mark == state.charAt(line[0] + line[1])
            && mark == state.charAt(line[0] + 2 * line[1])) {
          return Status.won(mark == 'X' ? 0 : 1);
        }
      }
      int free = (int) choices(state).count();
      return free == 0 ? Status.drawn() : Status.turn(1 - free % 2);
    }
  }

  /** The seat to move, then a heap. Take one to three; whoever takes the last loses. */
  static class Heap extends TextGame {
    Heap() {
      super(of(0, 99), true);
    }

    static String of(int seat, int size) {
      return seat + "#".repeat(size);
    }

    int next(int seat, int taken) {
      return 1 - seat;
    }

    @Override
    IntStream choices(String state) {
      return IntStream.rangeClosed(1, Math.min(3, state.length() - 1));
    }

    @Override
    public String play(String state, Move move) {
      return of(next(state.charAt(0) - '0', index(move)), state.length() - 1 - index(move));
    }

    @Override
    public Status status(String state) {
      int seat = state.charAt(0) - '0';
      return state.length() == 1 ? Status.won(seat) : Status.turn(seat);
    }
  }

  /** Never ends. The seat to move, then each seat's pieces: move 1 takes one, the others wait. */
  static final class Skirmish extends TextGame {
    Skirmish() {
      super("099", true);
    }

    @Override
    IntStream choices(String state) {
      return IntStream.range(0, 3);
    }

    @Override
    public String play(String state, Move move) {
      int other = '1' - state.charAt(0);
      char left = (char) Math.max('0', state.charAt(1 + other) - index(move) % 2);
      return with(with(state, 1 + other, left), 0, (char) ('0' + other));
    }

    @Override
    public Status status(String state) {
      return Status.turn(state.charAt(0) - '0')
          .withScores(state.charAt(1) - '0', state.charAt(2) - '0');
    }
  }

  /** Solo: write digits, and score for each that fits the pattern 01230123 and so on. */
  static class Digits extends TextGame {
    private final int length;

    Digits(int length) {
      super("", false);
      this.length = length;
    }

    static int score(String state) {
      return (int)
          IntStream.range(0, state.length())
              .filter(place -> state.charAt(place) - '0' == place % 4)
              .count();
    }

    @Override
    IntStream choices(String state) {
      return IntStream.range(0, 4);
    }

    @Override
    public String play(String state, Move move) {
      return state + index(move);
    }

    @Override
    public Status status(String state) {
      return (state.length() == length ? Status.lost() : Status.turn(0)).withScores(score(state));
    }
  }

  /** Solo: a hidden die, then a bet. Move 0 pays 1 for sure; move 1 pays what the die shows. */
  static class Wager extends TextGame {
    Wager() {
      super("1", false);
    }

    @Override
    IntStream choices(String state) {
      return IntStream.range(0, 2);
    }

    @Override
    public String play(String state, Move move) {
      assertThat(state).as("the state that a move is played on").doesNotContain("?");
      return state + index(move);
    }

    @Override
    public Status status(String state) {
      return state.length() == 1
          ? Status.turn(0).withScores(0)
          : Status.won(0).withScores(state.endsWith("0") ? 1 : state.charAt(0) - '0');
    }

    @Override
    public String visibleTo(String state, int seat) {
      return state.length() == 1 ? "?" : state;
    }

    @Override
    public String imagine(String visible, Dice dice) {
      return String.valueOf(dice.nextInt(10));
    }
  }
}
