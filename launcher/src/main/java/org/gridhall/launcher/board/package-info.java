/** Boards on a canvas, and the mouse and keys that play on them. */
@NullMarked
package org.gridhall.launcher.board;

import org.jspecify.annotations.NullMarked;
