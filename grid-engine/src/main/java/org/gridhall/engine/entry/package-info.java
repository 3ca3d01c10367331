/** Turns gestures into moves, knowing nothing of a game but its legal moves. */
@NullMarked
package org.gridhall.engine.entry;

import org.jspecify.annotations.NullMarked;
