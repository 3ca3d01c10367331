package org.gridhall.net.socket;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.Refusal.Code;

/** All the connections of one server. */
public final class Connections {
  private final Set<Connection> open = ConcurrentHashMap.newKeySet();
  private final LongSupplier nanoTime;
  private volatile boolean closed;

  public Connections(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Takes a new connection, which enters its destination with its first message. */
  public Connection accept(Transport transport, Connection.Destination destination) {
    Connection connection = new Connection(transport, destination, nanoTime);
    open.add(connection);
    connection.onEnd(() -> open.remove(connection));
    if (closed) {
      connection.abort();
    } else if (open.size() > Limits.CONNECTIONS) {
      // Not fatal, so that a player who has lost their connection goes on trying.
      connection.closeWith(Refusal.of(Code.BUSY, Text.of("net.tooManyVisitors"), false));
    }
    return connection;
  }

  public void dropSilent() {
    open.forEach(Connection::checkTime);
  }

  /** Drops every connection without a word, so that the clients come back when the server does. */
  public void close() {
    closed = true;
    open.forEach(Connection::abort);
  }
}
