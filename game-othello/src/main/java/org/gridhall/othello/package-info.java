/** Othello: enclose the other side's discs to flip them, and end with more. */
@NullMarked
package org.gridhall.othello;

import org.jspecify.annotations.NullMarked;
