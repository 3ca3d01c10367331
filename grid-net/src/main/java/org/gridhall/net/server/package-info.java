/**
 * The routes, over HTTP and WebSocket, which {@link HallServer} puts together. {@link SocketRoutes}
 * hands each new socket to the {@link RoomConnector} or the {@link OwnGameConnector}.
 */
@NullMarked
package org.gridhall.net.server;

import org.jspecify.annotations.NullMarked;
