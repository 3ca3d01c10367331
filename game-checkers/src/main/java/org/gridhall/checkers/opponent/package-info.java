/** The computer's play, on bitboards. What is public serves the game's advisor and the tuner. */
@NullMarked
package org.gridhall.checkers.opponent;

import org.jspecify.annotations.NullMarked;
