package org.gridhall.app.view;

import java.util.List;
import java.util.Map;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A game's state without words, for programs.
 *
 * @param seat the one whose view this is; null for a spectator
 * @param serial counts the games that have been played on this connection's table, from 1
 * @param summary the options in words
 * @param ending null unless the host has ended the game
 * @param declined an offer that was declined in this position
 * @param drawable whether the game knows offers of a draw
 * @param start only for a visitor who wants no drawing, and only while nothing is hidden
 */
public record Facts(
    @Nullable Integer seat,
    int serial,
    Map<String, String> options,
    Text summary,
    Map<String, String> preferences,
    int matchTarget,
    int matchRound,
    boolean mayMove,
    @Nullable Integer toMove,
    boolean over,
    boolean stuck,
    @Nullable Integer winner,
    List<Integer> scores,
    List<Count> figures,
    @Nullable End ending,
    @Nullable Offer offer,
    @Nullable Offer declined,
    boolean drawable,
    @Nullable Origin start) {

  /** One of the game's own figures. */
  public record Count(String key, Text label, long value) {}

  /** The cause is a word such as {@code resigned} or {@code time-up}. */
  public record End(String cause, int seat) {}

  /** The position is null for a game without position text. */
  public record Origin(@Nullable String position, long seed, String fingerprint) {}
}
