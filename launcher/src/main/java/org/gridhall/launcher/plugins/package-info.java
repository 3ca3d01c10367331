/** Adds, removes and reloads plugins while the window is open. */
@NullMarked
package org.gridhall.launcher.plugins;

import org.jspecify.annotations.NullMarked;
