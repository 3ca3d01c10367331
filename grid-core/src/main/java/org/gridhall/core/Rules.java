package org.gridhall.core;

import java.util.List;
import java.util.Optional;

/**
 * The rule book. Every method is pure: the same arguments give the same answer, with no clock, I/O
 * or threads, and no argument is changed. All but {@link #start} must be quick, because the host
 * calls them between a click and the next frame.
 *
 * @param <S> the game's immutable state
 */
public interface Rules<S> {
  /**
   * Deals the first state from the options and the dice alone. This one call may be slow; if it is,
   * it calls {@link Deal#checkCancelled} now and then.
   *
   * @throws BadInputException if no game can be dealt with these options
   */
  S start(Deal deal);

  /**
   * Returns every legal move once, in a stable order. The list is empty just when the game is over
   * or stuck. Where {@link Move#PASS} is the only move, the host plays and announces it.
   */
  List<Move> moves(S state);

  /** Returns the state after a move. The host passes only legal moves. */
  S play(S state, Move move);

  /** Returns whose turn it is, or how the game ended. */
  Status status(S state);

  /**
   * Returns the legal moves that a player begins by touching a cell. A move with cells is legal if
   * this method gives it for its first cell. There are none once the game is over or stuck.
   *
   * <p>Override it where listing all moves is slow, or where a move can be begun in several places.
   * The answer may be another spelling of a listed move (any cell of a group; a pair in the other
   * order), or a listed move that begins elsewhere (a column's move, for any cell in it).
   */
  default List<Move> movesFrom(S state, Cell cell) {
    return moves(state).stream()
        .filter(move -> !move.cells().isEmpty() && move.cell().equals(cell))
        .toList();
  }

  /**
   * Returns the legal moves that touch no cell, such as a pass. The host asks after every move, so
   * override it, like {@link #movesFrom}, where listing all moves is slow.
   */
  default List<Move> movesWithoutCells(S state) {
    return moves(state).stream().filter(move -> move.cells().isEmpty()).toList();
  }

  /**
   * Explains why an attempt is illegal. Its cells are on the board, but may be only the first few
   * of a move, and its verb may be anything.
   */
  default Optional<Mistake> objection(S state, Move attempt) {
    return Optional.empty();
  }

  /** Returns the rules that a state breaks, for puzzles in which a wrong move is still legal. */
  default List<Mistake> mistakes(S state) {
    return List.of();
  }

  /**
   * Returns the state without what a seat may not know, such as mines or the seed of coming chance.
   * Renderers, controls and advisors get nothing else. The result has the same turn, and for the
   * seat to move the same legal moves; two states that look alike to the seat give equal results.
   * The host never plays a move on it, except through {@link #imagine}.
   *
   * <p>Spectators get the state with each seat's secrets taken out in turn, so this is also called
   * on what another seat sees.
   */
  default S visibleTo(S state, int seat) {
    return state;
  }

  /**
   * Returns a whole state that looks like a visible one, with its secrets made up from the dice, so
   * that the host's search can look ahead without cheating. Override it with {@link #visibleTo}.
   */
  default S imagine(S visible, Dice dice) {
    return visible;
  }

  /**
   * Returns whether everyone may know a legal move. Where something is hidden, the host keeps a
   * move from the other seats unless this says so, or it plainly shows in what they see.
   */
  default boolean isPublic(S state, Move move) {
    return false;
  }

  /**
   * Returns how many moves a solo game without a score needs at least to be won, which leads the
   * host's solver. It must never be too many. {@link Integer#MAX_VALUE} says that no win is left.
   */
  default int leastMovesToWin(S state) {
    return 0;
  }

  /**
   * Returns whether a state only stands in for a deal that depends on the first move. The host
   * plays no move on such a state: it calls {@link #start} again with {@link Deal#firstMove} set,
   * and plays the move on the result.
   */
  default boolean awaitsDeal(S state) {
    return false;
  }

  /**
   * Returns the state from which play goes on if nobody claims the draw that this state is, such as
   * one by repetition; empty for any other state. The host asks only so that it can follow a
   * recorded game past such a draw.
   */
  default Optional<S> afterUnclaimedDraw(S state) {
    return Optional.empty();
  }
}
