package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.ClockView;
import org.gridhall.engine.table.TimeControl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatClocksTest extends RoomFixture {
  private static final TimeControl ONE_PLUS_TWO = new TimeControl(1, 2);

  @Test
  void eachSeatPaysForItsOwnMovesAndGainsTheIncrement() {
    TestScreen ann = openRoom(new Duel(), ONE_PLUS_TWO);
    TestScreen bob = join("Bob");
    time.pass(30_000);
    ann.play("a1");
    time.pass(10_000);
    bob.play("b1");
    time.pass(3_000);
    ann.play("c1");

    assertThat(left(bob)).containsExactly(61_000L, 52_000L);
    assertThat(bob.view().clock().seats())
        .extracting(ClockView.Seat::running)
        .containsExactly(false, true);
  }

  @Test
  void noClockRunsWhileASeatIsEmpty() {
    TestScreen ann = openRoom(new Duel(), ONE_PLUS_TWO).play("a1");
    time.pass(600_000);

    assertThat(ann.view().board()).isNotNull();
    assertThat(left(join("Bob"))).containsExactly(62_000L, 60_000L);
  }

  @Test
  void aFlagFallsAtTheSameMomentForBothAndForOneWhoIsAway() {
    TestScreen ann = openRoom(new Duel(), ONE_PLUS_TWO);
    TestScreen bob = join("Bob");
    ann.play("a1");
    time.pass(20_500);
    bob.leave();
    time.pass(20_000);
    bob = join("Bob");
    assertThat(left(bob)).containsExactly(62_000L, 19_500L);

    time.pass(19_499);
    assertThat(List.of(ann, bob)).noneMatch(screen -> screen.view().facts().over());
    time.pass(2);
    assertThat(List.of(ann, bob))
        .allMatch(screen -> screen.notice().equals("South has run out of time."));
    assertThat(ann.headline()).isEqualTo("You win!");
  }

  @Test
  void aFlagFallsOnTimeWhenTheTurnPassesToASeatWithLessThanATick() {
    TestScreen ann = openRoom(new Duel(), new TimeControl(1, 0));
    TestScreen bob = join("Bob");
    ann.play("a1");
    time.pass(59_900);
    bob.play("b1");
    time.pass(200);
    ann.play("c1");
    time.pass(101);

    assertThat(ann.view().facts().ending().cause()).isEqualTo("time-up");
  }

  @Test
  void theClocksSurviveARestartAndCostNothingMeanwhile() {
    TestScreen ann = openRoom(new Duel(), ONE_PLUS_TWO);
    join("Bob");
    ann.play("a1");
    time.pass(15_000);
    restart(new Duel(), List.of("Ann", "Bob"));
    time.pass(600_000);

    assertThat(left(join("Bob"))).containsExactly(62_000L, 45_000L);
  }

  @Test
  void aTakeBackTakesTheClocksBackToo() {
    TestScreen ann = openRoom(new Duel(), ONE_PLUS_TWO);
    TestScreen bob = join("Bob");
    ann.play("a1");
    time.pass(10_000);
    bob.play("b1");
    time.pass(40_000);
    bob.act(ActionId.TAKE_BACK);
    ann.act(ActionId.ACCEPT, "takeback");

    assertThat(left(ann)).containsExactly(62_000L, 60_000L);
  }

  @Test
  void theComputerNeverPlansToSpendWhatItDoesNotHave() {
    TimeControl bullet = new TimeControl(1, 0);
    Duration left = Duration.ofMinutes(1);
    for (int move = 0; move < 200; move++) {
      left = left.minus(bullet.thinkingTime(left)).minusMillis(30);
    }

    assertThat(left).isPositive();
    assertThat(new TimeControl(1, 60).thinkingTime(Duration.ofSeconds(2)))
        .isEqualTo(Duration.ofMillis(500));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0+5", "5", "181+0", "5+181", "-1+0", "5+3+1"})
  void aClockOutOfRangeIsRefused(String text) {
    assertThatThrownBy(() -> TimeControl.parse(text)).hasMessageContaining("1 to 180 minutes");
  }

  private static List<Long> left(TestScreen screen) {
    return screen.view().clock().seats().stream().map(ClockView.Seat::left).toList();
  }
}
