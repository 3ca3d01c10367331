package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.profile.Ticket;
import org.gridhall.app.session.Player;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.MoveView;
import org.gridhall.net.client.RemoteConnection;
import org.gridhall.net.client.RoomClient;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.protocol.Tokens;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("long")
class RemoteConnectionTest extends ServerFixture {
  private final List<AutoCloseable> toClose = new ArrayList<>();
  @TempDir Path homes;

  private record Window(Profile profile, RoomClient client, List<RemoteConnection> connections)
      implements AutoCloseable {
    Ticket open(String game, URI server) {
      return client.open(
          game, new Menus(CATALOG, profile).chosen(game, Map.of("name.0", "Ann")), server);
    }

    TestScreen enter(Ticket ticket) {
      return TestScreen.on(
          screen -> {
            connections.add(client.connect(ticket, true, screen));
            return connections.get(connections.size() - 1);
          });
    }

    TestScreen join(String link) {
      return enter(client.newTicket(RoomLink.parse(link), "Bob"));
    }

    @Override
    public void close() {
      connections.forEach(RemoteConnection::close);
      client.close();
      profile.close();
    }
  }

  @AfterEach
  void closeWindows() throws Exception {
    for (AutoCloseable window : toClose) {
      window.close();
    }
  }

  @Test
  void commandsAreDroppedWhileOfflineAndTheGameComesBackByItself() {
    Window window = window("ann");
    TestScreen ann = window.enter(window.open("othello", server.localAddress()));
    ann.await(view -> view.facts().mayMove());

    server.close();
    await().until(() -> !ann.events(Event.Online.class).isEmpty());
    ann.play("d3");
    start();
    await().until(() -> ann.last(Event.Online.class).online());

    assertThat(ann.play("c4").await(view -> !view.moves().isEmpty()).moves())
        .extracting(MoveView::text)
        .containsExactly("c4");
    assertThat(ann.events(Event.Online.class))
        .extracting(Event.Online::online)
        .containsExactly(false, true);
  }

  @Test
  void theWindowsServerListensOnlyWhileItsRoomIsOpenAndComesBackOnTheSamePort() {
    Window window = window("ann");
    Ticket ticket = window.open("othello", null);
    TestScreen ann = window.enter(ticket);
    ann.await(view -> view.facts().mayMove());
    TestScreen bob = window("bob").join(window.connections().get(0).links().get(0));
    bob.await(view -> view.facts().seat() == 1);

    ann.play("d3").leave();
    await().until(() -> !bob.events(Event.Online.class).isEmpty());
    int port = RoomLink.parse(ticket.link()).server().getPort();
    await().until(() -> isFree(port));

    assertThat(window.enter(ticket).await(view -> view.players().get(1).connected()).moves())
        .hasSize(1);
  }

  @Test
  void aResultThatCameWhileThePlayerWasAwayIsInTheHistoryOnceTheyAreBack() {
    Window window = window("ann");
    Ticket ticket = window.open("othello", server.localAddress());
    TestScreen bob = window("bob").join(ticket.link());
    TestScreen ann = window.enter(ticket);
    ann.await(view -> view.players().get(1).taken());
    ann.play("d3").await(view -> view.moves().size() == 1);
    ann.leave();
    assertThat(window.profile().list("othello", SaveState.PLAYING).join()).hasSize(1);
    bob.await(view -> view.facts().mayMove());
    bob.act(ActionId.RESIGN, Command.Do.CONFIRMED).await(view -> view.facts().over());

    window.enter(ticket).await(view -> view.facts().over());

    assertThat(window.profile().list("othello", SaveState.values()).join())
        .singleElement()
        .satisfies(
            result -> {
              assertThat(result.winner()).hasValue(0);
              assertThat(result.players()).extracting(Player::name).containsExactly("Ann", "Bob");
            });
  }

  @Test
  void aPreferenceIsKeptInTheProfileAndHoldsInTheNextRoom() {
    Window window = window("ann");
    TestScreen first = window.enter(window.open("checkers", server.localAddress()));
    first.await(view -> true);

    first
        .act(ActionId.PREFER, "numbers=on")
        .await(view -> view.facts().preferences().get("numbers").equals("on"));

    TestScreen second = window.enter(window.open("checkers", server.localAddress()));
    assertThat(second.await(view -> view.facts().preferences().get("numbers").equals("on")).ref())
        .isNotEqualTo(first.view().ref());
  }

  @Test
  void theOpenersOwnLinkLeavesTheirTicketAlone() {
    Window window = window("ann");
    Ticket ticket = window.open("othello", server.localAddress());

    assertThat(window.join(ticket.link()).await(view -> true).facts().seat()).isEqualTo(1);
    assertThat(window.client().ticket(RoomLink.parse(ticket.link()).room())).contains(ticket);
  }

  @ParameterizedTest
  @CsvSource({
    "'', There is no such room",
    "elsewhere/, That link does not lead to a Gridhall room"
  })
  void aWrongLinkIsExplained(String prefix, String sentence) {
    TestScreen bob = window("bob").join(server.localAddress() + prefix + "r/" + Tokens.create());

    await().until(() -> !bob.events(Event.Closed.class).isEmpty());

    assertThat(bob.last(Event.Closed.class).reason().words()).startsWith(sentence);
  }

  private Window window(String name) {
    Profile profile = new Profile(homes.resolve(name), warning -> {});
    Window window =
        new Window(
            profile,
            new RoomClient(CATALOG, profile, homes.resolve(name).resolve("hosted-rooms"), LOOPBACK),
            new ArrayList<>());
    toClose.add(window);
    return window;
  }

  private static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException inUse) {
      return false;
    }
  }
}
