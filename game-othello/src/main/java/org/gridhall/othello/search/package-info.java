/**
 * Othello's search. Positions are seen from the side to move: its own discs, and the other side's.
 *
 * <p>{@link SearchEngine} opens an {@link Analysis} of a position, whose {@link Deepening} looks
 * further step by step. On 8 by 8, {@link Midgame} estimates by the trained {@link Weights}, and
 * {@link Endgame} solves, handing over to {@link ShallowEndgame} and then {@link LastSquares}. Any
 * other size has {@link GridSearch}.
 */
@NullMarked
package org.gridhall.othello.search;

import org.jspecify.annotations.NullMarked;
