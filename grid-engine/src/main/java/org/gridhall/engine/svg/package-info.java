/** Boards as SVG documents. */
@NullMarked
package org.gridhall.engine.svg;

import org.jspecify.annotations.NullMarked;
