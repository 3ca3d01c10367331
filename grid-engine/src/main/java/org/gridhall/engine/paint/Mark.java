package org.gridhall.engine.paint;

/** What the host may draw on cells, in the order of painting. Each differs in shape, too. */
public enum Mark {
  /** What stays bright while the rest of a busy board is veiled. */
  SPOTLIGHT,
  /** The cells of the last move. */
  LAST_MOVE,
  /** A legal move of one cell. */
  LEGAL,
  /** A piece that can be picked up and moved. */
  MOVABLE,
  /** What the move under the pointer would touch. */
  PREVIEW,
  /** What a second click will take. */
  ARMED,
  /** The cells of a partial move, in order. */
  PATH,
  /** Where the partial move may go on. */
  TARGET,
  /** What a hint rests on. */
  EVIDENCE,
  /** The cells of the move that a review speaks of, in order. */
  PLAYED,
  /** The cells of a suggested move, in order. */
  SUGGESTION,
  /** What breaks a rule. */
  MISTAKE,
  /** A cell whose name is pointed at in a sentence. */
  NAMED,
  /** The keyboard's cell. */
  CURSOR
}
