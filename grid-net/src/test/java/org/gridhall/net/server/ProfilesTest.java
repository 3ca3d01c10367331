package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.gridhall.app.menu.ResultTexts;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.UnreadableException;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Cell;
import org.gridhall.engine.paint.Mark;
import org.gridhall.net.profile.Owner;
import org.gridhall.net.profile.Quota;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfilesTest extends ServerFixture {
  private static final Command RESIGN = new Command.Do(ActionId.RESIGN, Command.Do.CONFIRMED);

  @Test
  void theCookieIsOutOfScriptsReachAndForWhateverPrefixTheBrowserUsed() {
    restart(options -> options.withPublicUrl(URI.create("https://games.test/hall/")));
    Browser browser = newBrowser();

    assertThat(
            browser.ask("POST", "session", "{}").headers().firstValue("Set-Cookie").orElseThrow())
        .matches("gridhall=[0-9a-f]{32}; Max-Age=\\d+; HttpOnly; SameSite=Strict");
    assertThat(
            browser
                .ask("POST", "session", "{}", "Origin", "https://games.test")
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow())
        .endsWith("; Secure");
    assertThat(browser.ask("GET", "api/my/key", "").headers().firstValue("Cache-Control"))
        .contains("no-store");
  }

  @Test
  void lookingAroundStoresNothing() {
    Browser browser = newBrowser();

    assertThat(browser.get("api/my/picker").path("cards")).hasSize(7);
    assertThat(browser.get("api/my/history/othello").path("entries")).isEmpty();
    JsonNode form =
        browser.post("api/my/setup/minesweeper", "{'state':{},'key':'option.width','value':'30'}");

    assertThat(form.path("state").path("option.width").asText()).isEqualTo("30");
    assertThat(data.resolve("profiles")).doesNotExist();
  }

  @Test
  void aGameGoesOnAfterARestartAndEndsInItsOwnBrowsersHistoryOnly() {
    Browser ann = newBrowser();
    GameRef ref = ann.start("othello", Browser.TWO_PEOPLE);
    ann.open(ref).play("d3");

    restart(options -> options);
    assertThat(Browser.ref(ann.post("api/my/resume/othello", "{}"))).isEqualTo(ref);
    ann.open(ref).send(RESIGN).view(view -> view.facts().over());

    assertThat(ann.get("api/my/history/othello").path("entries").findValuesAsText("finished"))
        .containsExactly("true");
    assertThat(newBrowser().get("api/my/history/othello").path("entries")).isEmpty();
    assertThat(newBrowser().open(ref).hears(Refusal.class, Refusal::fatal).code())
        .isEqualTo("no-game");
  }

  @Test
  void aMoveIsOnTheDiskBeforeItIsShown() throws IOException, UnreadableException {
    Browser ann = newBrowser();
    GameRef ref = ann.start("othello", Browser.TWO_PEOPLE);

    ann.open(ref).play("d3");

    try (Stream<Path> files = Files.walk(data)) {
      assertThat(
              SavedGame.JSON
                  .read(
                      files
                          .filter(file -> file.endsWith(ref.key() + ".json"))
                          .findAny()
                          .orElseThrow())
                  .moves())
          .containsExactly("d3");
    }
  }

  @Test
  void onlyTheKeyOpensTheDataFoldersProfileAndNotOnASharedServer() {
    Owner owner = Owner.of(data);
    String arrival = "{'key':'" + owner.key() + "'}";
    assertThat(newBrowser().ask("POST", "session", arrival).statusCode()).isEqualTo(404);
    restart(options -> options.withOwner(owner));
    Browser ann = newBrowser();

    assertThat(ann.post("session", arrival).path("owner").asBoolean()).isTrue();
    GameRef ref = ann.start("othello", Browser.TWO_PEOPLE);
    ann.open(ref).play("d3");

    assertThat(data.resolve("playing/othello/" + ref.key() + ".json")).exists();
    assertThat(newBrowser().ask("POST", "api/my/resume/othello", "{}").statusCode()).isEqualTo(404);
    assertThat(Owner.of(data)).isEqualTo(owner);
  }

  @Test
  void aPrivateLinkTakesAProfileWithItsSeatsToAnotherBrowser() {
    Browser desk = newBrowser();
    String room =
        desk.post("api/my/room/othello", "{'state':{'name.0':'Ann'}}").path("room").asText();
    desk.connect("ws/" + room, "").play("d3");
    String key = desk.get("api/my/key").path("key").asText();
    Browser phone = newBrowser().withKey(key);

    assertThat(phone.post("api/my/resume/othello", "{}").path("room").asText()).isEqualTo(room);
    GameView view = phone.connect("ws/" + room, ",'watch':true").view();
    assertThat(view.facts().seat()).isZero();
    assertThat(view.players().get(0).name().words()).isEqualTo("Ann");
    assertThat(newBrowser().connect("ws/" + room, ",'watch':true").view().action(ActionId.SIT))
        .isPresent();
  }

  @Test
  void aPrivateLinkDoesNotReplaceAProfileWithGamesUnasked() {
    String key = newBrowser().get("api/my/key").path("key").asText();
    Browser ann = newBrowser();
    ann.open(ann.start("othello", Browser.TWO_PEOPLE)).play("d3");

    assertThat(ann.ask("POST", "session", "{'key':'" + key + "'}").statusCode()).isEqualTo(409);
    assertThat(ann.get("api/my/history/othello").path("entries")).hasSize(1);
    ann.post("session", "{'key':'" + key + "','replace':true}");
    assertThat(ann.get("api/my/key").path("key").asText()).isEqualTo(key);
  }

  @Test
  void aSeatWhoseTokenAnEarlierPageKeptBecomesTheProfiles() {
    NewRoom.Opened opened = server.open(new NewRoom("othello", Map.of(), "Ann", "friend", 0));
    Browser ann = newBrowser();

    ann.connect("ws/" + opened.room(), ",'token':'" + opened.token() + "'").view();

    assertThat(ann.connect("ws/" + opened.room(), ",'watch':true").view().facts().seat()).isZero();
  }

  @Test
  void aGameWhoseRoomHasGoneCanBePlayedOn() throws IOException {
    Browser ann = newBrowser();
    String room = ann.post("api/my/room/othello", "{'state':{}}").path("room").asText();
    ann.connect("ws/" + room, "").play("d3");
    server.close();
    Files.delete(data.resolve("rooms/" + room + ".json"));
    start();

    GameView copy = ann.open(Browser.ref(ann.post("api/my/resume/othello", "{}"))).view();

    assertThat(copy.room()).isNull();
    assertThat(copy.moves()).extracting(MoveView::text).containsExactly("d3");
  }

  @Test
  void theOwnersDownloadHoldsTheirGamesAndNothingElseOfTheDataFolder() throws IOException {
    Owner owner = Owner.of(data);
    restart(options -> options.withOwner(owner));
    newBrowser().post("api/my/room/checkers", "{'state':{}}");
    Browser ann = newBrowser().withKey(owner.key());
    GameRef ref = ann.start("othello", Browser.TWO_PEOPLE);
    ann.open(ref).play("d3");

    List<String> names = new ArrayList<>();
    try (ZipInputStream zip =
        new ZipInputStream(
            new ByteArrayInputStream(ann.ask("GET", "api/my/download", "").body()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        names.add(entry.getName());
      }
    }

    assertThat(names)
        .containsExactly(
            "settings.json", "playing/othello/" + ref.key() + ".json", "seen/othello.txt");
  }

  @Test
  void settingsOutlastARestart() {
    Browser ann = newBrowser();

    Browser.json(
        ann.ask(
            "PUT",
            "api/my/settings",
            "{'dark':true,'reduceMotion':false,'sound':false,'zoom':120,'language':'en'}"),
        200);
    restart(options -> options);

    assertThat(ann.post("session", "{}").path("settings"))
        .hasToString(
            "{\"dark\":true,\"reduceMotion\":false,\"sound\":false,\"zoom\":120,\"language\":\"en\"}");
  }

  @Test
  void aFileIsListedAndOpenedByTheBrowserThatSentIt() {
    Browser ann = newBrowser();
    String pdn =
        "[Event 'Café']\n1. 11-15 23-19 *\n\n[Event 'Club']\n1. 9-14 *\n".replace('\'', '"');

    String list =
        "api/my/files/"
            + Browser.json(
                    ann.ask(
                        "POST",
                        "api/my/files?name=club.pdn",
                        pdn.getBytes(StandardCharsets.UTF_16)),
                    200)
                .path("list")
                .asText();

    assertThat(ann.get(list + "?query=caf%C3%A9").path("entries").findValuesAsText("index"))
        .containsExactly("0");
    assertThat(ann.open(Browser.ref(ann.post(list + "/1", "{}"))).view().moves())
        .extracting(MoveView::text)
        .containsExactly("9-14");
    assertThat(ann.ask("POST", list + "/2", "{}").statusCode()).isEqualTo(400);
    assertThat(newBrowser().ask("GET", list, "").statusCode()).isEqualTo(404);
  }

  @Test
  void theDailyPuzzleIsThatOfThePlayersDay() {
    Browser ann = newBrowser();
    LocalDate tomorrow = LocalDate.now(ZoneOffset.UTC).plusDays(1);

    GameView puzzle =
        ann.open(Browser.ref(ann.post("api/my/daily/takuzu/" + tomorrow, "{}"))).view();

    assertThat(puzzle.subtitle().words()).isEqualTo(ResultTexts.title("", tomorrow).words());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      404 | no-game     | POST | api/my/start/none           | {'state':{}}
      400 | malformed   | POST | api/my/start/othello        | {'state':[]}
      400 | malformed   | POST | api/my/start/othello        | null
      200 | failure     | POST | api/my/start/minesweeper    | {'state':{'option.width':'9999'}}
      200 | failure     | POST | api/my/room/othello         | {'state':{'option.width':'9999'}}
      400 | bad-options | POST | api/my/files                | no game at all
      404 | not-found   | GET  | api/my/files/none           | ""
      404 | not-found   | POST | session                     | {'key':'../rooms'}
      400 | malformed   | PUT  | api/my/settings             | {'dark':true}
      """)
  void aBadRequestGetsASentence(int status, String word, String method, String path, String body) {
    JsonNode answer = Browser.json(newBrowser().ask(method, path, body), status);

    assertThat(answer.toString()).contains(word);
    assertThat(answer.findValue("text").asText()).matches(".*[.?]").doesNotContain("Exception");
  }

  @Test
  void aFullProfileTakesNoMoreMovesButCanBeReadAndDownloaded() {
    Browser ann = newBrowser();
    GameRef ref = ann.start("othello", Browser.TWO_PEOPLE);
    ann.open(ref).play("d3");
    restart(options -> with(options, new Quota(10, 10_000, 1_000_000)));
    assertThat(ann.get("api/my/key").path("limits").asText()).startsWith("This profile uses");

    TestSocket game = ann.open(ref);
    game.view();

    assertThat(
            game.send(new Command.Play("c3")).hears(Event.Failed.class, any -> true).text().words())
        .contains("Download it");
    assertThat(game.send(Command.Do.of(ActionId.SAVE)).hears(Event.File.class, any -> true).text())
        .contains("d3")
        .doesNotContain("\"c3\"");
    assertThat(ann.ask("POST", "api/my/start/othello", "{'state':{}}").statusCode()).isEqualTo(507);
    assertThat(newBrowser().start("othello", "{'state':{}}").game()).isEqualTo("othello");
  }

  @Test
  void onAFullServerAnOldProfileWithoutMovesGivesWayAndOneWithMovesDoesNot() throws IOException {
    Browser player = newBrowser();
    player.open(player.start("othello", Browser.TWO_PEOPLE)).play("d3");
    newBrowser().start("othello", "{'state':{}}");
    server.close();
    try (Stream<Path> files = Files.walk(data.resolve("profiles"))) {
      for (Path file : files.toList()) {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(3000))));
      }
    }
    restart(options -> with(options, new Quota(2, 1_000_000, 10_000_000)));

    await()
        .until(
            () ->
                newBrowser().ask("POST", "api/my/start/othello", "{'state':{}}").statusCode()
                    == 200);

    assertThat(newBrowser().ask("POST", "api/my/start/othello", "{'state':{}}").statusCode())
        .isEqualTo(507);
    assertThat(player.get("api/my/history/othello").path("entries")).hasSize(1);
  }

  @Test
  void aProfileHasOnlySoManyGamesOpen() {
    Browser ann = newBrowser();
    GameRef ref = ann.start("othello", Browser.TWO_PEOPLE);
    IntStream.range(0, Limits.OPEN_GAMES_PER_PROFILE).forEach(i -> ann.open(ref).view());

    assertThat(ann.open(ref).hears(Refusal.class, any -> true).code()).isEqualTo("busy");
  }

  @Test
  void aHoverSendsNoPictureAndAMoveOnTheLargestBoardLittle() {
    Browser ann = newBrowser();
    TestSocket game =
        ann.open(ann.start("samegame", "{'state':{'option.width':'100','option.height':'100'}}"));
    List<Integer> tiles = game.view().board().drawing().tiles();
    int pair =
        IntStream.range(5000, 5099)
            .filter(index -> tiles.get(index).equals(tiles.get(index + 1)))
            .findFirst()
            .orElseThrow();
    Cell cell = new Cell(pair % 100, pair / 100);

    game.send(new Command.Point(cell)).view(view -> view.board().marks().containsKey(Mark.PREVIEW));
    assertThat(game.last()).doesNotContain("drawing").hasSizeLessThan(2000);
    game.send(new Command.Play(cell.toString())).view(view -> view.moves().size() == 1);
    assertThat(game.last()).contains("tiles").hasSizeLessThan(50_000);
  }

  private static ServerOptions with(ServerOptions usual, Quota quota) {
    return new ServerOptions(
        usual.bind(),
        usual.port(),
        usual.rooms(),
        usual.profiles(),
        true,
        null,
        null,
        quota,
        usual.warnings());
  }
}
