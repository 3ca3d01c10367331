/** What every screen is made of: labels, buttons, dialogs and the theme. */
@NullMarked
package org.gridhall.launcher.widgets;

import org.jspecify.annotations.NullMarked;
