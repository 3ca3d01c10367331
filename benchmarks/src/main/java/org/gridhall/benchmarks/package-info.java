/** Measures the figures in the docs, one command each: {@code benchmarks/run NAME}. */
@NullMarked
package org.gridhall.benchmarks;

import org.jspecify.annotations.NullMarked;
