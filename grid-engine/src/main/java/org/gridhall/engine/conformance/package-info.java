/**
 * Holds a game to the contracts of the plugin API. Seeded random games are played once, and each
 * check looks at their positions. Work is bounded by counting, so a verdict repeats; only an
 * advisor's answers depend on the clock.
 */
@NullMarked
package org.gridhall.engine.conformance;

import org.jspecify.annotations.NullMarked;
