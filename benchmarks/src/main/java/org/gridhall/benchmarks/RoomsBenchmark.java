package org.gridhall.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.app.view.Command;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Tokens;

/**
 * Rooms of Checkers on loopback, each making a move a second: the time from one player's move to
 * the other's hearing of it.
 */
final class RoomsBenchmark implements Benchmark {
  private static final int WARM_UP_MOVES = 20;
  private static final int MOVES = 50;
  private static final long SECOND = 1_000_000_000;
  private static final Pattern PLAYED =
      Pattern.compile("\"played\":\\[([^]]+)]|\"moves\":\\{\"length\":(\\d+)");

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    Map<String, String> settings = ServerProcess.settings(arguments, Map.of("view", "full"));
    List<Integer> counts =
        arguments.stream().filter(word -> !word.contains("=")).map(Integer::valueOf).toList();
    System.out.println(
        "rooms  moves heard  median ms  p99 ms  max ms  lost connections  server CPU ms/move  live heap MB");
    for (int count : counts.isEmpty() ? List.of(100, 1000) : counts) {
      try (ServerProcess server =
          new ServerProcess(Objects.requireNonNull(settings.get("server")))) {
        measure(server, count, Objects.requireNonNull(settings.get("view")));
      }
    }
  }

  private static void measure(ServerProcess server, int count, String view)
      throws IOException, InterruptedException {
    Game<?> game = Catalog.ofBuiltInGames().get("checkers");
    Queue<Long> nanos = new ConcurrentLinkedQueue<>();
    Dice dice = Dice.seeded(1);
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      pairs.add(new Pair(server, view, longGame(game, dice), nanos));
    }
    long began = System.nanoTime();
    Duration warmedUp = Duration.ZERO;
    for (int turn = 0; turn < MOVES * count; turn++) {
      long due = began + turn * SECOND / count;
      LockSupport.parkNanos(due - System.nanoTime());
      warmedUp = turn == WARM_UP_MOVES * count ? server.cpuTime() : warmedUp;
      pairs.get(turn % count).move(turn / count, due);
    }
    Duration cpu = server.cpuTime().minus(warmedUp);
    TimeUnit.SECONDS.sleep(2);
    long lost =
        pairs.stream()
            .flatMap(pair -> pair.clients.stream())
            .filter(ServerProcess.Client::isLost)
            .count();
    int counted = count * (MOVES - WARM_UP_MOVES);
    double[] millis = nanos.stream().mapToDouble(time -> (double) time / 1e6).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%5d  %5d/%-5d  %9.1f  %6.1f  %6.1f  %16d  %18.2f  %12d%n",
        count,
        millis.length,
        counted,
        millis[millis.length / 2],
        millis[millis.length * 99 / 100],
        millis[millis.length - 1],
        lost,
        (double) cpu.toMillis() / counted,
        server.liveHeapMegabytes());
  }

  private static <S> List<String> longGame(Game<S> game, Dice dice) {
    while (true) {
      Table<S> table = new Table<>(Start.deal(game, Map.of(), 0));
      while (table.played().size() < MOVES && !table.status().isOver()) {
        table.play(dice.pick(table.moves()));
      }
      if (table.played().size() == MOVES) {
        return table.played().stream().map(RecordedMove::text).toList();
      }
    }
  }

  /**
   * Both players of a room. Each moves once it has heard the other, and times count from when a
   * move was due, so falling behind shows.
   */
  private static final class Pair {
    private final List<ServerProcess.Client> clients = new ArrayList<>();
    private final boolean full;
    private final List<String> script;
    private final Queue<Long> nanos;
    private final long[] due = new long[MOVES];
    private final int[] heard = new int[2];
    private int dueMoves;
    private int sentMoves;

    Pair(ServerProcess server, String view, List<String> script, Queue<Long> nanos) {
      this.full = view.equals("full");
      this.script = script;
      this.nanos = nanos;
      NewRoom.Opened room =
          server.open(new NewRoom("checkers", Map.of(), "Black", NewRoom.FRIEND, 0));
      for (String token : List.of(room.token(), Tokens.create())) {
        int seat = clients.size();
        CompletableFuture<Boolean> seated = new CompletableFuture<>();
        clients.add(
            server
                .connect(
                    room.room(),
                    token,
                    view,
                    message -> {
                      seated.complete(true);
                      hear(seat, message);
                    })
                .join());
        seated.orTimeout(1, TimeUnit.MINUTES).join();
      }
    }

    synchronized void move(int index, long when) {
      due[index] = when;
      dueMoves = index + 1;
      sendIfDue();
    }

    private synchronized void hear(int seat, String message) {
      if (message.contains("\"type\":\"error\"") || message.contains("\"type\":\"refused\"")) {
        System.err.println(message);
      }
      Matcher played = PLAYED.matcher(message);
      if (!played.find()) {
        return;
      }
      int count =
          played.group(2) != null
              ? Integer.parseInt(played.group(2))
              : played.group(1).split(",", -1).length;
      for (; heard[seat] < count; heard[seat]++) {
        if (heard[seat] % 2 != seat && heard[seat] >= WARM_UP_MOVES) {
          nanos.add(System.nanoTime() - due[heard[seat]]);
        }
      }
      sendIfDue();
    }

    private void sendIfDue() {
      int index = sentMoves;
      if (index < dueMoves && heard[index % 2] == index) {
        sentMoves++;
        clients
            .get(index % 2)
            .send(
                full
                    ? Protocol.write(
                        "command",
                        "command",
                        new Command.At(0, index, new Command.Play(script.get(index))))
                    : Protocol.write(
                        Map.of(
                            "type",
                            "move",
                            "epoch",
                            0,
                            "number",
                            index + 1,
                            "move",
                            script.get(index))));
      }
    }
  }
}
