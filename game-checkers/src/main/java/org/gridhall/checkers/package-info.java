/** American checkers: jump the other side's pieces until it cannot move. */
@NullMarked
package org.gridhall.checkers;

import org.jspecify.annotations.NullMarked;
