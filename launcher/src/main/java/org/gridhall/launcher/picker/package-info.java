/** The way into a game: the picker of games, and each game's menu. */
@NullMarked
package org.gridhall.launcher.picker;

import org.jspecify.annotations.NullMarked;
