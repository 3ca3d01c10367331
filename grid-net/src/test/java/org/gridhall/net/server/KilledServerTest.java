package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.ClockView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveListView;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills a server's process while rooms and profiles' own games, both with clocks, and studies are
 * being played as fast as they may.
 */
@Tag("long")
class KilledServerTest {
  private static final int KILLS = Integer.getInteger("kills", 30);
  private static final List<Kind> KINDS =
      List.of(
          Kind.ROOM,
          Kind.ROOM,
          Kind.ROOM,
          Kind.ROOM,
          Kind.OWN_GAME,
          Kind.OWN_GAME,
          Kind.STUDY,
          Kind.STUDY);

  private final Random random = new Random(17);
  private final AtomicInteger shown = new AtomicInteger();
  private int finished;
  @TempDir Path data;
  private URI base;

  private enum Kind {
    ROOM,
    OWN_GAME,
    STUDY
  }

  /** Serves a data folder, and prints where. */
  static final class Server {
    private Server() {}

    public static void main(String[] arguments) throws IOException {
      try (HallServer server =
          HallServer.start(
              Catalog.ofBuiltInGames(),
              ServerOptions.hall("127.0.0.1", 0, Path.of(arguments[0]), warning -> {}))) {
        System.out.println(server.localAddress());
        System.in.transferTo(OutputStream.nullOutputStream());
      }
    }
  }

  @Test
  void nothingThatAClientHadSeenIsLost() throws Exception {
    List<Match> matches = KINDS.stream().map(Match::new).toList();
    ExecutorService players = Executors.newCachedThreadPool();
    for (int kills = 0; kills <= KILLS; kills++) {
      Process server = start();
      List<Future<?>> playing = new ArrayList<>();
      try {
        List<Runnable> seats = matches.stream().flatMap(Match::resume).toList();
        int before = shown.get();
        seats.forEach(seat -> playing.add(players.submit(seat)));
        int moves = 1 + random.nextInt(100);
        await()
            .pollInterval(Duration.ofMillis(1))
            .atMost(Duration.ofMinutes(1))
            .until(
                () -> shown.get() >= before + moves || playing.stream().allMatch(Future::isDone));
      } finally {
        server.destroyForcibly().waitFor();
      }
      for (Future<?> seat : playing) {
        seat.get();
      }
    }
    players.shutdown();
    System.out.println(
        KILLS + " kills in " + shown + " moves and comments, with " + finished + " results");
  }

  private Process start() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process server =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Server.class.getName(),
                data.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    base = URI.create(server.inputReader(StandardCharsets.UTF_8).readLine());
    return server;
  }

  /** Games of Othello, one after another, and the most that anyone has seen of the present one. */
  private final class Match {
    private static final String FORM =
        "{'state':{'seat.1':'person','clock':'10+5','option.width':'6','option.height':'4'}}";

    private final Kind kind;
    private List<Browser> browsers;
    private String path;
    private List<String> seen = List.of();
    private List<Long> clocks = List.of();
    private int mover;
    private boolean over;

    Match(Kind kind) {
      this.kind = kind;
    }

    Stream<Runnable> resume() {
      if (over && kind != Kind.STUDY) {
        checkResult();
      } else if (!seen.isEmpty()) {
        checkGame();
      }
      if (over || seen.isEmpty()) {
        begin();
      }
      return browsers.stream()
          .map(browser -> browser.connect(path, ""))
          .peek(TestSocket::view)
          .map(socket -> () -> play(socket));
    }

    private void checkGame() {
      try (TestSocket socket = browsers.get(0).connect(path, "")) {
        GameView view = socket.view();
        assertThat(steps(view)).startsWith(seen.toArray(String[]::new));
        if (kind != Kind.STUDY && steps(view).equals(seen)) {
          // The clock of the side that waits has stood since its move.
          assertThat(clocks(view).get(1 - mover)).isEqualTo(clocks.get(1 - mover));
        }
      }
    }

    private void checkResult() {
      for (Browser browser : browsers) {
        assertThat(browser.get("api/my/history/othello").findValuesAsText("finished"))
            .containsExactly("true");
      }
      finished++;
    }

    private void begin() {
      browsers =
          Stream.generate(() -> new Browser(() -> base)).limit(kind == Kind.ROOM ? 2 : 1).toList();
      Browser first = browsers.get(0);
      path =
          switch (kind) {
            case ROOM -> "ws/" + first.post("api/my/room/othello", FORM).path("room").asText();
            case OWN_GAME -> "ws/my/othello/" + first.start("othello", FORM).key();
            case STUDY ->
                "ws/my/othello/" + Browser.ref(first.post("api/my/study/othello", FORM)).key();
          };
      seen = List.of();
      over = false;
    }

    private void play(TestSocket socket) {
      try (socket) {
        if (kind == Kind.STUDY && !seen.isEmpty()) {
          socket.send(Command.Do.of(ActionId.LAST_MOVE)).view(view -> view.list().current() > 0);
        }
        for (GameView view = socket.view(); note(view); ) {
          int before = steps(view).size();
          if (kind == Kind.STUDY
              && before > 0
              && !steps(view).get(before - 1).startsWith("After")) {
            socket.send(new Command.Comment(view.list().current(), "After " + before));
          } else if (view.board().mayMove()) {
            List<Cell> legal = view.board().marks().get(Mark.LEGAL);
            socket.send(
                view.at(
                    new Command.PressCell(legal.get(random.nextInt(legal.size())), Press.PRIMARY)));
          }
          view = socket.view(next -> steps(next).size() > before);
        }
      } catch (TestSocket.GoneException | CompletionException killed) {
        // As intended.
      }
    }

    private synchronized boolean note(GameView view) {
      List<String> steps = steps(view);
      if (steps.size() > seen.size()) {
        shown.addAndGet(steps.size() - seen.size());
        seen = steps;
        clocks = clocks(view);
        mover = Objects.requireNonNullElse(view.facts().toMove(), 0);
      }
      over |= kind == Kind.STUDY ? !view.board().mayMove() : view.facts().over();
      return !over;
    }

    /** Returns the moves, each followed by its comment if it has one. */
    private static List<String> steps(GameView view) {
      return view.list().rows().stream()
          .flatMap(
              row ->
                  Stream.concat(
                      row.moves().stream().map(MoveListView.Entry::text), Stream.of(row.comment())))
          .filter(step -> !step.isEmpty())
          .toList();
    }

    private static List<Long> clocks(GameView view) {
      return view.clock().seats().stream().map(ClockView.Seat::left).toList();
    }
  }
}
