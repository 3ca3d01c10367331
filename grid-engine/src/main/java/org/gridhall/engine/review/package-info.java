/** Looks back over the moves of a game: a verdict on each, and where a dead end began. */
@NullMarked
package org.gridhall.engine.review;

import org.jspecify.annotations.NullMarked;
