package org.gridhall.net.protocol;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The request that opens a room.
 *
 * @param opponent {@code friend} or a level; null for a solo game
 * @param seat the opener's seat
 */
public record NewRoom(
    int protocol,
    String game,
    Map<String, String> options,
    String name,
    @Nullable String opponent,
    int seat,
    int matchTarget) {
  public static final String FRIEND = "friend";

  /** The answer: the room's id, and the secret that the opener's seat belongs to. */
  public record Opened(String room, String token) {}
}
