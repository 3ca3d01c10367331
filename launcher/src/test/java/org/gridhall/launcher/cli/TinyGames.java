package org.gridhall.launcher.cli;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Choices;
import org.gridhall.core.Deal;
import org.gridhall.core.Figure;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;
import org.gridhall.core.Timing;

/** The tiny plugins of {@link UnusualGamesTest}, each with one trait that is hard on commands. */
public final class TinyGames {
  static final Move LEFT = Move.of("left");
  static final Move RIGHT = Move.of("right");

  private TinyGames() {}

  /** A game whose state is a number, shown as its last digit. Each move adds one. */
  public abstract static class Counter implements Game<Integer>, Rules<Integer>, Advisor<Integer> {
    @Override
    public About about() {
      String name = getClass().getSimpleName();
      return About.of(name.toLowerCase(Locale.ROOT), name, "A tiny game.");
    }

    @Override
    public Rules<Integer> rules() {
      return this;
    }

    @Override
    public Advisor<Integer> advisor() {
      return this;
    }

    @Override
    public Renderer<Integer> renderer() {
      return state -> Board.<Tile>filled(1, 1, () -> Character.forDigit(state % 10, 10));
    }

    @Override
    public Integer start(Deal deal) {
      return 0;
    }

    @Override
    public List<Move> moves(Integer state) {
      return status(state).isOver() || status(state).isStuck() ? List.of() : List.of(LEFT, RIGHT);
    }

    @Override
    public Integer play(Integer state, Move move) {
      return state + 1;
    }

    @Override
    public Status status(Integer state) {
      return Status.turn(0);
    }

    @Override
    public Optional<Hint> hint(Integer state, Budget budget) {
      return Optional.of(Hint.of(LEFT, "I see " + state + "."));
    }
  }

  /** Never ends, and never repeats. */
  public static final class Endless extends Counter {}

  /** Goes round in a circle. */
  public static final class Circle extends Counter {
    @Override
    public Integer play(Integer state, Move move) {
      return (state + 1) % 3;
    }
  }

  /** Keeps a 7 secret. */
  public static final class Secret extends Counter {
    @Override
    public Integer start(Deal deal) {
      return 7;
    }

    @Override
    public Integer visibleTo(Integer state, int seat) {
      return 0;
    }

    @Override
    public Status status(Integer state) {
      return Status.turn(0).withFigure(Figure.of("secret", "Secret", state));
    }
  }

  /** Is won in one move, for 10 points and 5 for each of 60 seconds left. */
  public static final class Race extends Counter {
    @Override
    public Timing timing(Choices choices) {
      return Timing.countdown(Duration.ofMinutes(1), 5);
    }

    @Override
    public Status status(Integer state) {
      return state == 0 ? Status.turn(0).withScores(0) : Status.won(0).withScores(10);
    }

    @Override
    public Optional<Solution> solve(Integer state, Budget budget) {
      return Optional.of(Solution.of(List.of(LEFT)).withScore(10));
    }
  }

  /** Is dealt by its first move: left then ends it, and right does not. */
  public static final class Late extends Counter {
    @Override
    public Integer start(Deal deal) {
      return deal.firstMove().map(first -> first.equals(LEFT) ? 8 : 1).orElse(0);
    }

    @Override
    public boolean awaitsDeal(Integer state) {
      return state == 0;
    }

    @Override
    public Status status(Integer state) {
      return state == 9 ? Status.lost() : Status.turn(0);
    }

    @Override
    public Optional<Hint> hint(Integer state, Budget budget) {
      return state == 0 ? Optional.empty() : super.hint(state, budget);
    }
  }

  /** Is for two, of whom the second must pass. */
  public static final class Duel extends Counter {
    @Override
    public About about() {
      return super.about().withSeats("North", "South");
    }

    @Override
    public List<Move> moves(Integer state) {
      return state == 1 ? List.of(Move.PASS) : super.moves(state);
    }

    @Override
    public Status status(Integer state) {
      return state == 3 ? Status.won(0) : Status.turn(state % 2);
    }
  }

  /** Is stuck after one move. */
  public static final class Maze extends Counter {
    @Override
    public Status status(Integer state) {
      return state == 0 ? Status.turn(0) : Status.stuck();
    }
  }

  /** Throws at its first move. */
  public static final class Faulty extends Counter {
    @Override
    public Integer play(Integer state, Move move) {
      throw new NoClassDefFoundError("Helper");
    }
  }
}
