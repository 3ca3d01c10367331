package org.gridhall.net.protocol;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.menu.Setup;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The request that opens a room.
 *
 * @param opponent {@code friend} or a level; null for a solo game
 * @param seat the opener's seat
 * @param seats {@code friend} or a level for each seat, where they differ; null if all are the
 *     opponent's
 * @param clock minutes and increment, such as {@code 5+3}; null for none
 */
public record NewRoom(
    int protocol,
    String game,
    Map<String, String> options,
    String name,
    @Nullable String opponent,
    int seat,
    int matchTarget,
    @Nullable List<String> seats,
    @Nullable String clock) {
  public static final String FRIEND = "friend";

  /** The answer: the room's id, and the secret that the opener's seat belongs to. */
  public record Opened(String room, String token) {}

  /** Asks for a single game without clocks. */
  public NewRoom(
      String game, Map<String, String> options, String name, @Nullable String opponent, int seat) {
    this(Protocol.VERSION, game, options, name, opponent, seat, 0, null, null);
  }

  /** Returns the request for a form. The opponent is for servers that do not know {@code seats}. */
  public static NewRoom of(String game, Setup setup) {
    Seating seating = setup.forFriends();
    List<String> seats =
        seating.players().stream()
            .map(player -> player.level() == null ? FRIEND : EnumWords.of(player.level()))
            .toList();
    String name = seating.players().get(setup.hostSeat()).name();
    return new NewRoom(
        Protocol.VERSION,
        game,
        setup.options(),
        name,
        seats.size() > 1 ? FRIEND : null,
        setup.hostSeat(),
        seating.target(),
        seats,
        seating.clock().text());
  }

  /**
   * Returns who sits where.
   *
   * @throws BadInputException if the game cannot be played like this
   */
  public Seating seating(Game<?> found) {
    About about = found.about();
    List<Player> players = new ArrayList<>(Seating.people(about).players());
    if (seat < 0 || seat >= players.size() || (seats != null && seats.size() != players.size())) {
      throw Text.of("net.noSeat", Text.name(found), players.size()).refusal();
    }
    if (matchTarget != 0 && !about.matchTargets().contains(matchTarget)) {
      throw Text.of("net.noMatch", Text.name(found), String.valueOf(matchTarget)).refusal();
    }
    if (players.size() == 1 && (opponent != null || clock != null)) {
      throw Text.of("net.playedAlone", Text.name(found)).refusal();
    }
    for (int other = 0; other < players.size(); other++) {
      String who = seats == null ? opponent : seats.get(other);
      if (other != seat && !FRIEND.equals(who)) {
        players.set(
            other,
            Player.computer(
                EnumWords.find(Level.class, who)
                    .orElseThrow(() -> Text.of("net.badOpponent").refusal())));
      }
    }
    if (!Player.person(name).name().isEmpty()) {
      players.set(seat, Player.person(name));
    }
    return Seating.match(players, matchTarget).withClock(TimeControl.parse(clock));
  }

  /** Reads a request's body, in which a field that is null counts as left out. */
  public static Optional<NewRoom> parse(String body) {
    try {
      if (Protocol.JSON.readTree(body) instanceof ObjectNode fields) {
        fields.properties().removeIf(field -> field.getValue().isNull());
        fields.putIfAbsent("name", fields.textNode(""));
        fields.putIfAbsent("options", fields.objectNode());
        Stream.of("protocol", "seat", "matchTarget")
            .forEach(name -> fields.putIfAbsent(name, fields.numberNode(0)));
        return Optional.of(Protocol.JSON.treeToValue(fields, NewRoom.class));
      }
    } catch (JsonProcessingException e) {
      // No request, like any other.
    }
    return Optional.empty();
  }
}
