package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.gridhall.app.view.Command;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;

/**
 * The bytes that a browser is sent, before compression, for a hover and for a random move in
 * SameGame on 100×100 cells.
 */
final class WireBenchmark implements Benchmark {
  private static final int MOVES = 200;

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    Map<String, String> settings = ServerProcess.settings(arguments, Map.of("view", "full"));
    try (ServerProcess server = new ServerProcess(Objects.requireNonNull(settings.get("server")))) {
      measure(
          server,
          Objects.requireNonNull(settings.get("view")),
          Catalog.ofBuiltInGames().get("samegame"));
    }
  }

  private static <S> void measure(ServerProcess server, String view, Game<S> game)
      throws IOException, InterruptedException {
    Map<String, String> options = Map.of("width", "100", "height", "100");
    NewRoom.Opened room = server.open(new NewRoom("samegame", options, "", null, 0));
    // Only a client of the moves view is told the deal.
    BlockingQueue<String> states = new LinkedBlockingQueue<>();
    BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    ServerProcess.Client client =
        server.connect(room.room(), room.token(), view, inbox::add).join();
    int first = bytes(inbox.take());
    server.connect(room.room(), room.token(), "moves", states::add).join();
    Table<S> table =
        new Table<>(
            Start.read(
                game,
                Protocol.JSON.readTree(states.take()).at("/start/position").asText(),
                options,
                0));

    Dice dice = Dice.seeded(1);
    boolean full = view.equals("full");
    List<Integer> hovers = new ArrayList<>();
    List<Integer> moves = new ArrayList<>();
    List<Integer> millis = new ArrayList<>();
    for (int number = 1; number <= MOVES; number++) {
      Move move = dice.pick(table.moves());
      Cell cell = move.cells().get(0);
      table.play(move);
      String text = table.played().get(number - 1).text();
      client.send(
          Protocol.write(
              full ? command(new Command.Point(cell)) : Map.of("type", "point", "cell", cell)));
      hovers.add(await(inbox, "\"" + cell + ", "));
      long sent = System.nanoTime();
      client.send(
          Protocol.write(
              full
                  ? command(new Command.Play(text))
                  : Map.of("type", "move", "epoch", 0, "number", number, "move", text)));
      moves.add(
          await(inbox, full ? "\"moves\":{\"length\":" + number : "\"" + text + "\"],\"toMove"));
      millis.add((int) TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sent));
      TimeUnit.MILLISECONDS.sleep(20);
    }
    System.out.printf(Locale.ROOT, "first view   %,d bytes%n", first);
    print("hover, bytes", hovers);
    print("move, bytes ", moves);
    print("move, ms    ", millis);
  }

  private static Object command(Command command) {
    return Protocol.JSON.createObjectNode().put("type", "command").putPOJO("command", command);
  }

  /** Returns the size of the next message that holds a text. */
  private static int await(BlockingQueue<String> inbox, String text) throws InterruptedException {
    while (true) {
      String message = Objects.requireNonNull(inbox.poll(1, TimeUnit.MINUTES), text);
      if (message.contains(text)) {
        return bytes(message);
      }
    }
  }

  private static int bytes(String message) {
    return message.getBytes(StandardCharsets.UTF_8).length;
  }

  private static void print(String what, List<Integer> values) {
    List<Integer> sorted = values.stream().sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "%s median %,d, 95th percentile %,d, largest %,d%n",
        what,
        sorted.get(MOVES / 2),
        sorted.get(MOVES * 95 / 100),
        sorted.get(MOVES - 1));
  }
}
