package org.gridhall.app.view;

/**
 * One move of the game.
 *
 * @param text the move as the game writes it, or {@link #SECRET}
 * @param millis what the clock showed when it was played
 */
public record MoveView(String text, int seat, long millis) {
  public static final String SECRET = "?";
}
