/** SameGame: remove groups of like tiles, and let the rest fall. */
@NullMarked
package org.gridhall.samegame;

import org.jspecify.annotations.NullMarked;
