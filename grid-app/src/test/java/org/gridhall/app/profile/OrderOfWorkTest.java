package org.gridhall.app.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.app.fixture.Sessions.ALL_MOVES;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.gridhall.app.threads.SerialExecutor;
import org.junit.jupiter.api.Test;

class OrderOfWorkTest extends ProfileFixture {
  private final Semaphore disk = new Semaphore(0);

  @Test
  void aLaggingDiskKeepsTheOrderOfRequests() {
    Profile lagging = lagging();
    lagging.save(snapshot(session("one", "a1"), 1, 0));
    lagging.save(snapshot(session("one", "a1 b1"), 2, 0));
    CompletableFuture<List<ListedGame>> begun = lagging.list("fill", SaveState.PLAYING);
    lagging.save(snapshot(session("one", "a1 b1 c1"), 3, 0));
    lagging.save(game("one", ALL_MOVES));
    CompletableFuture<List<ListedGame>> over = lagging.list("fill", SaveState.PLAYING);
    lagging.save(game("one", "a1 b1 c1"));
    disk.release();
    lagging.close();

    assertThat(begun.join()).map(ListedGame::time).containsExactly(Duration.ofSeconds(2));
    assertThat(over.join()).isEmpty();
    assertThat(moves(profile, SaveState.PLAYING)).containsExactly("a1 b1 c1");
  }

  @Test
  void aLaggingDiskSkipsNeitherAResultNorAnotherGame() {
    Profile lagging = lagging();
    lagging.save(game("one", ALL_MOVES));
    lagging.save(game("one", "a1"));
    lagging.save(game("two", "b1"));
    disk.release();
    lagging.close();

    assertThat(moves(profile, SaveState.FINISHED)).containsExactly(ALL_MOVES);
    assertThat(moves(profile, SaveState.PLAYING)).containsExactlyInAnyOrder("a1", "b1");
  }

  @Test
  void failedWorkIsToldAndTheNextIsDone() {
    Profile threaded = open(home, new SerialExecutor());
    threaded.changeSettings(
        old -> {
          throw new IllegalStateException("broken");
        });
    threaded.changeSettings(ProfileFixture::dark);

    assertThat(threaded.settings().join().dark()).isTrue();
    assertThat(warnings).singleElement().asString().contains("broken");
  }

  private Profile lagging() {
    Executor thread = new SerialExecutor();
    thread.execute(disk::acquireUninterruptibly);
    return open(home, thread);
  }
}
