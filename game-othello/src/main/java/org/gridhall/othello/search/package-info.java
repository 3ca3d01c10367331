/** Looks ahead. Positions are seen from the side to move: its own discs, and the other side's. */
@NullMarked
package org.gridhall.othello.search;

import org.jspecify.annotations.NullMarked;
