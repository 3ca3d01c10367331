package org.gridhall.net.server;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.ee10.websocket.server.JettyWebSocketServletFactory;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.room.Connection;
import org.gridhall.net.room.Rooms;
import org.gridhall.net.room.Wire;

/** Joins Jetty's WebSockets to the rooms. */
final class Sockets {
  /** Up to this size an overlong message is politely refused; beyond it, the line is closed. */
  private static final int LONGEST_READ = 64 << 10;

  private final Rooms rooms;
  private final Map<Session, Connection> connections = new ConcurrentHashMap<>();

  Sockets(Rooms rooms) {
    this.rooms = rooms;
  }

  static void limit(JettyWebSocketServletFactory factory) {
    factory.setMaxTextMessageSize(LONGEST_READ);
    factory.setMaxBinaryMessageSize(LONGEST_READ);
    factory.setIdleTimeout(Protocol.LONGEST_SILENCE.multipliedBy(2));
  }

  void serve(WsConfig socket) {
    socket.onConnect(
        context ->
            connections.put(
                context.session,
                rooms.connect(context.pathParam("room"), new SocketWire(context.session))));
    socket.onMessage(context -> receive(context, context.message()));
    // Bytes are no JSON text, and are refused as an empty one is.
    socket.onBinaryMessage(context -> receive(context, ""));
    socket.onClose(this::end);
    socket.onError(this::end);
  }

  private void receive(WsContext context, String text) {
    Connection connection = connections.get(context.session);
    if (connection != null) {
      connection.receive(text);
    }
  }

  private void end(WsContext context) {
    Connection connection = connections.remove(context.session);
    if (connection != null) {
      connection.end();
    }
  }

  private record SocketWire(Session session) implements Wire {
    @Override
    public void send(String message, Runnable done) {
      session.sendText(message, Callback.from(done, failure -> done.run()));
    }

    @Override
    public void close() {
      session.close();
    }

    @Override
    public void cut() {
      session.disconnect();
    }
  }
}
