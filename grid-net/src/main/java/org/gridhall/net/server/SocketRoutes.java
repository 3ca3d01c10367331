package org.gridhall.net.server;

import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.jetty.ee10.websocket.server.JettyWebSocketServletFactory;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.gridhall.app.view.GameRef;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Connections;
import org.gridhall.net.socket.Transport;
import org.gridhall.net.work.Workers;
import org.jspecify.annotations.Nullable;

/** Joins Jetty's WebSockets to rooms, and to profiles' games. */
final class SocketRoutes {
  /**
   * Up to this size an overlong message is politely refused; beyond it, the connection is closed.
   */
  private static final int LONGEST_READ = 64 << 10;

  private final Connections connections;
  private final Workers workers;
  private final RoomConnector roomConnector;
  private final OwnGameConnector ownGameConnector;
  private final Map<Session, Connection> bySession = new ConcurrentHashMap<>();

  SocketRoutes(
      Connections connections,
      Workers workers,
      RoomConnector roomConnector,
      OwnGameConnector ownGameConnector) {
    this.workers = workers;
    this.connections = connections;
    this.roomConnector = roomConnector;
    this.ownGameConnector = ownGameConnector;
  }

  static void limit(JettyWebSocketServletFactory factory) {
    factory.setMaxTextMessageSize(LONGEST_READ);
    factory.setMaxBinaryMessageSize(LONGEST_READ);
    factory.setIdleTimeout(Protocol.LONGEST_SILENCE.multipliedBy(2));
  }

  void addTo(RoutesConfig routes) {
    routes.ws("/ws/{room}", socket -> serve(socket, this::connectToRoom));
    routes.ws("/ws/my/{game}/{key}", socket -> serve(socket, this::connectToOwnGame));
  }

  private void connectToRoom(WsContext context) {
    String room = context.pathParam("room");
    String key = key(context);
    Connection accepted =
        accept(context, (hello, connection) -> roomConnector.enter(room, key, hello, connection));
    if (!accepted.hasEnded() && !roomConnector.rooms().contains(room)) {
      accepted.refuse(RefusedException.noRoom());
    }
  }

  private void connectToOwnGame(WsContext context) {
    GameRef ref = new GameRef(context.pathParam("game"), context.pathParam("key"));
    String key = key(context);
    accept(context, (hello, connection) -> ownGameConnector.enter(ref, key, hello, connection));
  }

  private Connection accept(WsContext context, Connection.Destination slow) {
    Connection accepted =
        connections.accept(
            new JettyTransport(context.session),
            (hello, connection) ->
                workers.enter(
                    () ->
                        Faults.run(
                            () -> slow.enter(hello, connection),
                            failure -> refuse(connection, failure))));
    bySession.put(context.session, accepted);
    return accepted;
  }

  private static void refuse(Connection connection, Throwable failure) {
    RefusedException refused = RefusedException.of(failure, Code.NO_GAME);
    connection.closeWith((refused.code() == Code.BUSY ? refused : refused.asFatal()).refusal());
  }

  private static @Nullable String key(WsContext context) {
    return ProfileCookie.key(context.cookie(ProfileCookie.NAME)).orElse(null);
  }

  private void serve(WsConfig socket, Consumer<WsContext> connect) {
    socket.onConnect(connect::accept);
    socket.onMessage(context -> receive(context, context.message()));
    // Bytes are no JSON text, and are refused as an empty one is.
    socket.onBinaryMessage(context -> receive(context, ""));
    socket.onClose(this::end);
    socket.onError(this::end);
  }

  private void receive(WsContext context, String text) {
    Connection connection = bySession.get(context.session);
    if (connection != null) {
      connection.receive(text);
    }
  }

  private void end(WsContext context) {
    Connection connection = bySession.remove(context.session);
    if (connection != null) {
      connection.end();
    }
  }

  private record JettyTransport(Session session) implements Transport {
    @Override
    public void send(String message, Runnable done) {
      session.sendText(message, Callback.from(done, failure -> done.run()));
    }

    @Override
    public void close() {
      session.close();
    }

    @Override
    public void abort() {
      session.disconnect();
    }
  }
}
