package org.gridhall.app.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.app.fixture.Sessions.ALL_MOVES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Snapshot;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ProfileTest extends ProfileFixture {
  @Test
  void twoCopiesKeepEachOthersSettings() {
    profile.changeSettings(ProfileFixture::dark);
    anotherCopy().changeSettings(old -> old.withPreference("fill", "digits", "on"));
    profile.changeSettings(old -> old.withWindow(900, 700, true));

    assertThat(anotherCopy().settings().join())
        .isEqualTo(
            dark(Settings.DEFAULTS)
                .withPreference("fill", "digits", "on")
                .withWindow(900, 700, true));
  }

  @Test
  void twoCopiesThatContinueOneGameKeepBothLines() {
    profile.save(game("one", "a1"));
    anotherCopy().save(game("one", "a1 b1 c1"));
    profile.save(game("one", "a1 c2"));

    assertThat(moves(profile, SaveState.PLAYING)).containsExactly("a1 c2");
    assertThat(moves(profile, SaveState.SHELVED)).containsExactly("a1 b1 c1");
  }

  @Test
  void anotherMoveAfterAnUndoReplacesTheSave() {
    profile.save(game("one", "a1 b1"));
    Profile later = anotherCopy();
    assertThat(moves(later, SaveState.PLAYING)).containsExactly("a1 b1");
    later.save(game("one", "a1 c1"));
    later.save(game("one", "a2"));

    assertThat(moves(later, SaveState.values())).containsExactly("a2");
  }

  @Test
  void aNewGameShelvesTheBegunOneAndDropsAnUntouchedOne() {
    profile.save(game("one", "a1"));
    profile.save(game("untouched", ""));

    assertThat(profile.begin(game("new", "b1")).join()).map(SavedGame::id).contains("one");
    assertThat(moves(profile, SaveState.PLAYING)).containsExactly("b1");
    assertThat(moves(profile, SaveState.SHELVED)).containsExactly("a1");
  }

  @Test
  void aShelvedGameCanBeTakenBack() {
    profile.begin(game("one", "a1")).join();
    profile.begin(game("two", "b1")).join();
    profile.begin(game("one", "a1")).join();

    assertThat(moves(profile, SaveState.PLAYING)).containsExactly("a1");
    assertThat(moves(profile, SaveState.SHELVED)).containsExactly("b1");
  }

  @Test
  void eachEndingOfAGameIsRecordedOnce() {
    profile.save(game("one", "a1"));
    // These two lists of moves have the same hash code.
    Stream.of("a2 b1", "a1 c1", "a1 c1")
        .forEach(moves -> profile.save(snapshot(resigned("one", moves))));

    assertThat(moves(profile, SaveState.FINISHED)).containsExactlyInAnyOrder("a2 b1", "a1 c1");
    assertThat(profile.gameIds(SaveState.PLAYING).join()).isEmpty();
  }

  @Test
  void aFinishedGameWaitsInPlayUntilItsMatchGoesOn() {
    Seating seating = Seating.match(List.of(Player.person("Ann"), Player.person("Bo")), 50);
    Table<?> first = session(new Duel(), "first", 1, ALL_MOVES).table();
    profile.save(snapshot(new GameSession<>("first", first, seating, "")));
    assertThat(profile.list("fill", SaveState.values()).join())
        .map(ListedGame::state)
        .containsExactlyInAnyOrder(SaveState.PLAYING, SaveState.FINISHED);

    Table<?> second = session(new Duel(), "second", 2, "").table();
    Snapshot next = snapshot(new GameSession<>("second", second, seating.next(first.status()), ""));

    assertThat(profile.begin(next).join()).isEmpty();
    assertThat(profile.list("fill", SaveState.PLAYING, SaveState.SHELVED).join())
        .map(ListedGame::id)
        .containsExactly("second");
  }

  @Test
  void resultsAreRankedAndCounted() {
    profile.save(snapshot(session("a", ALL_MOVES), 30, 1));
    profile.save(snapshot(session("b", ALL_MOVES), 20, 2));
    profile.save(snapshot(resigned("c", "a1"), 5, 3));
    profile.save(snapshot(session("d", ALL_MOVES).mark(Help.HINT), 9, 4));
    Results results = anotherCopy().results(new Fill()).join();

    assertThat(results.topTen(false)).map(ListedGame::id).containsExactly("b", "a", "c");
    assertThat(results.topTen(true)).map(ListedGame::time).containsExactly(Duration.ofSeconds(9));
    assertThat(List.of(results.wins(), results.draws(), results.losses())).containsExactly(3, 0, 1);
    assertThat(results.winRate()).hasValue(0.75);
    assertThat(List.of(results.currentStreak(), results.longestStreak())).containsExactly(1, 2);
    assertThat(results.withOptions(Map.of("width", "3", "height", "2")).all()).hasSize(4);
    assertThat(results.withOptions(Map.of("width", "4", "height", "2")).all()).isEmpty();
  }

  @Test
  void aGameThatGainsAnOptionKeepsItsResultsAndItsSaves() {
    profile.save(game("done", ALL_MOVES));
    profile.save(game("begun", "a1"));
    Fill grown =
        new Fill() {
          @Override
          public Options options() {
            return Options.of(WIDTH, HEIGHT, Option.flag("wrap", "Wrap", false));
          }
        };
    Map<String, String> today = Map.of("width", "3", "height", "2", "wrap", "off");
    Profile later = anotherCopy();
    ListedGame begun = later.list("fill", SaveState.PLAYING).join().get(0);

    assertThat(later.results(grown).join().withOptions(today).topTen(false)).hasSize(1);
    assertThat(begun.under(grown).options()).isEqualTo(today);
    assertThat(restore(later, begun, grown).table().played()).hasSize(1);
  }

  @Test
  void aDailyPuzzleKeepsItsDay() {
    LocalDate day = LocalDate.of(2026, 2, 28);
    profile.save(snapshot(session("one", "a1").asDaily(day)));
    ListedGame listed = anotherCopy().list("fill", SaveState.PLAYING).join().get(0);

    assertThat(listed.daily()).isEqualTo(day);
    assertThat(restore(profile, listed, new Fill()).daily()).contains(day);
  }

  @Test
  void aStudyIsCopiedOnlyIfAnotherScreenHasWrittenIt() {
    // Half a surrogate pair, as a cut comment may have, does not come back from a file as it was.
    GameSession<?> study = session("one", "a1");
    study.table().annotate(Map.of(), "cut \ud83d", Map.of());
    StudyFile mine = profile.study("fill", "one");
    mine.write(snapshot(study).game());
    mine.write(game("one", "a1 b1").game());
    assertThat(moves(profile, SaveState.STUDIED)).containsExactly("a1 b1");

    StudyFile theirs = anotherCopy().study("fill", "one");
    theirs.read().join();
    theirs.write(game("one", "c1").game());
    mine.write(game("one", "a2").game());
    assertThat(moves(profile, SaveState.STUDIED)).containsExactlyInAnyOrder("c1", "a2");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void whatIsWrittenIsItsOwnersAlone() throws IOException {
    profile.begin(game("one", "a1")).join();
    profile.begin(game("two", "a1")).join();
    profile.save(game("three", ALL_MOVES));
    profile.keepTicket("room", new Ticket("link", "token", "Ann", true, true));

    try (Stream<Path> tree = Files.walk(home)) {
      List<Path> paths = tree.skip(1).toList();
      assertThat(paths).filteredOn(Files::isRegularFile).hasSize(5);
      assertThat(paths)
          .allSatisfy(
              path ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                      .endsWith("------"));
    }
  }

  private static GameSession<?> resigned(String id, String moves) {
    GameSession<?> session = session(id, moves);
    session.table().end(new Ending(Ending.Cause.RESIGNED, 0));
    return session;
  }
}
