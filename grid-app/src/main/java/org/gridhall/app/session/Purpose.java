package org.gridhall.app.session;

/** What a game is open for. Only one that is played is ever saved as a game. */
public enum Purpose {
  PLAY,
  /** It is studied, and its main line stays as it was recorded. */
  REVIEW,
  /** Its start is studied, and all lines may change. */
  STUDY,
  /** Its start is to be solved, and its moves are the solution. */
  PROBLEM,
  /** It only gives the size and the options of a position that is being set up. */
  SET_UP
}
