/** The program's entry point. */
@NullMarked
package org.gridhall.launcher;

import org.jspecify.annotations.NullMarked;
