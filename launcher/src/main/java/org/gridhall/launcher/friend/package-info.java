/** Playing a friend from the window: opening a room, joining one, and mirroring its table. */
@NullMarked
package org.gridhall.launcher.friend;

import org.jspecify.annotations.NullMarked;
