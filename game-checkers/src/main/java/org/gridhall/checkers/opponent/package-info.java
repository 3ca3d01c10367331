/**
 * The computer's play, on bitboards. {@link Engine} plays at full strength, and {@link
 * FixedDepthPlayer} at the lower levels. What else is public serves the advisor's texts, or the
 * makers of the trained files in the module {@code benchmarks}.
 */
@NullMarked
package org.gridhall.checkers.opponent;

import org.jspecify.annotations.NullMarked;
