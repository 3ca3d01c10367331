package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.junit.jupiter.api.Test;

class ClockTest extends AppFixture {
  private static final Map<String, String> ONE_MINUTE = Map.of("option.seconds", "60");

  @Test
  void aCountdownEndsTheGameByItself() {
    TestScreen screen = start("noahsark", ONE_MINUTE);
    time.pass(59_999);
    assertThat(screen.view().facts().over()).isFalse();
    time.pass(2);
    assertThat(screen.notice()).isEqualTo("The time ran out.");
    assertThat(screen.view().clock().face(0).words()).isEqualTo("0:00");
    assertThat(finished("noahsark")).hasSize(1);
  }

  @Test
  void theClockWaitsAndTheBoardIsHiddenWhileThePlayerLooksAway() {
    TestScreen screen = start("noahsark", ONE_MINUTE);
    time.pass(10_000);
    screen.send(new Command.Away(true));
    time.pass(100_000);
    assertThat(screen.view().board()).isNull();
    assertThat(screen.view().actions())
        .filteredOn(action -> action.group() == Action.Group.FILES && action.enabled())
        .extracting(Action::argument)
        .containsExactly("html");

    screen.send(new Command.Away(false));
    assertThat(screen.view().clock().face(0).words()).isEqualTo("0:50");
    assertThat(screen.view().clock().face(41_000).words()).isEqualTo("0:09");
    assertThat(screen.view().clock().isRunningOut(41_000)).isTrue();
  }

  @Test
  void aPauseOutlastsLookingAway() {
    TestScreen screen =
        start("noahsark", ONE_MINUTE)
            .act(ActionId.PAUSE)
            .send(new Command.Away(true))
            .send(new Command.Away(false));
    assertThat(screen.view().cover().words()).isEqualTo("Paused");
    assertThat(screen.act(ActionId.RESUME).view().clock().running()).isTrue();
  }

  @Test
  void aCrashTakesBackAtMostFiveSeconds() {
    start("noahsark", ONE_MINUTE);
    time.pass(23_000);
    assertThat(profile.list("noahsark", SaveState.PLAYING).join().get(0).time())
        .isEqualTo(Duration.ofSeconds(20));
  }

  @Test
  void nothingTicksOnceTheLastScreenHasLeft() {
    start("noahsark", ONE_MINUTE).leave();
    time.pass(0);
    assertThat(time.isIdle()).isTrue();
  }
}
