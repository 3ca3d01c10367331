/** Ways to give others the same deal: share codes, the daily puzzle and printable sheets. */
@NullMarked
package org.gridhall.engine.share;

import org.jspecify.annotations.NullMarked;
