/** Games into and out of the window: files, the clipboard, pictures and printable sheets. */
@NullMarked
package org.gridhall.launcher.transfer;

import org.jspecify.annotations.NullMarked;
