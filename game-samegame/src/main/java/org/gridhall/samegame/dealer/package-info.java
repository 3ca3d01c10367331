/** Deals full boards, at random or with a way to clear them. */
@NullMarked
package org.gridhall.samegame.dealer;

import org.jspecify.annotations.NullMarked;
