package org.gridhall.engine.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import org.gridhall.core.Board;
import org.gridhall.core.Choices;
import org.gridhall.core.Timing;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class ClockTest {
  private static final Timing MINUTE = Timing.countdown(Duration.ofMinutes(1), 5);

  // A monotonic source may start anywhere, and wrap around.
  private long now = Long.MAX_VALUE - 1;
  private GameClock clock;

  @Test
  void aPauseIsNotCountedAndUndoRefundsNothing() {
    Table<?> table = table(Timing.stopwatch(), "...");
    pass(2);
    table.play("a1");
    table.clock().setPaused(true);
    pass(30);
    table.clock().setPaused(false);
    pass(1);
    table.undo();
    assertThat(table.clock().elapsed()).hasSeconds(3);
    assertThat(table.record().mainLine().get(0).millis()).isEqualTo(2000);
  }

  @Test
  void aSleepOfTheComputerIsNotCounted() {
    Table<?> table = table(MINUTE, "...");

    pass(1);
    assertThat(table.checkTime()).isFalse();
    now += Duration.ofHours(1).toNanos();
    assertThat(table.checkTime()).isFalse();
    pass(1);
    assertThat(table.clock().elapsed()).hasSeconds(2);
  }

  @Test
  void theClockMayWaitForTheFirstMove() {
    Table<?> table = table(Timing.stopwatch().fromFirstMove(), "...");
    pass(9);
    table.play("a1");
    table.undo();
    pass(2);
    assertThat(table.clock().elapsed()).hasSeconds(2);
  }

  @Test
  void aMoveAfterTheLimitComesTooLate() {
    Table<?> table = table(MINUTE, ".");
    pass(61);
    assertThatThrownBy(() -> table.play("a1")).hasMessageEndingWith("The game is over.");
    assertThat(table.status()).hasToString("over with no winner [0]: The time ran out.");
    assertThat(table.clock().elapsed()).hasSeconds(60);
  }

  @Test
  void aWinScoresEachWholeSecondLeftAndStopsTheClock() {
    Table<?> table = table(MINUTE, ".");
    pass(49.5);
    table.play("a1");
    pass(100);
    assertThat(table.checkTime()).isFalse();
    assertThat(table.status().scores()).containsExactly(1 + 10 * 5);
  }

  @Test
  void theClockWaitsAtADeadEnd() {
    Table<?> table = table(MINUTE, ".*");
    table.play("a1");
    pass(100);
    table.undo();
    pass(1);
    assertThat(table.clock().timeLeft()).contains(Duration.ofSeconds(59));
  }

  private void pass(double seconds) {
    for (double passed = 0; passed < seconds; passed += 0.5) {
      now += Duration.ofMillis(500).toNanos();
      clock.elapsed();
    }
  }

  private Table<Board<Spot>> table(Timing timing, String position) {
    Fill game =
        new Fill() {
          @Override
          public Timing timing(Choices choices) {
            return timing;
          }
        };
    Table<Board<Spot>> table = new Table<>(Start.read(game, position, Map.of(), 0));
    clock = table.clock();
    clock.start(() -> now);
    return table;
  }
}
