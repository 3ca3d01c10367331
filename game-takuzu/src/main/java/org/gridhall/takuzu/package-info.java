/** Takuzu: fill a square with red and blue, in balance, without three in a row or twin lines. */
@NullMarked
package org.gridhall.takuzu;

import org.jspecify.annotations.NullMarked;
