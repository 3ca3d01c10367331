/** The pictures around the board: the ark on its hill, the flood, and the voyage after a win. */
@NullMarked
package org.gridhall.noahsark.scene;

import org.jspecify.annotations.NullMarked;
