package org.gridhall.othello.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.othello.Budgets;
import org.gridhall.othello.Othello;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the fast boards to the rules, and the searches to plainer ones, in random games. */
class SearchTest {
  private final Dice dice = Dice.seeded(1);

  @Test
  void bitboardsMoveAndFlipAsTheRulesDoAndStableDiscsStay() {
    long everStable = 0;
    for (int round = 0; round < 10; round++) {
      Scenario<?> game = Scenario.dealt(new Othello(), "", 0);
      long[] stable = new long[2];
      for (int ply = 0; !game.status().isOver(); ply++) {
        long own = grid(game, 8).discs().own();
        long other = grid(game, 8).discs().other();
        assertThat(stable[ply % 2] & ~own).isZero();
        stable[ply % 2] |= Stability.of(own, ~(own | other));
        everStable |= stable[ply % 2];
        List<Integer> legal = squares(game, 8);
        assertThat(Bitboard.moves(own, other))
            .isEqualTo(legal.stream().mapToLong(square -> 1L << square).sum());
        int square = legal.isEmpty() ? -1 : dice.pick(legal);
        game = game.play(move(square, 8));
        long flips = square < 0 ? 0 : Bitboard.flips(own, other, square);
        assertThat(grid(game, 8).discs().own()).isEqualTo(other ^ flips);
      }
    }
    assertThat(Long.bitCount(everStable)).isGreaterThan(50);
  }

  @ParameterizedTest
  @CsvSource({"4,4", "5,7", "12,4", "9,10"})
  void gridsMoveFlipAndTakeBackAsTheRulesDo(int width, int height) {
    Scenario<?> game = Scenario.dealt(new Othello(), "width=" + width + " height=" + height, 0);
    while (!game.status().isOver()) {
      Grid grid = grid(game, width);
      List<Integer> legal = squares(game, width);
      int[] found = new int[grid.empties()];
      int count = grid.moves(Grid.OWN, found);
      assertThat(Arrays.stream(found, 0, count).map(grid::squareOf).boxed().toList())
          .containsExactlyInAnyOrderElementsOf(legal);
      int square = legal.isEmpty() ? -1 : dice.pick(legal);
      game = game.play(move(square, width));
      if (square >= 0) {
        long before = grid.key(Grid.OWN);
        grid.play(grid.cellOf(square), Grid.OWN);
        Grid next = grid(game, width);
        assertThat(IntStream.range(0, width * height).map(grid::cellOf))
            .allMatch(cell -> grid.at(cell) == -next.at(cell));
        grid.undo(grid.cellOf(square));
        assertThat(grid.key(Grid.OWN)).isEqualTo(before);
      }
    }
  }

  @Test
  void bothSolversAgreeWithPlainMinimax() {
    Budget budget = Budgets.ample();
    for (int round = 0; round < 50; round++) {
      int[] squares = new int[Bitboard.SQUARES];
      // Lopsided boards bring passes, wipe-outs and stable discs.
      int share = 1 + dice.nextInt(9);
      Arrays.setAll(squares, square -> dice.nextInt(10) < share ? Grid.OWN : Grid.OTHER);
      for (int i = 0; i <= round % 10; i++) {
        squares[dice.nextInt(squares.length)] = Grid.EMPTY;
      }
      Grid grid = new Grid(8, squares);
      long own = grid.discs().own();
      long other = grid.discs().other();
      if (Bitboard.moves(own, other) != 0) {
        int margin = minimax(own, other);
        for (Analysis analysis :
            List.of(
                new BitboardAnalysis(grid.discs(), new TranspositionTable(8)),
                new GridAnalysis(grid, new TranspositionTable(8)))) {
          assertThat(analysis.among(grid.discs().squares()).finish(budget).margin())
              .hasValue(margin);
        }
      }
    }
  }

  @Test
  void anEstimateThatFollowsAGameIsThatOfEachOfThePositionsSymmetries() {
    Evaluation following = new Evaluation(Weights.TRAINED);
    Evaluation fresh = new Evaluation(Weights.TRAINED);
    for (int round = 0; round < 20; round++) {
      Discs now = Discs.START;
      following.set(now.own(), now.other());
      for (int empties = 60; !now.squares().isEmpty(); empties--) {
        int square = dice.pick(now.squares());
        following.play(empties, square, Bitboard.flips(now.own(), now.other(), square));
        now = now.after(square);
        if (now.squares().isEmpty()) {
          following.pass(empties - 1);
          now = now.passed();
        }
        int symmetry = dice.nextInt(Bitboard.SYMMETRIES);
        long own = Bitboard.symmetric(now.own(), symmetry);
        long other = Bitboard.symmetric(now.other(), symmetry);
        fresh.set(own, other);
        assertThat(following.estimate(now.own(), now.other()))
            .isEqualTo(fresh.estimate(own, other));
      }
    }
  }

  /** The selective steps share the solver's table, and none of their guesses may pass for proof. */
  @Test
  void selectiveSearchesLeaveTheExactMarginAsItIs() {
    Budget budget = Budgets.ample();
    for (int round = 0; round < 6; round++) {
      Discs now = Discs.START;
      for (int ply = 0; ply < 44 && !now.squares().isEmpty(); ply++) {
        now = now.after(dice.pick(now.squares()));
      }
      long moves = Bitboard.moves(now.own(), now.other());
      if (moves != 0) {
        Endgame plain = new Midgame(Weights.TRAINED, budget).endgame(Confidence.EXACT);
        Analysis stepwise = new BitboardAnalysis(now, new TranspositionTable(16));
        assertThat(stepwise.among(now.squares()).finish(budget).margin())
            .hasValue(plain.solve(now.own(), now.other(), moves, new ScoredMove(-1, 0)).score());
      }
    }
  }

  private static int minimax(long mover, long waiter) {
    long moves = Bitboard.moves(mover, waiter);
    if (moves == 0) {
      return Bitboard.moves(waiter, mover) == 0
          ? Bitboard.margin(mover, waiter)
          : -minimax(/* mover= */ waiter, /* waiter= */ mover);
    }
    int best = Integer.MIN_VALUE;
    for (; moves != 0; moves &= moves - 1) {
      long flips = Bitboard.flips(mover, waiter, Long.numberOfTrailingZeros(moves));
      best = Math.max(best, -minimax(waiter ^ flips, mover | flips | Long.lowestOneBit(moves)));
    }
    return best;
  }

  private static Grid grid(Scenario<?> game, int width) {
    String text = game.position().replace("/", "");
    char mover = text.charAt(text.length() - 1);
    IntStream cells = text.chars().limit(text.length() - 2);
    return new Grid(width, cells.map(cell -> cell == '-' ? 0 : cell == mover ? 1 : -1).toArray());
  }

  private static List<Integer> squares(Scenario<?> game, int width) {
    return game.moves().stream()
        .flatMap(move -> Move.parse(move).cells().stream())
        .map(cell -> cell.row() * width + cell.column())
        .toList();
  }

  private static Move move(int square, int width) {
    return square < 0 ? Move.PASS : Move.of(new Cell(square % width, square / width));
  }
}
