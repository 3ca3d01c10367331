package org.gridhall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;
import static org.gridhall.engine.conformance.ConformanceAssertions.assertSound;
import static org.gridhall.engine.conformance.ConformanceAssertions.run;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class CoverageTest {
  @Test
  void soundGamesPassEveryCheck() {

    assertSound(new Dig(), new Coverage());
    assertSound(new RandomDropGame(), new Coverage());
  }

  @Test
  void aMoveMayBeSpeltFromEitherEnd() {
    assertSound(
        new Fill() {
          @Override
          public List<Move> moves(Board<Spot> board) {
            List<Cell> free = board.cells(Spot.EMPTY::equals);
            return free.size() < 2
                ? super.moves(board)
                : free.stream().skip(1).map(cell -> Move.of(free.get(0), cell)).toList();
          }

          @Override
          public List<Move> movesFrom(Board<Spot> board, Cell cell) {
            return moves(board).stream()
                .filter(move -> move.cells().contains(cell))
                .map(move -> move.cell().equals(cell) ? move : Move.of(cell, move.cell()))
                .toList();
          }
        },
        new Coverage());
  }

  @Test
  void extremesAreTriedAloneAndTogether() {
    Options options =
        Options.of(
            Fill.WIDTH,
            Fill.HEIGHT,
            Option.number("odd", "Odd", 1, 6, 3).inStepsOf(2),
            Option.flag("wrap", "Wrap", true));
    assertThat(Coverage.extremes(options).stream().map(Object::toString))
        .contains("{width=9}", "{odd=5}", "{wrap=off}", "{width=9, height=9}")
        .contains("{width=1, height=1, odd=1}");
  }

  @Test
  void anExtremeCanBeLeftOut() {
    Fill slow =
        new Fill() {
          @Override
          public Board<Spot> start(Deal deal) {
            assertThat(deal.get(WIDTH)).isLessThan(9);
            return super.start(deal);
          }
        };
    assertBreaks(Check.RANDOM_PLAY, "options: width=9", slow);
    Coverage coverage = new Coverage();
    coverage.leaveOut("width=9");
    assertSound(slow, coverage);
  }

  @Test
  void whatATestAddsMustBeAccepted() {
    Coverage options = new Coverage();
    options.addOptions("width=1 height=1");
    assertThat(run(Check.RANDOM_PLAY, new Dig(), options).orElseThrow().report().words())
        .contains("no room for the gold");
    Coverage position = new Coverage();
    position.addPosition("o?", "");
    assertThat(run(Check.PAINTING, new Dig(), position).orElseThrow().report().words())
        .contains("start: o?");
  }

  @Test
  void theLargestBoardIsOnlySampled() {
    AtomicInteger listings = new AtomicInteger();
    Coverage coverage = new Coverage();
    coverage.addPosition(Board.filled(100, 100, Spot.EMPTY).text(), "");
    assertSound(
        new Fill() {
          @Override
          public List<Move> moves(Board<Spot> board) {
            listings.addAndGet(board.width() / 100);
            return super.moves(board);
          }
        },
        coverage);
    assertThat(listings.get()).isBetween(1, 200);
  }
}
