/**
 * One client's WebSocket. Its {@link Connection} checks each message against the limits, has a
 * {@link MessageCodec} turn it into a command, and sends that to the game. The game's views and
 * events wait in an {@link Outbox}, and leave through the same codec and a {@link Transport}.
 */
@NullMarked
package org.gridhall.net.socket;

import org.jspecify.annotations.NullMarked;
