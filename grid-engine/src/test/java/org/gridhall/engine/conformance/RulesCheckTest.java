package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.core.Status;
import org.gridhall.core.Timing;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class RulesCheckTest {
  @Test
  void aPresetThatIsRefusedIsReported() {
    assertBreaks(
        Check.RANDOM_PLAY,
        "refused to start",
        new Fill() {
          @Override
          public Options options() {
            return super.options().withPreset("Huge", "width=10");
          }
        });
  }

  @Test
  void aDealThatNeverComesIsReported() {
    assertBreaks(
        Check.RANDOM_PLAY,
        "still awaits",
        new Dig() {
          @Override
          public boolean awaitsDeal(Board<Spot> field) {
            return true;
          }
        });
  }

  @Test
  void aTurnWithoutAMoveIsReported() {
    assertBreaks(Check.STATUS, "0 legal moves", withStatus(sound -> Status.turn(0)));
  }

  @Test
  void movesAfterTheEndAreReported() {
    assertBreaks(Check.STATUS, "6 legal moves", withStatus(sound -> Status.lost()));
  }

  @Test
  void aWinnerWithoutASeatIsReported() {
    assertBreaks(
        Check.STATUS,
        "names one seat",
        withStatus(sound -> sound.isOver() ? Status.won(1) : sound));
  }

  @Test
  void twoScoresForOneSeatAreReported() {
    assertBreaks(Check.STATUS, "one for each", withStatus(sound -> sound.withScores(1, 2)));
  }

  @Test
  void aCountdownThatTheSmallestBoardLeavesNoTimeIsReported() {
    assertBreaks(
        Check.STATUS,
        "A countdown needs a positive limit",
        new Fill() {
          @Override
          public Timing timing(Choices choices) {
            return Timing.countdown(Duration.ofSeconds(choices.get(WIDTH) - 1), 0);
          }
        });
  }

  @Test
  void aMoveListedTwiceIsReported() {
    assertBreaks(
        Check.MOVE_LIST,
        "twice",
        new Fill() {
          @Override
          public List<Move> moves(Board<Spot> board) {
            return super.moves(board).stream().flatMap(move -> Stream.of(move, move)).toList();
          }
        });
  }

  @Test
  void aListedMoveThatItsCellLacksIsReported() {
    assertBreaks(Check.MOVE_LIST, "does not give it", withMovesFrom(cell -> List.of()));
  }

  @Test
  void aCellThatOffersAnUnlistedMoveIsReported() {
    assertBreaks(Check.MOVE_LIST, "is not listed", withMovesFrom(cell -> List.of(Move.of(cell))));
  }

  private static Fill withStatus(UnaryOperator<Status> fault) {
    return new Fill() {
      @Override
      public Status status(Board<Spot> board) {
        return fault.apply(super.status(board));
      }
    };
  }

  private static Fill withMovesFrom(Function<Cell, List<Move>> moves) {
    return new Fill() {
      @Override
      public List<Move> movesFrom(Board<Spot> board, Cell cell) {
        return moves.apply(cell);
      }
    };
  }
}
