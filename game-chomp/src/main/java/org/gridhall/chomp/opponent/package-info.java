/** Chomp's opponent, hints and solver, which know a bar only by the lengths of its rows. */
@NullMarked
package org.gridhall.chomp.opponent;

import org.jspecify.annotations.NullMarked;
