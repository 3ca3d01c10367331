package org.gridhall.app.profile;

import java.util.List;

/** Where a stored game stands. Each state is a folder of the profile. */
public enum SaveState {
  /** It is offered to be continued. */
  PLAYING,
  /** It is unfinished, and a newer game has pushed it aside. */
  SHELVED,
  FINISHED,
  /** It is a study, which has no place in any ranking. */
  STUDIED;

  /** Those of games that were played, in the order that a game passes through them. */
  public static final List<SaveState> OF_GAMES = List.of(PLAYING, SHELVED, FINISHED);
}
