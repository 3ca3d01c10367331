/** The rooms and the browser's pages, over HTTP and WebSocket. */
@NullMarked
package org.gridhall.net.server;

import org.jspecify.annotations.NullMarked;
