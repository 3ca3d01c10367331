package org.gridhall.launcher.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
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
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Ending.Cause;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;
import org.gridhall.net.client.RoomClient;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.server.HallServer;
import org.gridhall.net.server.ServerOptions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files and codes as players have them. Never change a sample: each must open for ever. */
class SamplesTest {
  private static final Path SAMPLES = Samples.ROOT.resolve("version-1");
  private static final Catalog CATALOG = Catalog.load(Path.of("target", "no-plugins"));
  private static final List<Player> PLAYERS =
      List.of(Player.person("Zoë"), Player.computer(Level.HARD));

  private static final List<Text> WARNINGS = new ArrayList<>();

  @TempDir private static Path copies;

  @BeforeAll
  static void copySamples() throws IOException {
    Samples.copy(SAMPLES, copies);
  }

  @AfterAll
  static void noSampleGaveAWarning() {
    assertThat(WARNINGS).isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "positions.txt", delimiter = '|')
  void aGameContinuesWhereItWas(String id, String position) {
    GameSession<?> session = opened(id, SaveState.PLAYING);

    assertThat(Samples.position(session.table())).isEqualTo(position);
    assertThat(session.table().played()).hasSize(4);
    assertThat(session.table().canRedo()).isTrue();
    assertThat(session.table().clock().elapsed()).isEqualTo(Duration.ofSeconds(12));
    assertThat(session.helps()).containsExactly(Help.UNDO);
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(
      resources = {"codes.txt", "since-8efc7cf/codes.txt"},
      delimiter = '|')
  void aCodeGivesItsDeal(String code, String options, String opening, String position) {
    Start<?> start = ShareCode.read(code, CATALOG);

    assertThat(Samples.position(new Table<>(start))).isEqualTo(position);
    assertThat(start.choices().texts())
        .containsAllEntriesOf(Options.parse(Objects.toString(options, "")));
    assertThat(Objects.toString(start.firstMove(), "none")).isEqualTo(opening);
  }

  @ParameterizedTest
  @ValueSource(strings = {"samegame", "noahsark", "othello"})
  void theLargestBoardsFitACode(String id) {
    Start<?> start = Start.deal(CATALOG.get(id), Map.of("width", "100", "height", "100"), 1);

    assertThat(ShareCode.read(ShareCode.of(start), CATALOG).state()).isEqualTo(start.state());
  }

  @Test
  void aCodeOfAMissingPluginNamesIt() {
    assertThatThrownBy(() -> ShareCode.read("four-in-a-row-v1abcsr6j", CATALOG))
        .hasMessageContaining("'four-in-a-row', whose plugin is not installed");
  }

  @Test
  void aFinishedGameCountsAndReplays() {
    Game<?> game = CATALOG.get("chomp");
    ListedGame result = profile().results(game).join().all().get(0);
    GameSession<?> session = opened(result, game);
    Table<?> table = session.table();

    assertThat(result.players()).isEqualTo(PLAYERS);
    assertThat(result.winner()).hasValue(1).isEqualTo(table.status().winner());
    Snapshot sameDeal =
        new Snapshot(Saves.of(session, result.date()), false, table.start().fingerprint());
    assertThat(profile().hasSeenDeal(sameDeal).join()).isTrue();
  }

  @Test
  void theSettingsOpen() {
    Settings settings = profile().settings().join();

    assertThat(settings.dark()).isTrue();
    assertThat(List.of(settings.windowWidth(), settings.windowHeight())).containsExactly(1200, 800);
    assertThat(settings.of("takuzu").preferences()).isEqualTo(Map.of("digits", "on"));
    assertThat(settings.of("othello").options()).isEqualTo(Map.of("width", "6", "height", "6"));
    assertThat(settings.of("othello").seating(2)).contains(Seating.match(PLAYERS, 64));
  }

  @Test
  void everyEndingLevelAndHelpIsStillKnown() {
    Game<?> game = CATALOG.get("othello");
    List<ListedGame> results = profile().results(game).join().all();
    List<GameSession<?>> sessions =
        results.stream().<GameSession<?>>map(result -> opened(result, game)).toList();

    assertThat(sessions)
        .map(session -> session.table().ending().orElseThrow().cause())
        .containsExactly(
            Cause.RESIGNED,
            Cause.DRAW_AGREED,
            Cause.TIME_UP,
            Cause.ABANDONED,
            Cause.RECORDED_LOSS,
            Cause.RECORDED_DRAW);
    assertThat(results)
        .map(result -> result.level().orElseThrow())
        .startsWith(Level.RANDOM, Level.EASY, Level.MEDIUM, Level.HARD, Level.BEST);
    assertThat(results)
        .flatMap(ListedGame::helps)
        .startsWith(Help.HINT, Help.UNDO, Help.SEEN, Help.IMPORTED);
    assertThat(sessions.get(3).seating())
        .isEqualTo(new Seating(PLAYERS, 50, List.of(12, 7), 3, TimeControl.NONE));
  }

  @Test
  void aScoreKeepsItsRank() {
    ListedGame best = profile().results(CATALOG.get("samegame")).join().topTen(false).get(0);

    assertThat(best.score()).hasValue(1010);
    assertThat(best.time()).isEqualTo(Duration.ofSeconds(4));
    assertThat(opened(best, CATALOG.get("samegame")).table().status().scores())
        .containsExactly(1010);
  }

  @Test
  void aSaveFromBeforeItsGameHadANotationIsDealtAgain() {
    assertThat(Samples.position(opened("chomp", SaveState.SHELVED).table()))
        .isEqualTo("#####/#####/####. 1");
  }

  /** An older release opens what a newer one writes, for as long as the version is the same. */
  @ParameterizedTest
  @ValueSource(
      strings = {"playing/minesweeper/sample.json", "finished/chomp/done-a9ce908d94c7cde7.json"})
  void aSaveIsStillWrittenWithEveryField(String name) throws IOException {
    JsonNode old = Protocol.JSON.readTree(SAMPLES.resolve(name).toFile());
    GameSession<?> session =
        Saves.restore(SavedGame.parse(old.toString()), CATALOG.get(old.get("game").asText()));

    JsonNode anew =
        Protocol.JSON.readTree(
            Saves.of(session, Instant.parse(old.get("savedAt").asText())).toBytes());

    assertThat(anew.properties()).containsAll(old.properties());
  }

  @Test
  void aTicketLeadsBackToItsSeatInAStoredRoom() throws Exception {
    Ticket ticket = profile().ticket("0123456789abcdef0123456789abcdef").join().orElseThrow();
    BlockingQueue<GameView> views = new LinkedBlockingQueue<>();
    GameScreen screen =
        new GameScreen() {
          @Override
          public void show(GameView view) {
            views.add(view);
          }

          @Override
          public void tell(Event event) {}
        };

    try (Profile profile = new Profile(copies.resolve("guest"), warning -> {});
        HallServer server =
            HallServer.start(CATALOG, ServerOptions.hall("127.0.0.1", 0, copies, warning -> {}));
        RoomClient client = new RoomClient(CATALOG, profile, copies.resolve("hosted-rooms"))) {
      String link =
          new RoomLink(server.localAddress(), RoomLink.parse(ticket.link()).room()).toString();
      GameConnection connection =
          client.connect(new Ticket(link, ticket.token(), "", false, false), false, screen);
      GameView view = views.poll(1, TimeUnit.MINUTES);
      connection.close();

      assertThat(view.facts().seat()).isEqualTo(1);
      assertThat(view.moves()).map(MoveView::text).containsExactly("11-15");
      assertThat(view.players())
          .map(player -> player.name().words())
          .containsExactly("Ann", ticket.name());
    }
  }

  private static GameSession<?> opened(String game, SaveState state) {
    return opened(profile().list(game, state).join().get(0), CATALOG.get(game));
  }

  private static GameSession<?> opened(ListedGame listed, Game<?> game) {
    return Samples.restore(profile(), listed, game);
  }

  private static Profile profile() {
    return Profile.forReading(copies, WARNINGS::add);
  }
}
