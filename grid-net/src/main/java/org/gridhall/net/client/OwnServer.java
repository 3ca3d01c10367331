package org.gridhall.net.client;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import org.gridhall.app.threads.SerialExecutor;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.net.server.HallServer;
import org.gridhall.net.server.ServerOptions;
import org.jspecify.annotations.Nullable;

/** The window's own server. It runs only while one of its rooms is open in the window. */
final class OwnServer {
  /** Next to the port of {@code gridhall serve}, so that both can run. Any free one will do too. */
  static final int USUAL_PORT = 8318;

  private static final System.Logger LOG = System.getLogger(OwnServer.class.getName());

  private final Catalog catalog;
  private final ServerOptions options;
  private final Executor stopping = new SerialExecutor();
  private @Nullable HallServer server;
  private int users;

  OwnServer(Catalog catalog, Path rooms, @Nullable String bind) {
    this.catalog = catalog;
    this.options =
        ServerOptions.roomsOnly(
            bind,
            USUAL_PORT,
            rooms,
            warning -> LOG.log(System.Logger.Level.WARNING, warning.words()));
  }

  /**
   * Returns the server, which runs until it is released. If it must be started, it tries this port
   * first.
   */
  synchronized HallServer acquire(int port) {
    if (server == null) {
      server = HallServer.startOnAnyPort(catalog, options.withPort(port));
    }
    users++;
    return server;
  }

  /** Does not wait. */
  void release() {
    stopping.execute(this::stopIfUnused);
  }

  synchronized void close() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  private synchronized void stopIfUnused() {
    users--;
    if (users == 0) {
      close();
    }
  }
}
