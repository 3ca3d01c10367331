/** Where Gridhall keeps a user's files. */
@NullMarked
package org.gridhall.launcher.home;

import org.jspecify.annotations.NullMarked;
