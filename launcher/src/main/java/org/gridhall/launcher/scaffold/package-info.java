/** Writes the project that a plugin's author starts from. */
@NullMarked
package org.gridhall.launcher.scaffold;

import org.jspecify.annotations.NullMarked;
