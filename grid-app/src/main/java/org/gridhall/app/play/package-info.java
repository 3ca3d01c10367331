/**
 * Runs a game for its screens, all on the game's own thread. Begin at {@code GameController}.
 *
 * <ul>
 *   <li>What all screens share is in {@code CurrentGame}. Its {@code Turns} plays each move, the
 *       computer's too, and {@code Secrets} says who may know it.
 *   <li>What one screen has is in its {@code Viewer}, and for one game in its {@code SeatState}.
 *   <li>A command goes through {@code CommandHandler}: a gesture on to {@code MoveInput}, and one
 *       of the {@code AvailableActions} to {@code ActionHandler}.
 *   <li>{@code GameViews} builds the answer, with {@code BoardViews}, {@code StatusTexts} and
 *       {@code Figures}.
 * </ul>
 */
@NullMarked
package org.gridhall.app.play;

import org.jspecify.annotations.NullMarked;
