package org.gridhall.samegame.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.samegame.SameGame;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitBoardTest {
  private static final Game<?> GAME = new SameGame();

  /** The shapes give words with one lane, with many, with spare bits and with none. */
  @ParameterizedTest
  @CsvSource({
    "2,2,2,5",
    "8,6,3,5",
    "15,10,4,2",
    "15,15,5,1",
    "15,15,2,2",
    "70,2,3,2",
    "3,62,3,1",
    "5,31,3,1",
    "4,32,2,1",
    "12,12,26,2"
  })
  void randomGamesGoAsByTheRules(int width, int height, int kinds, int games) {
    String options = "width=%s height=%s kinds=%s".formatted(width, height, kinds);
    for (int seed = 0; seed < games; seed++) {
      playBesideTheRules(GAME, options + " deal=random scoring=research", seed);
    }
  }

  @Test
  void aTallyCountsWhatItsNamesSay() {
    BoardFeatures features =
        new BoardFeatures(new BitBoard(mutableBoard(GAME, "abbbb/babba/aacbb/aabba")));
    features.update();
    assertThat(features.columns()).isEqualTo(5);
    assertThat(features.roughness()).isEqualTo(4);
    assertThat(KindFeatures.count(features.tally(2), KindFeatures.ORPHANS)).isEqualTo(1);
    Map.of(
            KindFeatures.LONERS, 3,
            KindFeatures.RUNS, 5,
            KindFeatures.LINKS, 1,
            KindFeatures.GROUNDED, 1,
            KindFeatures.SLANTS, 1,
            KindFeatures.GAPS, 2,
            KindFeatures.ORPHANS, 0,
            KindFeatures.STRETCHES, 2)
        .forEach(
            (count, expected) ->
                assertThat(KindFeatures.count(features.tally(0), count))
                    .as("%s", count)
                    .isEqualTo(expected));
  }

  private static <S> void playBesideTheRules(Game<S> game, String options, int seed) {
    Rules<S> rules = game.rules();
    S state = Scenario.dealt(game, options, seed).state();
    MutableBoard mutable = mutableBoardOf(game, state);
    BitBoard board = new BitBoard(mutable);
    BoardFeatures features = new BoardFeatures(board);
    Dice dice = Dice.seeded(seed);
    while (board.findGroups()) {
      List<Integer> moves = new ArrayList<>();
      List<Move> named = new ArrayList<>();
      while (board.nextGroup()) {
        MutableBoard tried = mutable.after(List.of());
        board.playOn(tried, board.groupMove());
        Line.Step step = tried.line().steps().get(mutable.line().steps().size());
        assertThat(board.groupSize()).isEqualTo(step.tiles());
        moves.add(board.groupMove());
        named.add(Move.of(step.cell()));
      }
      assertThat(named).containsExactlyInAnyOrderElementsOf(rules.moves(state));
      int chosen = dice.nextInt(moves.size());
      board.play(moves.get(chosen));
      board.playOn(mutable, moves.get(chosen));
      state = rules.play(state, named.get(chosen));
      assertThat(mutable.hasSameTiles(mutableBoardOf(game, state))).isTrue();
      assertUpToDate(features, board);
    }
    assertThat(rules.status(state).isOver()).isTrue();
    assertThat(rules.status(state).scores()).containsExactly(mutable.line().gain());
    assertThat(IntStream.range(0, features.kinds()).map(features::count).sum())
        .isEqualTo(mutable.tiles());
  }

  private static void assertUpToDate(BoardFeatures features, BitBoard board) {
    BoardFeatures fresh = new BoardFeatures(board);
    fresh.update();
    features.update();
    assertThat(features.hash()).isEqualTo(fresh.hash());
    for (int kind = 0; kind < board.kinds(); kind++) {
      assertThat(features.tally(kind)).isEqualTo(fresh.tally(kind));
    }
  }

  private static <S> MutableBoard mutableBoard(Game<S> game, String position) {
    return mutableBoardOf(game, Scenario.given(game, position).state());
  }

  private static <S> MutableBoard mutableBoardOf(Game<S> game, S state) {
    return new MutableBoard(
        game.renderer().board(state),
        tile -> tile.symbol() == '.' ? MutableBoard.NONE : tile.symbol() - 'a',
        Scoring.RESEARCH);
  }
}
