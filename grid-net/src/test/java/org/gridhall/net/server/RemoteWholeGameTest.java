package org.gridhall.net.server;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.gridhall.app.fixture.WholeGame;
import org.gridhall.app.menu.HistoryView;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.menu.Setup;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Ticket;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.net.client.RoomClient;
import org.gridhall.net.client.RoomOpener;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomLink;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The script that grid-app passes in one process, over a socket. The window's side has no plugin.
 */
@Tag("long")
class RemoteWholeGameTest extends ServerFixture implements WholeGame.Host {
  @TempDir Path home;
  private Profile profile;

  static Set<String> games() {
    return WholeGame.FORMS.keySet();
  }

  @BeforeEach
  void openProfile() {
    profile = new Profile(home, warning -> {});
  }

  @AfterEach
  void closeProfile() {
    profile.close();
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGameIsPlayedToItsEndOverARemoteConnection(String game) {
    WholeGame.play(this, game);
  }

  @Override
  public GameConnection start(String game, Map<String, String> form, GameScreen screen) {
    Setup setup = new Menus(CATALOG, profile).chosen(game, form);
    String opponent = setup.sides().size() == 1 ? null : "random";
    NewRoom.Opened opened =
        RoomOpener.open(
            server.localAddress(), new NewRoom(game, setup.options(), "Ann", opponent, 0));
    profile.keepTicket(
        opened.room(),
        new Ticket(
            new RoomLink(server.localAddress(), opened.room()).toString(),
            opened.token(),
            "",
            true,
            false));
    return connect(opened.room(), screen);
  }

  @Override
  public GameConnection restart(GameRef ref, GameScreen screen) {
    closeProfile();
    restart(options -> options);
    openProfile();
    return connect(ref.room().orElseThrow(), screen);
  }

  @Override
  public HistoryView history(String game) {
    return new Menus(CATALOG, profile).history(game, "");
  }

  private GameConnection connect(String room, GameScreen screen) {
    RoomClient client = new RoomClient(null, profile, home.resolve("hosted-rooms"), LOOPBACK);
    return client.connect(client.ticket(room).orElseThrow(), true, screen);
  }
}
