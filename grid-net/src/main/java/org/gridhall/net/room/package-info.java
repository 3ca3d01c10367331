/** Rooms, their guests and their files, whatever carries the messages. */
@NullMarked
package org.gridhall.net.room;

import org.jspecify.annotations.NullMarked;
