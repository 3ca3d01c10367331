/** The settings menu, and the pages of help: a game's rules, the keys, and About. */
@NullMarked
package org.gridhall.launcher.help;

import org.jspecify.annotations.NullMarked;
