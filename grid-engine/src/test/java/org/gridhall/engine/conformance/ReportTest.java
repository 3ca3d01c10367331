package org.gridhall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A report has to be short, and to come even from a game that hangs. */
class ReportTest {
  private static final Cell A1 = Cell.parse("a1");
  private static final Cell F6 = Cell.parse("f6");

  /** Random play fills most of this board before it meets two given cells. */
  private static class Wide extends Fill {
    @Override
    public Board<Spot> start(Deal deal) {
      return Board.filled(6, 6, Spot.EMPTY);
    }
  }

  @Test
  void aFailureSaysHowToReachIt() {
    Failure failure =
        assertBreaks(
            Check.RANDOM_PLAY,
            "The game threw",
            new Fill() {
              @Override
              public Board<Spot> start(Deal deal) {
                return Spot.board("o../ooo");
              }

              @Override
              public List<Move> moves(Board<Spot> board) {
                return List.of(super.moves(board).get(0));
              }
            });
    assertThat(failure.report().words())
        .endsWith(
            """
     options: the defaults
     seed: %s
     moves: b1 c1
        a b c
      1 o o o
      2 o o o\
     """
                .formatted(StartSettings.seed(0)));
    assertThat(failure.thrown()).containsInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void onlyTheMovesThatMatterAreListed() {
    Failure failure =
        assertBreaks(
            Check.STATUS,
            "legal moves",
            new Wide() {
              @Override
              public Status status(Board<Spot> board) {
                boolean corners = board.holds(A1, Spot.STONE) && board.holds(F6, Spot.STONE);
                return corners ? Status.won(0) : Status.turn(0);
              }
            });
    assertThat(failure.report().words()).containsPattern("\nmoves: (a1 f6|f6 a1)\n");
  }

  @Test
  void shorteningKeepsToTheFirstFault() {
    Failure failure =
        assertBreaks(
            Check.STATUS,
            "one for each",
            new Wide() {
              @Override
              public Status status(Board<Spot> board) {
                int stones = board.count(Spot.STONE::equals);
                if (stones == 1 && board.holds(F6, Spot.STONE)) {
                  return Status.won(0); // A nearer fault, which the first game passes by.
                }
                return stones < 3 ? super.status(board) : super.status(board).withScores(1, 2);
              }
            });
    assertThat(failure.report().words()).containsPattern("\nmoves: \\w+ \\w+ \\w+\n");
  }

  @Test
  void aThrowIsTracedToTheGamesLineAndMove() {
    Failure failure =
        assertBreaks(
            Check.RANDOM_PLAY,
            "\nat: ReportTest.java, line ",
            new Wide() {
              @Override
              public Board<Spot> play(Board<Spot> board, Move move) {
                return board.with(move.cell().equals(F6) ? F6.plus(1, 0) : move.cell(), Spot.STONE);
              }
            });
    assertThat(failure.report().words()).contains("\nmoves: none\n").endsWith("playing: f6");
    assertThat(failure.fatal()).isTrue();
  }

  @Test
  @Tag("long")
  void aRendererThatHangsIsReportedWithoutItsBoard() {
    Failure failure =
        hung(
            Check.RANDOM_PLAY,
            new Fill() {
              @Override
              public Board<?> board(Board<Spot> board) {
                hang();
                return board;
              }
            });
    assertThat(failure.report().words())
        .endsWith("seed: " + StartSettings.seed(0) + "\nmoves: none");
  }

  @Test
  @Tag("long")
  void anAdvisorThatNeverReturnsIsReportedWithTheBoard() {
    Failure failure =
        hung(
            Check.ADVICE,
            Fill.advisedBy(
                new Advisor<>() {
                  @Override
                  public Optional<Move> choose(Board<Spot> board, Budget budget) {
                    hang();
                    return Optional.empty();
                  }
                }));
    assertThat(failure.report().words()).contains("a b c");
  }

  private static Failure hung(Check check, Fill game) {
    Conformance<?> conformance = new Conformance<>(game, new Coverage(), Duration.ofSeconds(2));
    Failure failure = conformance.run(check).orElseThrow();
    assertThat(failure.report().words())
        .contains(
            check.contract().words(), "did not answer within 2 s", "at: ReportTest.java, line ");
    assertThat(conformance.run(Check.STATUS)).contains(failure);
    return failure;
  }

  /** Does not come back while anyone waits, and then leaves no thread behind. */
  private static void hang() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
  }
}
