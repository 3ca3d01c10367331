package org.gridhall.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Level;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.search.TestGames.Digits;
import org.gridhall.engine.search.TestGames.Heap;
import org.gridhall.engine.search.TestGames.Skirmish;
import org.gridhall.engine.search.TestGames.TicTacToe;
import org.gridhall.engine.search.TestGames.Wager;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CoachTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);
  private final TicTacToe ticTacToe = new TicTacToe();

  private static Budget at(Level level, long seed) {
    return Budget.of(AMPLE).withLevel(level).withSeed(seed);
  }

  private static Budget best() {
    return at(Level.BEST, 0);
  }

  /** A budget at the best level that ends after so many looks at it, whatever the machine. */
  private static Budget looks(int count) {
    AtomicInteger left = new AtomicInteger(count);
    return best().cancelledBy(() -> left.decrementAndGet() < 0);
  }

  private static Solution solve(TextGame game, String state) {
    return new Coach<>(game).solve(state, at(Level.HARD, 0)).orElseThrow();
  }

  private static Hint hint(TextGame game, String state) {
    return new Coach<>(game).hint(state, at(Level.HARD, 0)).orElseThrow();
  }

  private static String playOut(TextGame game, String start, long seed, Level... levels) {
    Coach<String> coach = new Coach<>(game);
    Dice dice = Dice.seeded(seed);
    String state = start;
    while (!game.status(state).isOver()) {
      Level level = levels[game.status(state).toMove().orElseThrow()];
      state = game.play(state, coach.choose(state, at(level, dice.nextLong())));
    }
    return state;
  }

  @Test
  void theBestLevelNeverLosesAtTicTacToe() {
    Coach<String> coach = new Coach<>(ticTacToe);
    Deque<String> open = new ArrayDeque<>(List.of(TicTacToe.EMPTY));
    Set<String> seen = new HashSet<>();
    while (!open.isEmpty()) {
      String state = open.pop();
      for (Move move : ticTacToe.moves(state)) {
        String next = ticTacToe.play(state, move);
        assertThat(ticTacToe.status(next).winner()).as(next).isEmpty();
        if (!ticTacToe.status(next).isOver() && seen.add(next)) {
          open.push(ticTacToe.play(next, coach.choose(next, best())));
        }
      }
    }
  }

  @Test
  void ticTacToeIsProvenDrawnWithALineToTheEnd() {
    Solution solution = new Coach<>(ticTacToe).solve(TicTacToe.EMPTY, best()).orElseThrow();
    assertThat(solution.isProven()).isTrue();
    assertThat(solution.outcome()).contains(Solution.Outcome.DRAW);
    assertThat(solution.line()).hasSize(9).doesNotHaveDuplicates();
  }

  @Test
  void transpositionsSolveAHeapWithBillionsOfLines() {
    for (int size = 58; size < 62; size++) {
      assertThat(solve(new Heap(), Heap.of(1, size)).outcome())
          .contains(size % 4 == 1 ? Solution.Outcome.LOSS : Solution.Outcome.WIN);
    }
  }

  @Test
  void turnsNeedNotAlternate() {
    Heap threeMovesAgain =
        new Heap() {
          @Override
          int next(int seat, int taken) {
            return taken == 3 ? seat : 1 - seat;
          }
        };
    String four = Heap.of(0, 4);
    assertThat(solve(new Heap(), four).outcome()).contains(Solution.Outcome.WIN);
    assertThat(solve(threeMovesAgain, four).outcome()).contains(Solution.Outcome.LOSS);
  }

  @Test
  void noLevelLosesAtOnceWhileItHasAnotherMoveEvenWithNoTime() {
    Coach<String> coach = new Coach<>(new Heap());
    for (int seed = 0; seed < 20; seed++) {
      for (Budget budget : List.of(at(Level.EASY, seed), looks(seed).withSeed(seed))) {
        assertThat(coach.choose(Heap.of(0, 2), budget)).isEqualTo(TextGame.move(1));
      }
    }
  }

  @Test
  @Tag("long")
  void eachLevelBeatsTheOneBelow() {
    for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD)) {
      Level below = Level.values()[level.ordinal() - 1];
      int heap = level == Level.HARD ? 120 : 10; // Medium proves any small heap.
      int lead = 0;
      for (int seed = 0; seed < 40; seed++) {
        int seat = seed % 2;
        Level[] levels = seat == 0 ? new Level[] {level, below} : new Level[] {below, level};
        String end = playOut(new Heap(), Heap.of(0, heap + seed / 2), seed, levels);
        lead += Goal.wins(new Heap().status(end), seat) ? 1 : -1;
      }
      assertThat(lead).as("%s's lead", level).isGreaterThan(8);
    }
  }

  @Test
  void aSeedRepeatsAndAnotherVaries() {
    LongFunction<String> game =
        seed -> playOut(ticTacToe, TicTacToe.EMPTY, seed, Level.EASY, Level.MEDIUM);
    List<String> ends = LongStream.range(0, 8).mapToObj(game).toList();
    assertThat(LongStream.range(0, 8).mapToObj(game)).isEqualTo(ends);
    assertThat(Set.copyOf(ends)).hasSizeGreaterThan(3);
  }

  @Test
  void aCancelledSearchPlaysHardlyAnotherMove() {
    for (int limit : new int[] {0, 50, 5000}) {
      AtomicInteger played = new AtomicInteger();
      Digits counted =
          new Digits(10_000) {
            @Override
            public String play(String state, Move move) {
              played.incrementAndGet();
              return super.play(state, move);
            }
          };
      Move move = new Coach<>(counted).choose("", best().cancelledBy(() -> played.get() >= limit));
      assertThat(counted.moves("")).contains(move);
      assertThat(played.get()).isBetween(limit, limit + 2);
    }
  }

  @Test
  void anEndlessGameIsJudgedByItsMaterialAndNeverProven() {
    Hint hint = hint(new Skirmish(), "099");
    assertThat(hint.move()).contains(TextGame.move(1));
    assertThat(hint.isCertain()).isFalse();
    assertThat(solve(new Skirmish(), "099").outcome()).isEmpty();
  }

  @Test
  void aHintSaysWhatIsProven() {
    assertThat(hint(ticTacToe, "XX.OO....")).hasToString("c1: This wins at once.");
    assertThat(hint(ticTacToe, "XO.......").text()).contains("force a win");
    assertThat(hint(ticTacToe, "X........").move()).contains(TextGame.move(4));
    assertThat(hint(ticTacToe, "X........").isCertain()).isTrue();
    assertThat(hint(ticTacToe, "XO..X....").text()).startsWith("Every move loses");
  }

  @Test
  void aSmallSoloGameIsSolvedForItsBestScore() {
    Solution solution = solve(new Digits(5), "");
    assertThat(solution.isProven()).isTrue();
    assertThat(solution.score()).hasValue(5);
    assertThat(solution.line()).extracting(TextGame::index).containsExactly(0, 1, 2, 3, 0);
  }

  @Test
  void aLargeSoloGameScoresAtLeastWhatItsFirstLinePromised() {
    Digits game = new Digits(30);
    long seed = Dice.seeded(1).nextLong();
    Solution first = new Coach<>(game).solve("", at(Level.MEDIUM, seed)).orElseThrow();
    assertThat(first.isProven()).isFalse();
    assertThat(Digits.score(playOut(game, "", 1, Level.MEDIUM)))
        .isGreaterThanOrEqualTo(first.score().orElseThrow())
        .isGreaterThan(2 * 30 / 4); // Twice what random play scores.
  }

  @Test
  void aSoloWinIsCertainAndADeadEndIsSaid() {
    Coach<Board<Spot>> coach = new Coach<>(new Unscored());
    assertThat(coach.hint(Spot.board("..."), best()).orElseThrow().isCertain()).isTrue();
    assertThat(coach.hint(Spot.board("..*"), best()).orElseThrow())
        .hasToString("The game can no longer be won from here.");
    assertThat(coach.solve(Spot.board("o*"), best()).orElseThrow().outcome())
        .contains(Solution.Outcome.LOSS);
  }

  @Test
  void chanceIsAveragedOverImaginedStatesAndProvesNothing() {
    Hint hint = hint(new Wager(), "?");
    assertThat(hint.move()).contains(TextGame.move(1));
    assertThat(hint.isCertain()).isFalse();
    assertThat(new Coach<>(new Wager()).solve("?", best())).isEmpty();
  }

  @Test
  void aSecretThatArisesLaterSpoilsAProof() {
    TicTacToe blindfold =
        new TicTacToe() {
          @Override
          public String visibleTo(String state, int seat) {
            return seat == 0 ? state.replace('O', '?') : state;
          }
        };
    assertThat(solve(blindfold, TicTacToe.EMPTY).isProven()).isFalse();
  }

  @Test
  void noMoveIsTriedBeforeTheDealThatWaitsForIt() {
    Dig dig =
        new Dig() {
          @Override
          public Board<Spot> play(Board<Spot> field, Move move) {
            throw new AssertionError("Played " + move);
          }
        };
    Board<Spot> field = Spot.board("...");
    assertThat(dig.moves(field)).contains(new Coach<>(dig).choose(field, best()));
    assertThat(new Coach<>(dig).hint(field, best())).isEmpty();
  }

  @Test
  void aPuzzleWithMistakesGetsNoMadeUpHint() {
    Digits puzzle =
        new Digits(30) {
          @Override
          public List<Mistake> mistakes(String state) {
            return state.contains("3") ? List.of(Mistake.of("No threes.", List.of())) : List.of();
          }
        };
    assertThat(new Coach<>(puzzle).hint("", best())).isEmpty();
    assertThat(hint(puzzle, "3")).hasToString("No threes.");
  }

  @Test
  void aDrawIsTakenWhenNotAheadButNotAtTheStart() {
    Coach<String> coach = new Coach<>(ticTacToe);
    assertThat(coach.acceptsDraw(TicTacToe.EMPTY, 1, best())).isFalse();
    assertThat(coach.acceptsDraw("X........", 0, best())).isFalse();
    assertThat(coach.acceptsDraw("X...O....", 0, best())).isTrue();
    assertThat(coach.acceptsDraw("XO.......", 0, best())).isFalse();
    assertThat(coach.acceptsDraw("XO.......", 1, best())).isTrue();
    Coach<String> unproven = new Coach<>(new Skirmish());
    assertThat(unproven.acceptsDraw("095", 0, at(Level.HARD, 0))).isFalse();
    assertThat(unproven.acceptsDraw("095", 1, at(Level.HARD, 0))).isTrue();
  }

  @Test
  void anAdvisorsHintComesBeforeTheSearchAndIsChecked() {
    TicTacToe advised =
        TicTacToe.advisedBy(
            new Advisor<>() {
              @Override
              public Optional<Hint> hint(String state, Budget budget) {
                return Optional.of(Hint.of(TextGame.move(8), "The corner."));
              }
            });
    Coach<String> coach = new Coach<>(advised);
    assertThat(coach.choose("XX.OO....", best())).isEqualTo(TextGame.move(8));
    assertThatThrownBy(() -> coach.choose("........X", best())).hasMessageContaining("illegal");
  }

  private static final class Unscored extends Fill {
    @Override
    public Status status(Board<Spot> board) {
      return super.status(board).withScores();
    }
  }
}
