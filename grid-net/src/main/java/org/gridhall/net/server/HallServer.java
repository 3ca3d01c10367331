package org.gridhall.net.server;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.room.Rooms;
import org.gridhall.net.socket.Connections;
import org.gridhall.net.work.Workers;

/** A running server of rooms and profiles. */
public final class HallServer implements AutoCloseable {
  public static final int HIGHEST_PORT = 65_535;

  private static final int HTTP_THREADS = 150;

  private final Listeners listeners;
  private final Workers workers;
  private final Connections connections = new Connections(System::nanoTime);
  private final Profiles profiles;
  private final Rooms rooms;
  private final Javalin javalin;
  private final PeriodicTasks tasks;
  private boolean closed;

  HallServer(Catalog catalog, ServerOptions options, Workers workers) {
    this.listeners = Listeners.open(addressesOf(options), options.port());
    this.workers = workers;
    this.profiles =
        new Profiles(
            catalog,
            workers,
            options.profiles(),
            options.quota(),
            options.owner(),
            options.warnings());
    this.rooms = new Rooms(catalog, options.rooms(), workers, profiles, options.warnings());
    this.javalin = Javalin.create(config -> configure(config, catalog, options)).start();
    this.tasks = new PeriodicTasks(options.warnings());
    tasks.every(Duration.ofMillis(500), connections::dropSilent);
    tasks.every(Duration.ofSeconds(1), rooms::retryWrites);
    tasks.every(Duration.ofSeconds(30), rooms::checkpoint);
    tasks.every(Duration.ofMinutes(1), rooms::sweep);
    tasks.every(Duration.ofSeconds(10), profiles::sweep);
  }

  /**
   * Starts a server.
   *
   * @throws BadInputException if it cannot listen there
   */
  public static HallServer start(Catalog catalog, ServerOptions options) {
    return new HallServer(catalog, options, new Workers(System::nanoTime));
  }

  /** Starts a server on its port if that can be had, and else on any. */
  public static HallServer startOnAnyPort(Catalog catalog, ServerOptions options) {
    try {
      return start(catalog, options);
    } catch (BadInputException inUse) {
      return start(catalog, options.withPort(0));
    }
  }

  /**
   * Deals a game and opens a room for it, which may take a while.
   *
   * @throws BadInputException with a sentence on why not
   */
  public NewRoom.Opened open(NewRoom room) {
    try {
      return rooms.open(room);
    } catch (RefusedException e) {
      throw e.text().refusal();
    }
  }

  /** Returns the base by which this machine reaches the server. It ends in a slash. */
  public URI localAddress() {
    return listeners.localBase();
  }

  /** Returns the bases that a friend could use, the likeliest first. There is at least one. */
  public List<URI> addresses() {
    return listeners.outwardBases();
  }

  /** Stops listening, and returns once every game is on the disk. */
  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    try (workers;
        profiles;
        rooms;
        tasks) {
      connections.close();
      javalin.stop();
    }
  }

  private static List<InetAddress> addressesOf(ServerOptions options) {
    String bind = options.bind();
    return bind == null
        ? Addresses.loopbackAndPrivate(Addresses.adapters())
        : List.of(Addresses.resolve(bind));
  }

  private void configure(JavalinConfig config, Catalog catalog, ServerOptions options) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.generateEtags = true; // Without them, "no-cache" fetches every file every time.
    config.http.prefer405over404 = true;
    QueuedThreadPool threads = new QueuedThreadPool(HTTP_THREADS, 4);
    threads.setName("gridhall-http");
    threads.setDaemon(true);
    config.jetty.threadPool = threads;
    config.jetty.modifyWebSocketServletFactory(SocketRoutes::limit);
    listeners.addTo(config.jetty);

    Http.guard(
        config.routes, new OriginFilter(String.valueOf(options.bind()), options.publicUrl()));
    new PageRoutes(options.hall()).addTo(config.routes);
    new GameRoutes(catalog, rooms, options.hall()).addTo(config.routes);
    new ProfileRoutes(profiles, options).addTo(config.routes);
    RoomConnector roomConnector = new RoomConnector(rooms, profiles, localAddress());
    ProfileApi api = new ProfileApi(config.routes, profiles, rooms, options.hall());
    new MenuRoutes(api, workers).add();
    new StartRoutes(api, roomConnector, workers).add();
    new SocketRoutes(connections, workers, roomConnector, new OwnGameConnector(profiles))
        .addTo(config.routes);
  }
}
