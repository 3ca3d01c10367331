package org.gridhall.net.protocol;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code state} message: a whole room as one connection may see it. The board and the icons are
 * always null.
 */
public record RoomState(
    String type,
    int protocol,
    String game,
    String name,
    Map<String, String> options,
    String summary,
    @Nullable Integer seat,
    List<Seat> players,
    int spectators,
    Match match,
    int epoch,
    int serial,
    List<String> played,
    @Nullable Integer toMove,
    boolean over,
    boolean stuck,
    @Nullable Integer winner,
    List<Integer> scores,
    List<Figure> figures,
    @Nullable End ending,
    @Nullable Offer offer,
    @Nullable Offer declined,
    List<String> can,
    boolean savable,
    boolean drawable,
    Clock clock,
    String headline,
    Notice notice,
    @Nullable Object board,
    @Nullable Origin start) {

  /** A seat and its player. */
  public record Seat(
      String side,
      String name,
      @Nullable String level,
      boolean taken,
      boolean connected,
      int banked,
      int total,
      @Nullable String icon) {}

  /** The total that wins the match, or 0, and the number of this game in it. */
  public record Match(int target, int round) {}

  /** A figure beside the board. */
  public record Figure(String key, String label, long value) {}

  /** The host's ending of a game. */
  public record End(String cause, int seat) {}

  /** An offer that waits for its answer. */
  public record Offer(String what, int seat) {}

  /** The clock, in milliseconds, and what each seat's own has left, if they have any. */
  public record Clock(
      long millis,
      @Nullable Long limit,
      boolean running,
      boolean timed,
      boolean paused,
      List<Long> left) {}

  /** A notice to the player. */
  public record Notice(String kind, String text) {}

  /** The start, for a client that replays the moves with its own copy of the game. */
  public record Origin(@Nullable String position, long seed, String fingerprint) {}
}
