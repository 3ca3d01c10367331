package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HallServerTest {
  private static final Catalog CATALOG = Catalog.load(Path.of("target", "no-plugins"));
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final String LOOPBACK = "127.0.0.1";
  private static final NewRoom ROOM = new NewRoom("othello", Map.of(), "Ann", "friend", 0);
  private static final String UPGRADE =
      """
      Upgrade: websocket
      Connection: Upgrade
      Sec-WebSocket-Version: 13
      Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
      """;

  @TempDir static Path folder;
  private static HallServer server;

  @BeforeAll
  static void start() {
    server =
        HallServer.start(
            CATALOG,
            ServerOptions.hall(LOOPBACK, 0, folder, warning -> {})
                .withPublicUrl(URI.create("https://games.test/hall/")));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @ParameterizedTest
  @CsvSource({
    "/, 200, text/html",
    "/r/unknown, 200, text/html",
    "/r/unknown/, 302, Location: ../unknown",
    "/api/marks, 200, spotlight",
    "/api/my/picker, 401, no-profile",
    "/static/missing.js, 404, no such file",
    "/r/, 404, no such page",
    "/api/rooms, 405, Allow: POST",
    "/api/games/othello/thumbnail.svg?dark=1, 200, <svg",
    "/api/games/othello/rules, 200, <figcaption>",
    "/api/games/none/rules, 404, no-game"
  })
  void everyAnswerIsLockedDown(String path, int status, String text) throws IOException {
    assertThat(ask(server, "GET " + path, ""))
        .startsWith("HTTP/1.1 " + status)
        .contains(text, "default-src 'self'", "no-referrer", "nosniff");
    assertThat(ask(server, "HEAD " + path, "")).startsWith("HTTP/1.1 " + status);
  }

  @Test
  void anUnchangedFileIsNotSentAgain() throws IOException {
    String tag =
        ask(server, "GET /api/games", "")
            .lines()
            .filter(line -> line.startsWith("ETag:"))
            .findFirst()
            .orElseThrow();

    assertThat(
            status(
                "GET /api/games HTTP/1.1\nHost: localhost\n"
                    + tag.replace("ETag", "If-None-Match")
                    + "\n"))
        .endsWith("304");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "..%2Fserver%2FHttp.class",
        "../page/index.html",
        "lib/x/../../../../org/gridhall/net/page/icon.svg",
        "lib/none/none.js"
      })
  void onlyThePagesFilesAreServed(String name) throws IOException {
    assertThat(ask(server, "GET /static/" + name, "")).startsWith("HTTP/1.1 4");
  }

  @Test
  void theGamesAreListedWithTheirOptions() throws IOException {
    String answer = ask(server, "GET /api/games", "");
    JsonNode games = Protocol.JSON.readTree(answer.substring(answer.indexOf('{'))).path("games");

    assertThat(games).hasSameSizeAs(CATALOG.games());
    assertThat(games.findValuesAsText("key")).contains("mines");
    assertThat(games.findValuesAsText("value")).contains("noguess");
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:1, , true",
    "127.0.0.1:1, http://127.0.0.1:1, true",
    "games.test, https://games.test, true",
    "127.0.0.1:1, https://games.test, true",
    "127.0.0.1:1, http://127.0.0.1:2, false",
    "127.0.0.1:1, https://other.test, false",
    "127.0.0.1:1, null, false",
    "rebound.test:1, http://rebound.test:1, false",
    "127.0.0.1.rebound.test, , false"
  })
  void otherSitesAreKeptOut(String host, String origin, boolean welcome) throws IOException {
    String headers = "Host: " + host + "\n" + (origin == null ? "" : "Origin: " + origin + "\n");

    assertThat(status("GET /api/games HTTP/1.1\n" + headers)).contains(welcome ? "200" : "403");
    assertThat(status("GET /ws/x HTTP/1.1\n" + headers + UPGRADE))
        .contains(welcome ? "101" : "403");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          200 | token       | {'protocol':1,'game':'minesweeper','opponent':null}
          400 | protocol    | {'protocol':2,'game':'minesweeper'}
          404 | no-game     | {'protocol':1,'game':'none'}
          400 | bad-options | {'protocol':1,'game':'minesweeper','options':{'width':'99999'}}
          400 | bad-options | {'protocol':1,'game':'othello','opponent':'wizard'}
          400 | bad-options | {'protocol':1,'game':'othello','opponent':'easy','seat':2}
          400 | bad-options | {'protocol':1,'game':'othello','opponent':'easy','matchTarget':-1}
          400 | malformed   | {'protocol':1,'game':'minesweeper','options':{'width':null}}
          400 | malformed   | {'protocol':1,'game':'minesweeper','options':[]}
          400 | malformed   | {'protocol':1
          """)
  void aRequestForARoomIsChecked(int status, String word, String body) throws IOException {
    assertThat(ask(server, "POST /api/rooms", body.replace('\'', '"')))
        .startsWith("HTTP/1.1 " + status)
        .contains('"' + word + '"');
  }

  @Test
  void anOversizedRequestIsRefused() throws IOException {
    assertThat(ask(server, "POST /api/rooms", " ".repeat(5000))).startsWith("HTTP/1.1 413");
  }

  @Test
  void aWindowsServerOpensRoomsOnlyForItsWindow(@TempDir Path own) throws IOException {
    try (HallServer window =
        HallServer.start(CATALOG, ServerOptions.roomsOnly(LOOPBACK, 0, own, warning -> {}))) {
      assertThat(ask(window, "GET /", "")).startsWith("HTTP/1.1 404");
      assertThat(ask(window, "POST /api/rooms", Protocol.write(ROOM))).startsWith("HTTP/1.1 403");
      assertThat(window.open(ROOM).room()).hasSize(32);
      assertThat(window.addresses()).containsExactly(window.localAddress());
    }
  }

  @Test
  void aPortInUseIsNamed(@TempDir Path own) {
    int port = server.localAddress().getPort();

    assertThatThrownBy(
            () -> HallServer.start(CATALOG, ServerOptions.hall(LOOPBACK, port, own, warning -> {})))
        .isInstanceOf(BadInputException.class)
        .hasMessage("Port " + port + " is in use by another program.");
  }

  private static String ask(HallServer asked, String line, String body) throws IOException {
    String head = line + " HTTP/1.0\nHost: localhost\nContent-Length: " + body.length() + "\n";
    try (Socket socket = send(asked, head, body)) {
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static String status(String head) throws IOException {
    try (Socket socket = send(server, head, "")) {
      return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8);
    }
  }

  private static Socket send(HallServer asked, String head, String body) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), asked.localAddress().getPort());
    socket.setSoTimeout((int) PATIENCE.toMillis());
    String request = (head + "\n").replace("\n", "\r\n") + body;
    socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
    return socket;
  }
}
