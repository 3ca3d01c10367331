package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.BitSet;
import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Deal;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class DeterminismCheckTest {
  @Test
  void aDealThatIgnoresItsDiceIsReported() {
    assertBreaks(
        Check.SAME_SEED,
        "unequal state",
        new Fill() {
          private final Dice own = Dice.seeded(1);

          @Override
          public Board<Spot> start(Deal deal) {
            Board<Spot> board = super.start(deal);
            return board.with(own.pick(board.cells()), Spot.STONE);
          }
        });
  }

  @Test
  void movesInAChangingOrderAreReported() {
    assertBreaks(
        Check.SAME_SEED,
        "another order",
        new Fill() {
          private final Dice own = Dice.seeded(1);

          @Override
          public List<Move> moves(Board<Spot> board) {
            return own.shuffled(super.moves(board));
          }
        });
  }

  @Test
  void aPlayThatChangesItsInputIsReported() {
    assertBreaks(
        Check.PURE_PLAY,
        "changed after it was made",
        new RandomDropGame() {
          @Override
          public Sky start(Deal deal) {
            return new Sky(super.start(deal).board(), new BitSet());
          }

          @Override
          public Sky play(Sky sky, Move move) {
            BitSet count = (BitSet) sky.chance();
            count.set(count.length());
            return new Sky(super.play(new Sky(sky.board(), 0L), move).board(), count);
          }
        });
  }

  @Test
  void aPlayThatCannotBeRepeatedIsReported() {
    assertBreaks(
        Check.PURE_PLAY,
        "Playing a move again",
        new RandomDropGame() {
          private long calls;

          @Override
          public Sky play(Sky sky, Move move) {
            return super.play(new Sky(sky.board(), calls++), move);
          }
        });
  }
}
