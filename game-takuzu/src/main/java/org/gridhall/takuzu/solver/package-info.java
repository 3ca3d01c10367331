/** Takuzu on bit masks: the reasoning that deals puzzles, solves them and explains its steps. */
@NullMarked
package org.gridhall.takuzu.solver;

import org.jspecify.annotations.NullMarked;
