package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Mark;
import org.gridhall.launcher.TestPlugins;
import org.gridhall.net.client.RoomClient;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.server.HallServer;
import org.gridhall.net.server.ServerOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class FriendWindowTest extends WindowTest {
  @TempDir Path friendsFolder;
  private Friend friend;

  @AfterEach
  void hangUp() {
    if (friend != null) {
      friend.leave();
    }
  }

  @Test
  void aHostedGameIsPlayedTakenBackResignedKeptAndPlayedAgain() {
    friend = new Friend(host("checkers"), "<b>Far</b>");
    eventually(() -> assertThat(text("#player-1")).isEqualTo("<b>Far</b>"));
    assertThat(shows("#invitation-link") || shows("#action-hint") || shows("#action-new"))
        .isFalse();
    click(CheckersWindowTest.cell(11));
    eventually(() -> assertThat(marked(Mark.PATH)).hasSize(1));
    click(CheckersWindowTest.cell(15));
    friend.play("23-19");
    eventually(() -> assertThat(played()).isEqualTo("11-15 23-19"));
    friend.act(ActionId.TAKE_BACK);
    choose("#action-accept-takeback");
    eventually(() -> assertThat(played()).isEqualTo("11-15"));
    eventually(() -> assertThat(friend.view.moves()).hasSize(1));
    friend.connection.send(new Command.Do(ActionId.RESIGN, Command.Do.CONFIRMED));
    eventually(() -> assertThat(text("#headline")).isEqualTo("You win!"));
    eventually(() -> assertThat(folder.resolve("finished/checkers")).isNotEmptyDirectory());
    choose("#action-review");
    friend.act(ActionId.AGAIN);
    eventually(
        () ->
            assertThat(shows("#study") && text("#presence").contains("asks for another game"))
                .isTrue());
    choose("#action-accept-rematch");
    eventually(() -> assertThat(text("#headline")).isEqualTo("<b>Far</b> to move"));
    assertThat(played()).isEmpty();
  }

  @Test
  void whenTheFriendLeavesThePlayerIsTold() {
    friend = new Friend(host("othello"), "Far");
    eventually(() -> assertThat(text("#player-1")).isEqualTo("Far"));
    friend.leave();
    eventually(() -> assertThat(text("#presence")).contains("Far is not connected"));
  }

  @Test
  void aHostWhoClosedTheWindowRejoinsAtTheRightMove() {
    friend = new Friend(host("chomp"), "Far");
    eventually(() -> assertThat(shows("#invitation-link")).isFalse());
    click("e3");
    friend.play("d4");
    eventually(() -> assertThat(played()).isEqualTo("e3 d4"));
    close();
    openPicker();
    choose("#continue-chomp");
    choose("#friend-rejoin");
    click("c2");
    eventually(
        () ->
            assertThat(friend.view.moves())
                .extracting(MoveView::text)
                .containsExactly("e3", "d4", "c2"));
  }

  @Test
  void anOpenerWhoLeftBeforeTheFirstMoveGetsTheirSeatBack() {
    friend = new Friend(host("chomp"), "Far");
    eventually(() -> assertThat(shows("#invitation-link")).isFalse());
    choose("#back");
    choose("#continue-chomp");
    choose("#friend-rejoin");
    eventually(() -> assertThat(text("#headline")).isEqualTo("Your move"));
  }

  @Test
  void aRoomsGameCanBePlayedOnAtThisScreen() {
    friend = new Friend(host("chomp"), "Far");
    eventually(() -> assertThat(shows("#invitation-link")).isFalse());
    click("e3");
    eventually(() -> assertThat(folder.resolve("playing/chomp")).isNotEmptyDirectory());
    friend.play("d4");
    eventually(() -> assertThat(played()).isEqualTo("e3 d4"));
    choose("#back");
    choose("#continue-chomp");
    choose("#friend-playHere");
    click("c2 b2");
    assertThat(played()).isEqualTo("e3 d4 c2 b2");
  }

  @Test
  void aRoomThatTheReleaseHostedIsRejoinedWithItsTicket() throws IOException {
    Path release = Path.of("src/test/resources/org/gridhall/launcher/stored/release-8efc7cf/home");
    for (Path file : TestPlugins.filesIn(release)) {
      Path copy = folder.resolve(release.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.write(copy, Files.readAllBytes(file));
    }
    openPicker();
    choose("#continue-checkers");
    choose("#friend-rejoin");
    assertThat(played()).isEqualTo("11-15 23-19 8-11");
    assertThat(view().facts().seat()).isZero();
    assertThat(text("#player-1")).isEqualTo("Ann");
  }

  @Test
  void aGuestGivesANameAndPlaysAGameWhosePluginIsNotHere() throws IOException {
    TestPlugins.example("tic-tac-toe", friendsFolder.resolve("plugins"));
    try (HallServer server = server()) {
      openPicker();
      paste(roomOn(server, "tictactoe"));
      fill("#friend-name", "Near");
      choose("#friend-play");
      eventually(() -> assertThat(text("#headline")).isEqualTo("Your move"));
      click("b2");
      eventually(() -> assertThat(played()).isEqualTo("b2"));
      assertThat(text("#player-0")).isEqualTo("Near");
      assertThat(shows("#rules")).isFalse();
    }
  }

  @Test
  void aGuestWhoWatchesLeavesTheSeatFreeUntilTheyTakeIt() {
    try (HallServer server = server()) {
      openPicker();
      paste(roomOn(server, "othello"));
      choose("#friend-watch");
      assertThat(view().facts().seat()).isNull();
      choose("#action-sit");
      eventually(() -> assertThat(text("#headline")).isEqualTo("Your move"));
    }
  }

  @Test
  void aLostServerShowsAsOfflineAndAnUnknownRoomIsRefused() {
    try (HallServer server = server()) {
      openPicker();
      paste(new RoomLink(server.localAddress(), "0".repeat(32)).toString());
      choose("#friend-play");
      awaitShown("No game with a friend");
      choose("#close");
      paste(roomOn(server, "othello"));
      choose("#friend-play");
      eventually(() -> assertThat(text("#headline")).isEqualTo("Your move"));
    }
    eventually(() -> assertThat(text("#offline")).contains("connection is lost"));
    click("d3");
    assertThat(played()).isEmpty();
  }

  @Test
  void aRoomIsOpenedOnAnotherServer() {
    try (HallServer server = server()) {
      openPicker();
      choose("#card-checkers");
      choose("#setup-friend");
      URI address = server.localAddress();
      fill("#friend-server", address.getAuthority());
      choose("#friend-open");
      eventually(() -> assertThat(text("#invitation-link")).startsWith(address + "r/"));
    }
  }

  private HallServer server() {
    return HallServer.start(
        Catalog.load(friendsFolder.resolve("plugins")),
        ServerOptions.hall("127.0.0.1", 0, friendsFolder, warning -> {}));
  }

  private String host(String game) {
    openPicker();
    choose("#card-" + game);
    choose("#setup-friend");
    choose("#friend-open");
    eventually(() -> assertThat(text("#invitation-link")).startsWith("http://127.0.0.1:"));
    return text("#invitation-link");
  }

  /** Opens a room whose opener sits in the second seat. */
  private static String roomOn(HallServer server, String game) {
    NewRoom room = new NewRoom(game, Map.of(), "Far", NewRoom.FRIEND, 1);
    return new RoomLink(server.localAddress(), server.open(room).room()).toString();
  }

  /** Somebody at another computer. */
  private final class Friend implements GameScreen {
    private final Profile profile = new Profile(friendsFolder, warning -> {});
    private final RoomClient client =
        new RoomClient(Catalog.ofBuiltInGames(), profile, friendsFolder.resolve("hosted"));
    private final GameConnection connection;
    private volatile GameView view;

    Friend(String link, String name) {
      connection = client.connect(client.newTicket(RoomLink.parse(link), name), true, this);
      eventually(() -> assertThat(view).isNotNull());
    }

    void play(String move) {
      eventually(() -> assertThat(view.facts().mayMove()).isTrue());
      connection.send(new Command.Play(move));
    }

    void act(ActionId id) {
      eventually(() -> assertThat(view.action(id)).isPresent());
      connection.send(view.action(id).orElseThrow().command());
    }

    void leave() {
      connection.close();
      client.close();
      profile.close();
    }

    @Override
    public void show(GameView next) {
      view = next;
    }

    @Override
    public void tell(Event event) {}
  }
}
