package org.gridhall.app.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.app.store.SavedGame;
import org.gridhall.core.Dice;
import org.gridhall.engine.fixture.Fill;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class ProcessesTest extends ProfileFixture {
  private static final int KILLS = 100;
  private static final int LONGEST_LIFE_NANOS = 30_000_000;

  @Test
  void aKilledProcessLeavesEachFileAtItsLastWriteOrTheOneThatItWasMaking()
      throws IOException, InterruptedException {
    Dice dice = Dice.seeded(1);
    // The next one starts up meanwhile, which takes far longer than its life.
    Process next = OtherProcess.start("play", home.resolve("0"));
    try {
      for (int kill = 0; kill < KILLS; kill++) {
        Process player = next;
        next = OtherProcess.start("play", home.resolve(String.valueOf(kill + 1)));
        int reported = roundsUntilKilled(player, dice.nextInt(LONGEST_LIFE_NANOS));
        assertHoldsRoundOrNext(open(home.resolve(String.valueOf(kill)), Runnable::run), reported);
      }
    } finally {
      next.destroyForcibly().waitFor();
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void twoProcessesLoseNoneOfEachOthersResultsAttemptsOrSettings()
      throws IOException, InterruptedException {
    List<Process> copies = List.of(OtherProcess.start("a", home), OtherProcess.start("b", home));
    for (Process copy : copies) {
      assertThat(copy.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("ready");
    }
    for (Process copy : copies) {
      copy.getOutputStream().close();
    }
    for (Process copy : copies) {
      assertThat(copy.inputReader(StandardCharsets.UTF_8).lines()).as("warnings").isEmpty();
      assertThat(copy.waitFor()).isZero();
    }

    assertThat(profile.results(new Fill()).join().all())
        .hasSize(2 * OtherProcess.RESULTS)
        .allMatch(ListedGame::isRanked);
    assertThat(profile.settings().join().of("fill").preferences()).hasSize(100);
    for (int number = 0; number < OtherProcess.RESULTS; number++) {
      assertThat(profile.hasSeenDeal(OtherProcess.result("a", number)).join()).isTrue();
      assertThat(profile.hasSeenDeal(OtherProcess.result("b", number)).join()).isTrue();
    }
    assertThat(warnings).isEmpty();
  }

  private static void assertHoldsRoundOrNext(Profile left, int round) {
    int next = round + 1;
    assertThat(saves(left, SaveState.PLAYING))
        .singleElement()
        .isIn(OtherProcess.game(round).game(), OtherProcess.game(next).game());
    assertThat(saves(left, SaveState.STUDIED))
        .singleElement()
        .isIn(OtherProcess.study(round), OtherProcess.study(next));
    assertThat(saves(left, SaveState.FINISHED)).hasSizeBetween(round, next);
    assertThat(left.hasSeenDeal(OtherProcess.result("done", round)).join()).isTrue();
    assertThat(left.solved().join()).isIn(numbersUpTo(round), numbersUpTo(next));
    assertThat(left.settings().join().windowWidth()).isIn(round, next);
  }

  private static List<SavedGame> saves(Profile from, SaveState state) {
    return from.list("fill", state).join().stream()
        .map(listed -> from.load(listed).join().orElseThrow())
        .toList();
  }

  private static Set<String> numbersUpTo(int last) {
    return IntStream.rangeClosed(1, last).mapToObj(String::valueOf).collect(Collectors.toSet());
  }

  private static int roundsUntilKilled(Process player, int nanos)
      throws IOException, InterruptedException {
    try (BufferedReader reports = player.inputReader(StandardCharsets.UTF_8)) {
      String first = reports.readLine();
      LockSupport.parkNanos(nanos);
      // Unlike the process's own method, its handle's leaves the output open to be read.
      player.toHandle().destroyForcibly();
      player.waitFor();
      return Integer.parseInt(reports.lines().reduce(first, (earlier, later) -> later));
    }
  }
}
