/** Reasoning about mines, which deals boards that need no guess and explains hints. */
@NullMarked
package org.gridhall.minesweeper.solver;

import org.jspecify.annotations.NullMarked;
