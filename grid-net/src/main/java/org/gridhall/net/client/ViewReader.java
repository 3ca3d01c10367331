package org.gridhall.net.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Patch;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Reads the server's messages of the {@code full} view, and keeps what their patches apply to. It
 * is for one connection.
 */
public final class ViewReader {
  private static final Set<String> KNOWN_EVENTS =
      Stream.of(Event.class.getPermittedSubclasses())
          .map(type -> type.getSimpleName().toLowerCase(Locale.ROOT))
          .collect(Collectors.toUnmodifiableSet());

  private final String room;
  private @Nullable GameView view;
  private @Nullable Snapshot snapshot;

  public ViewReader(String room) {
    this.room = room;
  }

  /**
   * Returns a {@link GameView}, an {@link Event}, a {@link Snapshot} or a {@link Refusal}; nothing
   * for a pong, or a kind of message or event that a later server has added.
   *
   * @throws BadInputException if the message makes no sense
   */
  public Optional<Object> read(String text) {
    try {
      JsonNode message = Protocol.JSON.readTree(text);
      return switch (message.path("type").asText()) {
        case "view" ->
            Optional.of(take(Protocol.JSON.treeToValue(message.path("view"), GameView.class)));
        case "patch" -> Optional.of(take(Patch.apply(view, message.path("patch"), GameView.class)));
        case "snapshot" ->
            Optional.of(take(Patch.apply(snapshot, message.path("patch"), Snapshot.class)));
        case "event" -> event(message.path("event"));
        case "error" -> Optional.of(Protocol.JSON.treeToValue(message, Refusal.class));
        default -> Optional.empty();
      };
    } catch (IOException | RuntimeException e) {
      throw Text.of("net.senseless").refusal();
    }
  }

  private GameView take(GameView next) {
    view = ViewChecks.checked(next);
    return next;
  }

  /** Under any other id, a server could replace a game that is not its own. */
  private Snapshot take(Snapshot next) {
    ViewChecks.require(GameSession.roomOf(next.game().id()).equals(Optional.of(room)));
    Saves.seating(next.game());
    snapshot = next;
    // Only a deal that a profile has dealt itself counts as unassisted.
    Set<Help> helps = Saves.helps(next.game());
    if (next.game().players().stream().filter(player -> player.level() == null).count() < 2) {
      helps.add(Help.IMPORTED);
    }
    return new Snapshot(
        next.game().withHelps(helps.stream().map(EnumWords::of).toList()), next.unfinished(), null);
  }

  private static Optional<Object> event(JsonNode event) throws IOException {
    return KNOWN_EVENTS.contains(event.path("type").asText())
        ? Optional.of(ViewChecks.checked(Protocol.JSON.treeToValue(event, Event.class)))
        : Optional.empty();
  }
}
