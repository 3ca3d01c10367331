/**
 * Rooms and their files. {@link Rooms} finds the {@link Room}, which admits a connection as a
 * {@link Member} of its {@link LoadedRoom}. From then on, commands go straight to that game's
 * controller. It saves each change through the {@link RoomStore} into the {@link Journal}, and only
 * then shows it to each member.
 */
@NullMarked
package org.gridhall.net.room;

import org.jspecify.annotations.NullMarked;
