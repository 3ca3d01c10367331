/** The command line. It knows no game, and reaches JavaFX only by opening the window. */
@NullMarked
package org.gridhall.launcher.cli;

import org.jspecify.annotations.NullMarked;
