/** Past games: statistics, best scores, and replays. */
@NullMarked
package org.gridhall.launcher.history;

import org.jspecify.annotations.NullMarked;
