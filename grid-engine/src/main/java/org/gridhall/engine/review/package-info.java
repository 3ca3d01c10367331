/** Advice that needs the whole table: hints that look back, solving by hints, and verdicts. */
@NullMarked
package org.gridhall.engine.review;

import org.jspecify.annotations.NullMarked;
