/** The parts of the study board, and the move list that it shares with a game in play. */
@NullMarked
package org.gridhall.launcher.study;

import org.jspecify.annotations.NullMarked;
