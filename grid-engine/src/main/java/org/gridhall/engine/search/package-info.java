/** Advice for any game: from its own advisor where it has one, else from its rules. */
@NullMarked
package org.gridhall.engine.search;

import org.jspecify.annotations.NullMarked;
