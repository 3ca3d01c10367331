package org.gridhall.app.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.app.fixture.Sessions.ALL_MOVES;

import java.util.Set;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.session.Help;
import org.gridhall.app.store.Snapshot;
import org.gridhall.engine.fixture.Fill;
import org.junit.jupiter.api.Test;

class SeenDealsTest extends ProfileFixture {
  @Test
  void aDealIsSeenBeforeOnlyByAnotherGame() {
    profile.save(onDeal("one", 1, "a1"));
    profile.save(onDeal("one", 1, ALL_MOVES));
    profile.save(onDeal("two", 2, ALL_MOVES));
    anotherCopy().save(onDeal("on", 1, ALL_MOVES));

    assertThat(helps("one")).isEmpty();
    assertThat(helps("two")).isEmpty();
    assertThat(helps("on")).containsExactly(Help.SEEN);
  }

  @Test
  void helpStaysWithTheDealWhenAnEarlierSaveIsPlayedOn() {
    profile.save(snapshot(session(new Duel(), "one", 1, "a1").mark(Help.HINT)));
    anotherCopy().save(snapshot(session(new Duel(), "one", 1, ALL_MOVES)));

    assertThat(helps("one")).containsExactly(Help.HINT);
  }

  @Test
  void aSeedIsTheSameDealWhateverTheFirstMoveMadeOfIt() {
    profile.save(new Snapshot(onDeal("one", 1, "a1").game(), true, "from-a1"));
    profile.save(new Snapshot(onDeal("two", 1, ALL_MOVES).game(), false, "from-c2"));

    assertThat(helps("two")).containsExactly(Help.SEEN);
  }

  @Test
  void aPositionIsTheSameDealUnderAnotherSeed() {
    profile.save(new Snapshot(onDeal("one", 1, "a1").game(), true, "same"));
    profile.save(new Snapshot(onDeal("two", 2, ALL_MOVES).game(), false, "same"));

    assertThat(helps("two")).containsExactly(Help.SEEN);
  }

  @Test
  void givenPositionsShareNoHelpThroughTheSeedThatTheyLack() {
    profile.save(snapshot(session(new Duel(), "one", 0, "a1").mark(Help.IMPORTED).mark(Help.HINT)));
    profile.save(snapshot(session(new Duel(), "two", 0, ALL_MOVES).mark(Help.IMPORTED)));

    assertThat(helps("two")).containsExactly(Help.IMPORTED);
  }

  @Test
  void aRunningCopyLearnsOfAnothersAttempts() {
    Snapshot mine = onDeal("mine", 1, "");
    assertThat(profile.hasSeenDeal(mine).join()).isFalse();
    anotherCopy().save(onDeal("theirs", 1, "a1"));

    assertThat(profile.hasSeenDeal(mine).join()).isTrue();
  }

  private static Snapshot onDeal(String id, long seed, String moves) {
    return snapshot(session(new Fill(), id, seed, moves));
  }

  private Set<Help> helps(String id) {
    return anotherCopy().list("fill", SaveState.FINISHED).join().stream()
        .filter(result -> result.id().equals(id))
        .findFirst()
        .orElseThrow()
        .helps();
  }
}
