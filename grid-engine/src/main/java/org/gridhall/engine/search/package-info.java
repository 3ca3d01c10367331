/**
 * Advice for any game. Start at {@link org.gridhall.engine.search.Coach}: it asks the game's own
 * advisor, and where that has no answer, {@code GeneralSearch} works from the rules.
 */
@NullMarked
package org.gridhall.engine.search;

import org.jspecify.annotations.NullMarked;
