package org.gridhall.app.view;

/**
 * A screen's line to a game, in this process or over a network. Any thread may use it, and nothing
 * waits.
 */
public interface GameConnection extends AutoCloseable {
  void send(Command command);

  /** Says that the screen now reads another language. Only words from a network need that. */
  default void followLanguage() {}

  /** Leaves the game, which stays as it is. */
  @Override
  void close();
}
