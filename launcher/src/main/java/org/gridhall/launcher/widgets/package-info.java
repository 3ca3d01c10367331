/** What every screen is made of: words, buttons, sheets and the theme. */
@NullMarked
package org.gridhall.launcher.widgets;

import org.jspecify.annotations.NullMarked;
