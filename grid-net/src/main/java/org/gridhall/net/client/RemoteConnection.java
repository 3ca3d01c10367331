package org.gridhall.net.client;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.profile.Ticket;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RoomLink;
import org.jspecify.annotations.Nullable;

/**
 * A screen's connection to a game in a room. It needs no plugin, reconnects by itself, and keeps
 * the game in a profile.
 */
public final class RemoteConnection implements GameConnection {
  private final Ticket ticket;
  private final RoomLink link;
  private final List<String> links;
  private final Profile profile;
  private final GameScreen screen;
  private final Settings settings;
  private final Runnable afterClosing;
  private final RoomSocket socket;
  private final AtomicBoolean closed = new AtomicBoolean();

  /** Null while there is no connection. */
  private volatile @Nullable GameView view;

  private volatile boolean away;

  /** Connects. It may wait for the disk. */
  RemoteConnection(
      Ticket ticket,
      boolean wantsSeat,
      List<String> links,
      Profile profile,
      GameScreen screen,
      Runnable afterClosing) {
    this.ticket = ticket;
    this.link = RoomLink.parse(ticket.link());
    this.links = links;
    this.profile = profile;
    this.screen = screen;
    this.settings = profile.settings().join();
    this.afterClosing = afterClosing;
    this.socket = new RoomSocket(link, new Receiver(wantsSeat));
    socket.open();
  }

  /** Returns the links to invite with, the likeliest first. */
  public List<String> links() {
    return links;
  }

  /** Drops the command while there is no connection: later, it would meet another board. */
  @Override
  public void send(Command command) {
    if (command instanceof Command.Away elsewhere) {
      away = elsewhere.away();
    }
    GameView shown = view;
    if (shown != null) {
      socket.send(
          Protocol.write("command", "command", needsNoView(command) ? command : shown.at(command)));
    }
  }

  @Override
  public void followLanguage() {
    socket.reopen();
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      view = null;
      var unused = socket.close().thenRun(afterClosing);
    }
  }

  private static boolean needsNoView(Command command) {
    return Stream.of(
            Command.At.class,
            Command.Point.class,
            Command.Hold.class,
            Command.Prefer.class,
            Command.Rename.class,
            Command.Away.class)
        .anyMatch(type -> type.isInstance(command));
  }

  private record HelloMessage(
      String type,
      int protocol,
      String view,
      String token,
      String name,
      boolean watch,
      boolean snapshots,
      String language) {}

  /** Lives on the socket's thread. */
  private final class Receiver implements RoomSocket.Listener {
    private final boolean wantsSeat;
    private ViewReader reader = new ViewReader("");
    private @Nullable Map<String, String> preferences;
    private String begun = "";
    private boolean lost;

    Receiver(boolean wantsSeat) {
      this.wantsSeat = wantsSeat;
    }

    /**
     * A name and the wish for a seat hold only for the first time: since then, the player may have
     * changed either.
     */
    @Override
    public String hello() {
      reader = new ViewReader(link.room());
      boolean first = preferences == null;
      return Protocol.write(
          new HelloMessage(
              "hello",
              Protocol.VERSION,
              "full",
              ticket.token(),
              first ? ticket.name() : "",
              !(first && wantsSeat),
              true,
              Language.current().toLanguageTag()));
    }

    @Override
    public void receive(String message) {
      Optional<Object> read;
      try {
        read = closed.get() ? Optional.empty() : reader.read(message);
      } catch (BadInputException e) {
        end(Text.of(e));
        return;
      }
      read.ifPresent(this::take);
    }

    @Override
    public void lost() {
      view = null;
      if (!lost && !closed.get()) {
        lost = true;
        screen.tell(new Event.Online(false));
      }
    }

    @Override
    public void notARoom() {
      end(Text.of("net.notARoom"));
    }

    private void take(Object news) {
      if (news instanceof GameView next) {
        show(next);
      } else if (news instanceof Snapshot snapshot) {
        keep(snapshot);
      } else if (news instanceof Event.Closed ended) {
        end(ended.reason());
      } else if (news instanceof Event event) {
        screen.tell(event);
      } else if (news instanceof Refusal refusal && refusal.fatal()) {
        end(refusal.text());
      } else if (news instanceof Refusal refusal && refusal.has(Code.MALFORMED) && view == null) {
        end(Text.of("net.olderServer"));
      } else if (news instanceof Refusal refusal) {
        screen.tell(new Event.Refused(Event.Reason.NOT_ALLOWED, refusal.text()));
      }
    }

    private void show(GameView next) {
      GameView before = view;
      view = next;
      String game = next.ref().game();
      Map<String, String> present = next.facts().preferences();
      if (before == null) {
        greet(Objects.requireNonNullElse(preferences, settings.of(game).preferences()), present);
      } else if (!present.equals(before.facts().preferences())) {
        preferences = present;
        present.forEach(
            (key, value) -> {
              if (!value.equals(before.facts().preferences().get(key))) {
                profile.changeSettings(stored -> stored.withPreference(game, key, value));
              }
            });
      }
      screen.show(next);
      if (lost) {
        lost = false;
        screen.tell(new Event.Online(true));
      }
    }

    /** Tells a new connection what the last one knew. */
    private void greet(Map<String, String> wanted, Map<String, String> present) {
      preferences = wanted;
      if (!present.entrySet().containsAll(wanted.entrySet())) {
        send(new Command.Prefer(wanted));
      }
      if (away) {
        send(new Command.Away(true));
      }
    }

    private void keep(Snapshot snapshot) {
      if (snapshot.unfinished()
          && snapshot.game().result() == null
          && !snapshot.game().id().equals(begun)) {
        begun = snapshot.game().id();
        var unused = profile.begin(snapshot);
      } else {
        profile.save(snapshot);
      }
    }

    private void end(Text reason) {
      if (!closed.get()) {
        close();
        screen.tell(new Event.Closed(reason));
      }
    }
  }
}
