/** What a screen is, and what it may ask of the hall around it. */
@NullMarked
package org.gridhall.launcher.screen;

import org.jspecify.annotations.NullMarked;
