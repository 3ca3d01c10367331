package org.gridhall.net.room;

import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.profile.Quota;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomState;
import org.gridhall.net.socket.Connections;
import org.gridhall.net.work.Workers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Rooms in a temporary folder, on a clock that moves only when it is told to. */
abstract class RoomFixture {
  static final Catalog CATALOG = Catalog.load(Path.of("target", "no-plugins"));
  static final String FRIENDS_TOKEN = "the-token-of-a-friend";
  static final String STRANGERS_TOKEN = "the-token-of-a-stranger";
  static final int MOST_ROOMS = 4;

  private final AtomicLong nanos = new AtomicLong();
  final List<Text> warnings = new CopyOnWriteArrayList<>();
  @TempDir Path folder;
  @TempDir Path profilesFolder;
  Catalog catalog = CATALOG;
  Quota quota = Quota.USUAL;
  volatile CompletableFuture<Boolean> diskAnswers = CompletableFuture.completedFuture(true);
  Workers workers;
  Connections connections;
  Profiles profiles;
  Rooms rooms;
  NewRoom.Opened opened;
  FakeClient ann;
  FakeClient bob;

  @BeforeEach
  void start() {
    workers = new Workers(nanos::get);
    connections = new Connections(nanos::get);
    profiles = new Profiles(catalog, workers, profilesFolder, quota, null, warnings::add);
    rooms =
        new Rooms(
            new RoomServices(catalog, newStore(), new Uptime(folder, nanos::get), profiles),
            workers,
            MOST_ROOMS);
  }

  @AfterEach
  void stop() {
    connections.close();
    rooms.close();
    profiles.close();
    workers.close();
  }

  /** Opens a room in which Ann has the first seat. */
  RoomState open(String game, String options, String opponent, String view) {
    opened = rooms.open(new NewRoom(game, Options.parse(options), "Ann", opponent, 0));
    ann = enter(opened.token(), "", view);
    return view.equals("moves") ? ann.state() : null;
  }

  void seatAnnAndBob(String game) {
    open(game, "", "friend", "moves");
    bob = enter(FRIENDS_TOKEN, "Bob", "moves");
    bob.state();
  }

  FakeClient connect(String room) {
    return new FakeClient(
        connections,
        room,
        (hello, connection) -> rooms.enter(room, JoinRequest.of(hello, hello.token()), connection));
  }

  FakeClient enter(String token, String name, String view) {
    return connect(opened.room()).say(hello(token, name, view));
  }

  FakeClient enter(String token) {
    return enter(token, "", "moves");
  }

  static String hello(String token, String name, String view) {
    return "{'type':'hello','protocol':1,'token':'%s','name':'%s','view':'%s','snapshots':true}"
        .formatted(token, name, view);
  }

  /** Lets time pass, in which these clients keep their connections alive. */
  void pass(Duration time, FakeClient... present) {
    Duration step = present.length == 0 ? time : Duration.ofSeconds(1);
    for (long left = time.toNanos(); left > 0; left -= step.toNanos()) {
      nanos.addAndGet(step.toNanos());
      Stream.of(present).forEach(client -> client.say("{'type':'ping'}"));
    }
    connections.dropSilent();
    rooms.sweep();
  }

  /** Lets time pass while no server runs. */
  void skip(Duration time) {
    nanos.addAndGet(time.toNanos());
  }

  RoomStore newStore() {
    Executor disk = workers.newDiskThread();
    return new RoomStore(
        folder,
        task -> {
          var unused = diskAnswers.thenRunAsync(task, disk);
        },
        warnings::add);
  }

  Path file() {
    return folder.resolve(opened.room() + ".json");
  }

  StoredRoom stored() {
    return newStore().read(opened.room());
  }

  static ConditionFactory eventually() {
    return await().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofMinutes(1));
  }
}
