package org.gridhall.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.othello.search.Bitboard;
import org.gridhall.othello.search.Discs;
import org.gridhall.othello.search.Midgame;
import org.gridhall.othello.search.Weights;

/**
 * Lists Othello's daily problems: endings of games between two fair players, in which just one move
 * wins, and it is not one that a player would try first.
 */
final class OthelloDailyMaker implements Benchmark {
  private static final int MOST_EMPTIES = 10;
  private static final int FEWEST_EMPTIES = 7;
  private static final int FEWEST_MOVES = 4;
  private static final Set<Integer> CORNERS = Set.of(0, 7, 56, 63);

  /** The players begin at random, and then misjudge each move by up to three discs. */
  private static final int RANDOM_PLIES = 6;

  private static final int ERROR = 3 * Weights.DISC;

  private final Dice dice = Dice.seeded(1);
  private final Midgame search = new Midgame(Weights.TRAINED, Budget.of(Duration.ofDays(1)));

  @Override
  public void run(List<String> arguments) throws IOException {
    Map<Discs, String> problems = new LinkedHashMap<>();
    while (problems.size() < FrozenLists.DAYS) {
      playUpToAProblem(problems);
    }
    FrozenLists.write("othello-daily.txt", List.copyOf(problems.values()));
  }

  /** A game gives one problem at most, and none after a pass. */
  private void playUpToAProblem(Map<Discs, String> problems) {
    int firstTried = MOST_EMPTIES - dice.nextInt(MOST_EMPTIES - FEWEST_EMPTIES);
    Discs position = Discs.START;
    for (int ply = 0;
        position.empties() >= FEWEST_EMPTIES && !position.squares().isEmpty();
        ply++) {
      if (position.empties() <= firstTried && isProblem(position)) {
        problems.putIfAbsent(position.canonical(), text(position, ply % 2 == 0));
        return;
      }
      position =
          position.after(ply < RANDOM_PLIES ? dice.pick(position.squares()) : choice(position));
    }
  }

  private int choice(Discs position) {
    int choice = 0;
    int most = Integer.MIN_VALUE;
    for (int square : position.squares()) {
      Discs next = position.after(square);
      int appeal = dice.nextInt(ERROR) - search.score(next.own(), next.other(), 1);
      if (appeal > most) {
        most = appeal;
        choice = square;
      }
    }
    return choice;
  }

  private static boolean isProblem(Discs position) {
    List<Integer> squares = position.squares();
    if (squares.size() < FEWEST_MOVES) {
      return false;
    }
    List<Integer> wins =
        squares.stream().filter(square -> !reaches(position.after(square), 0)).limit(2).toList();
    if (wins.size() != 1 || CORNERS.contains(wins.get(0))) {
      return false;
    }
    Discs won = position.after(wins.get(0));
    return !won.squares().isEmpty()
        && squares.stream()
            .anyMatch(
                other -> Long.bitCount(position.after(other).other()) > Long.bitCount(won.other()));
  }

  /** Tells whether the mover can secure a margin. */
  private static boolean reaches(Discs position, int margin) {
    long moves = Bitboard.moves(position.own(), position.other());
    if (moves == 0) {
      Discs passed = position.passed();
      return passed.squares().isEmpty()
          ? Bitboard.margin(position.own(), position.other()) >= margin
          : !reaches(passed, 1 - margin);
    }
    for (; moves != 0; moves &= moves - 1) {
      if (!reaches(position.after(Long.numberOfTrailingZeros(moves)), 1 - margin)) {
        return true;
      }
    }
    return false;
  }

  private static String text(Discs position, boolean blackMoves) {
    long black = blackMoves ? position.own() : position.other();
    long taken = position.own() | position.other();
    StringBuilder text = new StringBuilder();
    for (int square = 0; square < Long.SIZE; square++) {
      text.append(square > 0 && square % 8 == 0 ? "/" : "");
      text.append((taken >>> square & 1) == 0 ? '-' : (black >>> square & 1) == 0 ? 'O' : 'X');
    }
    return text + (blackMoves ? " X" : " O");
  }
}
