package org.gridhall.app.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.app.fixture.Sessions.ALL_MOVES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.gridhall.app.threads.SerialExecutor;
import org.junit.jupiter.api.Test;

/** A file where a folder belongs makes the disk refuse, on every system and for every user. */
class RefusedWritesTest extends ProfileFixture {
  @Test
  void aResultIsPendingAndRetriedUntilItIsWritten() throws IOException, InterruptedException {
    Path inTheWay = put("finished", "");
    Semaphore tasksDone = new Semaphore(0);
    Profile blocked =
        open(
            home,
            task -> {
              task.run();
              tasksDone.release();
            });
    BlockingQueue<Boolean> shown = new LinkedBlockingQueue<>();
    blocked.watch(() -> shown.add(blocked.isPending()));

    blocked.save(game("one", ALL_MOVES));
    assertThat(shown.poll()).isTrue();
    assertThat(blocked.flushed().join()).isFalse();
    assertThat(moves(blocked, SaveState.values())).containsExactly(ALL_MOVES);

    tasksDone.drainPermits();
    assertThat(tasksDone.tryAcquire(1, TimeUnit.MINUTES)).as("a retry that fails too").isTrue();
    assertThat(blocked.isPending()).isTrue();

    Files.delete(inTheWay);
    assertThat(shown.poll(1, TimeUnit.MINUTES)).isFalse();
    assertThat(moves(anotherCopy(), SaveState.FINISHED)).containsExactly(ALL_MOVES);
    assertThat(anotherCopy().gameIds(SaveState.PLAYING).join()).isEmpty();
    assertThat(warnings)
        .singleElement()
        .asString()
        .startsWith("Nothing can be saved")
        .endsWith("You can play on.");
  }

  @Test
  void closingWritesEverythingThatIsPending() throws IOException {
    Path folder = put("home", "");
    Profile blocked = open(folder, new SerialExecutor());
    Ticket ticket = new Ticket("link", "token", "Ann", true, true);
    blocked.begin(game("one", "a1")).join();
    blocked.begin(game("two", "b1")).join();
    blocked.save(game("three", ALL_MOVES));
    blocked.changeSettings(ProfileFixture::dark);
    blocked.keepTicket("room", ticket);
    assertThat(blocked.settings().join().dark()).isTrue();
    assertThat(blocked.isPending()).isTrue();

    Files.delete(folder);
    blocked.close();

    Profile later = open(folder, Runnable::run);
    assertThat(blocked.isPending()).isFalse();
    assertThat(moves(later, SaveState.SHELVED)).containsExactly("a1");
    assertThat(moves(later, SaveState.PLAYING)).containsExactly("b1");
    assertThat(moves(later, SaveState.FINISHED)).containsExactly(ALL_MOVES);
    assertThat(later.settings().join().dark()).isTrue();
    assertThat(later.ticket("room").join()).contains(ticket);
    assertThat(later.hasSeenDeal(game("one", "")).join()).isTrue();
    assertThat(warnings).hasSize(1);
  }

  @Test
  void aResultThatWasNeverWrittenIsRecordedByTheNextRun() throws IOException {
    Path inTheWay = put("finished", "");
    profile.save(game("one", ALL_MOVES));
    profile.close();
    Files.delete(inTheWay);
    Profile later = anotherCopy();
    assertThat(moves(later, SaveState.PLAYING)).containsExactly(ALL_MOVES);

    assertThat(later.begin(game("two", "a1")).join()).isEmpty();
    assertThat(moves(later, SaveState.FINISHED)).containsExactly(ALL_MOVES);
    assertThat(moves(later, SaveState.PLAYING, SaveState.SHELVED)).containsExactly("a1");
  }

  @Test
  void aFolderThatComesBackKeepsTheSettingsAndAttemptsThatItHad() throws IOException {
    Profile earlier = open(home.resolve("away"), Runnable::run);
    earlier.changeSettings(ProfileFixture::dark);
    earlier.save(game("old", ALL_MOVES));
    Path folder = put("home", "");
    Profile blocked = open(folder, Runnable::run);
    blocked.changeSettings(old -> old.withWindow(900, 700, true));
    blocked.changeSettings(old -> old.withPreference("fill", "digits", "on"));
    blocked.save(game("new", "a1"));

    Files.delete(folder);
    Files.move(home.resolve("away"), folder);
    blocked.close();

    Profile later = open(folder, Runnable::run);
    assertThat(later.settings().join())
        .isEqualTo(
            dark(Settings.DEFAULTS)
                .withWindow(900, 700, true)
                .withPreference("fill", "digits", "on"));
    assertThat(later.hasSeenDeal(game("old", "")).join()).isTrue();
    assertThat(later.hasSeenDeal(game("new", "")).join()).isTrue();
  }
}
