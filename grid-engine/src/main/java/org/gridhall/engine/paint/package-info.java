/** Paints a game's board, its motion and the host's marks on any surface. */
@NullMarked
package org.gridhall.engine.paint;

import org.jspecify.annotations.NullMarked;
