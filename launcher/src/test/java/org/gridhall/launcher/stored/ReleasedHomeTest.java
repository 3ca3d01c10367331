package org.gridhall.launcher.stored;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.menu.DailiesView;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Results;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.profile.Ticket;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;
import org.gridhall.core.Level;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The data folder that release 8efc7cf wrote; the README beside it says what was played. */
class ReleasedHomeTest {
  private static final String ROOM = "f6fae3c32c83c4f6f19f857034837c73";
  private static final Player ZOE = Player.person("Zoë");

  private final List<Text> warnings = new ArrayList<>();
  private final Path home;
  private final Catalog catalog;
  private final Profile profile;

  ReleasedHomeTest(@TempDir Path home) throws IOException {
    Samples.copyReleasedHome(home);
    this.home = home;
    this.catalog = Catalog.load(home.resolve("plugins"));
    this.profile = open();
  }

  @AfterEach
  void nothingWasWrong() {
    assertThat(warnings).isEmpty();
    assertThat(catalog.problems()).isEmpty();
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "release-8efc7cf/games.txt", delimiter = '|')
  void eachGameOpensWhereItWas(
      String state, String game, String id, int played, long millis, String help, String position) {
    ListedGame listed =
        profile.list(game, EnumWords.find(SaveState.class, state).orElseThrow()).join().stream()
            .filter(result -> result.id().equals(id))
            .findFirst()
            .orElseThrow();
    SavedGame stored = profile.load(listed).join().orElseThrow();
    GameSession<?> session = Saves.restore(stored, catalog.get(game));

    assertThat(Samples.position(session.table())).isEqualTo(position);
    assertThat(session.table().played()).hasSize(played);
    assertThat(session.table().clock().elapsed()).hasMillis(millis);
    assertThat(session.helps()).map(EnumWords::of).isEqualTo(Stream.ofNullable(help).toList());
    SavedGame again = Saves.of(session, listed.date());
    // A game may have gained an option since, and a win its count of clicks.
    assertThat(again.options()).containsAllEntriesOf(stored.options());
    assertThat(again)
        .usingRecursiveComparison()
        .ignoringFields("options", "result.clicks")
        .isEqualTo(stored);
  }

  @Test
  void everyGameIsListed() throws IOException {
    assertThat(
            profile.gameIds(SaveState.values()).join().stream()
                .flatMap(game -> profile.list(game, SaveState.values()).join().stream()))
        .hasSameSizeAs(Files.readAllLines(Samples.ROOT.resolve("release-8efc7cf/games.txt")));
  }

  @Test
  void theRankingsAndStatisticsStand() {
    assertThat(results("samegame").topTen(false))
        .map(result -> result.score().orElseThrow())
        .containsExactly(1082, 70);
    assertThat(results("takuzu").topTen(false)).map(ListedGame::seed).containsExactly(1L);
    assertThat(results("takuzu").topTen(true)).map(ListedGame::seed).containsExactly(2L);
    assertThat(results("minesweeper").topTen(false))
        .map(ListedGame::time, ListedGame::title)
        .containsExactly(Assertions.tuple(Duration.ofSeconds(34), "Daily puzzle, 2026-12-30"));
    assertThat(results("chomp").where(ListedGame::isWin).all())
        .map(ListedGame::players)
        .containsExactly(List.of(ZOE, Player.computer(Level.HARD)));
    assertThat(List.of(results("othello").wins(), results("othello").losses()))
        .containsExactly(0, 1);
  }

  @Test
  void theMatchGoesOnWithItsTotals() {
    assertThat(inPlay("othello").seating())
        .isEqualTo(
            new Seating(
                List.of(Player.computer(Level.EASY), ZOE), 50, List.of(9, 0), 2, TimeControl.NONE));
  }

  @Test
  void aBegunPuzzleCanStillBeRankedAndASolvedOneIsKnown() {
    GameSession<?> begun = inPlay("takuzu");
    GameSession<?> again =
        Samples.restore(profile, results("takuzu").all().get(0), catalog.get("takuzu")).copy();
    profile.save(Snapshot.of(begun));
    profile.save(Snapshot.of(again));

    assertThat(inPlay("takuzu").helps()).isEmpty();
    assertThat(results("takuzu").where(result -> result.id().equals(again.id())).all())
        .flatMap(ListedGame::helps)
        .containsExactly(Help.SEEN);
  }

  @Test
  void theSettingsAndTheTicketOpen() {
    Settings expected =
        Settings.DEFAULTS
            .withLook(true, false, true, 100)
            .withWindow(1200, 760, false)
            .withLastGame(
                "checkers",
                Map.of(),
                Seating.of(List.of(Player.person("Player 1"), Player.computer(Level.EASY))))
            .withLastGame(
                "samegame",
                Options.parse("deal=clearable height=10 kinds=4 scoring=classic width=15"),
                Seating.of(List.of(Player.person("Player"))));
    Settings settings = profile.settings().join();

    assertThat(settings).isEqualTo(expected);
    assertThat(settings.optionsOf(catalog.get("samegame"))).hasSize(5);
    assertThat(inPlay("checkers").room()).contains(ROOM);
    assertThat(profile.ticket(ROOM).join())
        .contains(
            new Ticket(
                "http://127.0.0.1:8318/r/" + ROOM,
                "b2da74151c44dc89b1ced74e71b28528",
                "Player 1",
                true,
                true));
  }

  @Test
  void theCompiledPluginPlaysItsGameToTheEnd() {
    GameSession<?> session = inPlay("tictactoe");
    session.table().playAll("b1 b3");
    profile.save(Snapshot.of(session));

    assertThat(results("tictactoe").all())
        .map(ListedGame::winner)
        .containsExactly(OptionalInt.of(0));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void whatTheReleaseLeftReadableByEveryoneBecomesItsOwnersAlone() throws IOException {
    Samples.copy(home.resolve("hosted-rooms"), Files.createDirectory(home.resolve("rooms")));
    List<Path> secret = new ArrayList<>();
    for (String folder :
        List.of("rooms", "hosted-rooms", "tickets", "playing", "shelved", "finished", "seen")) {
      try (Stream<Path> tree = Files.walk(home.resolve(folder))) {
        tree.forEach(secret::add);
      }
    }
    for (Path path : secret) {
      Files.setPosixFilePermissions(
          path,
          PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--"));
    }

    open().close();

    assertThat(secret)
        .allSatisfy(
            path ->
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                    .isEqualTo(Files.isDirectory(path) ? "rwx------" : "rw-------"));
  }

  @Test
  void aDailyOfThatReleaseHasItsTick() {
    assertThat(
            new Menus(catalog, profile)
                .dailies(LocalDate.of(2026, 12, 30), 1)
                .days()
                .get(0)
                .entries())
        .filteredOn(DailiesView.Entry::solved)
        .extracting(entry -> entry.spoken().words())
        .containsExactly("Minesweeper, Today: solved");
  }

  private Profile open() {
    return new Profile(home, warnings::add, Runnable::run);
  }

  private Results results(String game) {
    return profile.results(catalog.get(game)).join();
  }

  private GameSession<?> inPlay(String game) {
    return Samples.restore(
        profile, profile.list(game, SaveState.PLAYING).join().get(0), catalog.get(game));
  }
}
