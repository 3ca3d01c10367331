/** Noah's Ark: take the animals off the board two by two, before the time runs out. */
@NullMarked
package org.gridhall.noahsark;

import org.jspecify.annotations.NullMarked;
