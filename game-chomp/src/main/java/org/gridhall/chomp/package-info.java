/** Chomp: take turns to bite a chocolate bar, and leave the poisoned corner to the other side. */
@NullMarked
package org.gridhall.chomp;

import org.jspecify.annotations.NullMarked;
