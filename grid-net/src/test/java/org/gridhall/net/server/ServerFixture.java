package org.gridhall.net.server;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.gridhall.app.fixture.QuickScheduler;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.work.Workers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server on loopback whose computer answers at once. */
abstract class ServerFixture {
  static final Catalog CATALOG = Catalog.ofBuiltInGames();
  static final String LOOPBACK = "127.0.0.1";

  @TempDir Path data;
  HallServer server;
  private ServerOptions options;

  @BeforeEach
  void startServer() {
    options = ServerOptions.hall(LOOPBACK, 0, data, warning -> {});
    start();
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  /** Starts on the same port as before. */
  void start() {
    server =
        new HallServer(
            CATALOG,
            options,
            new Workers(
                System::nanoTime, thread -> new QuickScheduler(thread), Limits.LONGEST_WORK));
    options = options.withPort(server.localAddress().getPort());
  }

  void restart(UnaryOperator<ServerOptions> change) {
    server.close();
    options = change.apply(options);
    start();
  }

  Browser newBrowser() {
    return new Browser(() -> server.localAddress());
  }
}
