/** Minesweeper: open every safe cell, guided by the numbers of neighbouring mines. */
@NullMarked
package org.gridhall.minesweeper;

import org.jspecify.annotations.NullMarked;
