package org.gridhall.app.view;

/** Everything that a button, a menu item or a shortcut can ask of a game. */
public enum ActionId {
  NEW,
  RESTART,
  /** Another deal, a rematch, or the next game of a match. */
  AGAIN,
  /** Deals a game against the level that the argument names. */
  STRONGER,
  NEXT_LESSON,
  /** Deals with the options that the game has suggested, after it refused the chosen ones. */
  DEAL_INSTEAD,
  /** Back to the unfinished game that this one has pushed aside. */
  PREVIOUS_GAME,
  PAUSE,
  RESUME,
  /** Covers the board for the next player at this screen, in a game with secrets. */
  HAND_OVER,
  UNCOVER,
  /** A move without cells; the argument is its verb. */
  MOVE,
  /** Takes back one cell of a partial move. */
  BACK,
  /** Drops a partial move, the palette and the hint. */
  DISMISS,
  /** While it is on, gestures make pencil marks. */
  PENCIL,
  /** Makes the moves from here on tentative. */
  TRIAL,
  KEEP_TRIAL,
  DROP_TRIAL,
  UNDO,
  REDO,
  HINT,
  CHECK,
  CHANCES,
  WATCH_SOLVER,
  /** Plays a finished game again at its real speed. */
  REPLAY,
  /** Plays the solver's line on a finished game's deal. */
  SOLVERS_LINE,
  STOP_REPLAY,
  RESIGN,
  OFFER_DRAW,
  TAKE_BACK,
  /** The argument is the {@link Offer.Kind} in lower case. */
  ACCEPT,
  DECLINE,
  CLAIM,
  CALL_OFF,
  /** The argument is the seat. */
  FREE_SEAT,
  /** A spectator takes a free seat. */
  SIT,
  COPY_CODE,
  /** Copies how a daily went, in a line that spoils nothing. */
  COPY_RESULT,
  SAVE,
  /** The argument is the file's extension. */
  EXPORT,
  /** The argument is {@code key=value}. */
  PREFER,
  TURN_BOARD,
  /** Opens the study board on this game. */
  REVIEW,
  LEAVE_REVIEW,
  FIRST_MOVE,
  PREVIOUS_MOVE,
  NEXT_MOVE,
  LAST_MOVE,
  NEXT_MISTAKE,
  /** Stops a review's judging, or lets it go on. */
  JUDGE,
  /** The same players play on from the position on show. */
  TRY_FROM_HERE,
  /** Turns the board upside down. */
  FLIP,
  /** While it is on, a screen has a field whose text it sends as {@link Command.Play}. */
  TYPE_MOVES,
  /** Opens the next game of the file that this one came from. */
  NEXT_IN_FILE,
  ENGINE,
  /** To the variation before or after the one on show. */
  PREVIOUS_LINE,
  NEXT_LINE,
  /** Plays the review's better move in the place of the one on show. */
  PLAY_BETTER,
  COMMENT,
  /** The argument is a mark such as {@code !?}; the same again takes it off. */
  MARK_MOVE,
  PROMOTE,
  DELETE_LINE,
  DELETE_STUDY,
  /** Makes problems of the review's mistakes. */
  LEARN,
  /** Goes on to the next of those. */
  NEXT_PROBLEM,
  /** Takes back the last try at a problem; in play, asks the computer again after a failure. */
  TRY_AGAIN,
  SHOW_SOLUTION,
  /** Leaves a problem or a position that is being set up. */
  BACK_TO_STUDY,
  SET_UP,
  /** The argument is the tile's index in {@link StudyView#palette}. */
  CHOOSE_TILE,
  /** The argument is the seat. */
  SIDE_TO_MOVE,
  CLEAR_BOARD,
  RESET_BOARD,
  STUDY_POSITION,
  /** Plays the position on show: against the computer, or alone. */
  PLAY_POSITION
}
