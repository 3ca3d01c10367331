/** A table with people and the computer at it, and what each person sees and does there. */
@NullMarked
package org.gridhall.engine.session;

import org.jspecify.annotations.NullMarked;
