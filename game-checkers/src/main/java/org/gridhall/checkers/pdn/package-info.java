/** Portable Draughts Notation, as text: nothing here knows the rules. */
@NullMarked
package org.gridhall.checkers.pdn;

import org.jspecify.annotations.NullMarked;
