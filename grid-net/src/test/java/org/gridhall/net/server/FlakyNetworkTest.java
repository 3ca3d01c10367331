package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.profile.Ticket;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.gridhall.engine.paint.Mark;
import org.gridhall.net.client.RoomClient;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class FlakyNetworkTest extends ServerFixture {
  private static final int GAMES = 50;

  @TempDir Path homes;

  @Test
  void gamesThroughAProxyThatCutsStallsAndDelaysEndWithIdenticalRecords() throws IOException {
    List<Side> sides = new ArrayList<>();
    try (FlakyProxy proxy = new FlakyProxy(server.localAddress().getPort(), 1)) {
      for (int i = 0; i < GAMES; i++) {
        NewRoom.Opened room = server.open(new NewRoom("othello", Map.of(), "A", NewRoom.FRIEND, 0));
        String link = "http://127.0.0.1:" + proxy.port() + "/r/" + room.room();
        sides.add(new Side(link, room.token(), 2 * i));
        sides.add(new Side(link, Tokens.create(), 2 * i + 1));
      }
      await()
          .atMost(Duration.ofMinutes(5))
          .until(() -> sides.stream().allMatch(side -> side.ended));
      assertThat(proxy.cuts).hasValueGreaterThan(100);
      assertThat(proxy.stalls).hasValueGreaterThan(5);
    } finally {
      sides.forEach(side -> side.connection.close());
    }

    for (int i = 0; i < sides.size(); i += 2) {
      assertThat(sides.get(i).record()).isNotEmpty().isEqualTo(sides.get(i + 1).record());
    }
  }

  /**
   * Plays at random whenever a view lets it. A move that is dropped is made anew on the first view
   * of the next connection.
   */
  private final class Side implements GameScreen {
    private final Profile profile;
    private final Random random;
    private final GameConnection connection;
    private volatile boolean ended;

    Side(String link, String token, int number) {
      this.profile = new Profile(homes.resolve("home" + number), warning -> {});
      this.random = new Random(number);
      synchronized (this) {
        this.connection =
            new RoomClient(CATALOG, profile, homes, LOOPBACK)
                .connect(new Ticket(link, token, "", false, false), true, this);
      }
    }

    @Override
    public synchronized void show(GameView view) {
      ended = view.facts().over();
      if (view.facts().mayMove()) {
        List<Cell> legal = view.board().marks().get(Mark.LEGAL);
        connection.send(
            new Command.PressCell(legal.get(random.nextInt(legal.size())), Press.PRIMARY));
      }
    }

    @Override
    public void tell(Event event) {
      ended |= event instanceof Event.Closed || event instanceof Event.Failed;
    }

    List<String> record() {
      return profile
          .load(profile.list("othello", SaveState.FINISHED).join().get(0))
          .join()
          .orElseThrow()
          .moves();
    }
  }
}
