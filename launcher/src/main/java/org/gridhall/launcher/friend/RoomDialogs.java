package org.gridhall.launcher.friend;

import atlantafx.base.theme.Styles;
import com.google.inject.Provider;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.gridhall.app.Games;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.menu.Setup;
import org.gridhall.app.profile.Ticket;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.WindowConnection;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;
import org.gridhall.net.client.RemoteConnection;
import org.gridhall.net.client.RoomClient;
import org.gridhall.net.protocol.RoomLink;

/** The ways into a room: opening one, joining one, and going back to one. */
@Singleton
public final class RoomDialogs {
  private static final Text JOINING = Text.of("window.friend.joining");

  private final Provider<RoomClient> client;
  private final Games games;
  private final Menus menus;
  private final Navigator navigator;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final Banner banner;
  private String lastServer = "";
  private String lastName = "";

  @Inject
  RoomDialogs(
      Provider<RoomClient> client,
      Games games,
      Menus menus,
      Navigator navigator,
      BackgroundTasks background,
      Dialogs dialogs,
      Banner banner) {
    this.client = client;
    this.games = games;
    this.menus = menus;
    this.navigator = navigator;
    this.background = background;
    this.dialogs = dialogs;
    this.banner = banner;
  }

  /** Asks where the room should be, and opens it. */
  public void host(String game, Setup setup) {
    TextField server = field("friend-server", "window.friend.serverPrompt", lastServer);
    Button open =
        Widgets.button(
            "window.friend.open", () -> open(game, setup, server.getText().strip()), Styles.ACCENT);
    server.setOnAction(event -> open.fire());
    VBox form =
        new VBox(
            10,
            Widgets.text(Text.of("window.friend.explain")),
            Widgets.text(Text.of("window.friend.serverHelp"), Styles.TEXT_MUTED),
            server);
    dialogs.showNarrow(Text.of("window.setup.friend"), form, Widgets.cancel(), open);
  }

  /**
   * Joins a room. A newcomer without a link or a name is asked for them, and whether to play or
   * watch.
   */
  public void join(String link, String name) {
    if (link.isBlank()) {
      askGuest(link);
    } else if (name.isBlank()) {
      findTicket(link, () -> askGuest(link));
    } else {
      findTicket(link, () -> enterAsGuest(link, name, true));
    }
  }

  /** Goes on with a game that was played in a room: there, or at this screen. */
  public void offerToRejoin(GameRef game) {
    Runnable playHere =
        () -> navigator.play(Text.of("window.opening"), () -> games.playOn(game), dialogs::report);
    background.await(
        JOINING,
        () -> game.room().flatMap(client.get()::ticket),
        found ->
            found.ifPresentOrElse(
                ticket ->
                    dialogs.ask(
                        Text.of("window.friend.rejoinTitle"),
                        Text.of("window.friend.rejoinText"),
                        Widgets.button("window.friend.playHere", playHere),
                        rejoinButton(ticket)),
                playHere),
        this::refuse);
  }

  private void open(String game, Setup setup, String server) {
    lastServer = server;
    background.await(
        Text.of("window.friend.opening"),
        () -> client.get().open(game, setup, server.isEmpty() ? null : RoomLink.server(server)),
        ticket -> {
          menus.remember(game, setup);
          enter(ticket, true);
        },
        this::refuse);
  }

  private void askGuest(String pasted) {
    TextField link = field("friend-link", "window.friend.link", pasted.strip());
    TextField name = field("friend-name", "window.friend.name", lastName);
    Consumer<Boolean> go =
        plays -> {
          Runnable asGuest = () -> enterAsGuest(link.getText(), name.getText().strip(), plays);
          if (link.getText().equals(pasted.strip())) {
            asGuest.run();
          } else {
            findTicket(link.getText(), asGuest);
          }
        };
    Button play = Widgets.button("window.friend.play", () -> go.accept(true), Styles.ACCENT);
    Stream.of(link, name).forEach(field -> field.setOnAction(event -> play.fire()));
    dialogs.showNarrow(
        Text.of("window.friend.joinTitle"),
        new VBox(10, link, name),
        Widgets.cancel(),
        Widgets.button("window.friend.watch", () -> go.accept(false)),
        play);
    (pasted.isBlank() ? link : name).requestFocus();
  }

  private void findTicket(String link, Runnable asGuest) {
    background.await(
        JOINING,
        () -> client.get().ticket(RoomLink.parse(link).room()),
        found -> found.ifPresentOrElse(ticket -> rejoin(ticket, asGuest), asGuest),
        this::refuse);
  }

  /** The opener's own link may mean their own seat or, pasted into a second window, another. */
  private void rejoin(Ticket ticket, Runnable asGuest) {
    if (ticket.opener()) {
      dialogs.ask(
          Text.of("window.friend.rejoinTitle"),
          Text.of("window.friend.ownRoom"),
          Widgets.button("window.friend.asGuest", asGuest),
          rejoinButton(ticket));
    } else {
      enter(ticket, false);
    }
  }

  private Button rejoinButton(Ticket ticket) {
    return Widgets.button("window.friend.rejoin", () -> enter(ticket, true), Styles.ACCENT);
  }

  private void enterAsGuest(String link, String name, boolean plays) {
    lastName = name;
    background.await(
        JOINING,
        () -> client.get().newTicket(RoomLink.parse(link), name),
        ticket -> enter(ticket, plays),
        this::refuse);
  }

  private void enter(Ticket ticket, boolean wantsSeat) {
    List<String> links = new CopyOnWriteArrayList<>();
    Function<GameScreen, GameConnection> connect =
        screen -> {
          RemoteConnection connection = client.get().connect(ticket, wantsSeat, screen);
          links.addAll(connection.links());
          return connection;
        };
    background.await(
        JOINING,
        () -> WindowConnection.open(connect),
        game -> navigator.playInRoom(game, () -> invite(links, ticket.hosted())),
        this::refuse);
  }

  private void invite(List<String> links, boolean hostedHere) {
    dialogs.show(
        Text.of("window.friend.inviteTitle"),
        Invitation.of(links, hostedHere, banner),
        Widgets.close());
  }

  private void refuse(Throwable failure) {
    dialogs.tell(Text.of("window.friend.failed"), Faults.explain(failure));
  }

  private static TextField field(String id, String promptKey, String text) {
    TextField field = Widgets.withId(new TextField(text), id);
    field.setPromptText(Text.of(promptKey).words());
    field.setAccessibleText(field.getPromptText());
    return field;
  }
}
