/** Finds high-scoring lines by beam search, and proves them best where it can. */
@NullMarked
package org.gridhall.samegame.solver;

import org.jspecify.annotations.NullMarked;
