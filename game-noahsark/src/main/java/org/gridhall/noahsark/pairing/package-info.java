/** Which animals can reach each other, how to clear a board, and how to deal one that clears. */
@NullMarked
package org.gridhall.noahsark.pairing;

import org.jspecify.annotations.NullMarked;
