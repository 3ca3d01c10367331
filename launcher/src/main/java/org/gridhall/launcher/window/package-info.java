/** The window: its wiring, and the way from screen to screen. */
@NullMarked
package org.gridhall.launcher.window;

import org.jspecify.annotations.NullMarked;
