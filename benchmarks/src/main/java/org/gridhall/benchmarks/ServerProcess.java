package org.gridhall.benchmarks;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.gridhall.engine.threads.Daemons;
import org.gridhall.net.client.RoomOpener;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.RoomLink;
import org.gridhall.net.protocol.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * {@code gridhall serve} in a process of its own with a 512 MB heap, from this checkout or any
 * other release.
 */
final class ServerProcess implements AutoCloseable {
  static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static final Pattern HEAP = Pattern.compile("Total +\\d+ +(\\d+)");

  private final TemporaryFolder home = new TemporaryFolder();
  private final Process process;
  private final URI base;

  /** Takes the start script. */
  ServerProcess(String gridhall) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(gridhall, "serve", "--port", "0")
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("GRIDHALL_HOME", home.path().toString());
    builder.environment().merge("GRIDHALL_OPTS", "-Xmx512m", (given, heap) -> given + " " + heap);
    process = builder.start();
    String line = String.valueOf(process.inputReader(StandardCharsets.UTF_8).readLine());
    base = URI.create(line.substring(line.indexOf("http")));
  }

  /** Reads arguments such as {@code view=moves}, of which {@code server} names the start script. */
  static Map<String, String> settings(List<String> arguments, Map<String, String> usual) {
    Map<String, String> settings = new HashMap<>(usual);
    settings.put("server", "launcher/target/gridhall/bin/gridhall");
    arguments.stream()
        .map(word -> word.split("=", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> settings.put(pair[0], pair[1]));
    return settings;
  }

  NewRoom.Opened open(NewRoom room) {
    return RoomOpener.open(base, room);
  }

  /**
   * Says hello to a room, and hands over each message but the pongs. With the full view, it is a
   * browser with a profile.
   */
  CompletableFuture<Client> connect(
      String room, String token, String view, Consumer<String> listener) {
    WebSocket.Builder builder = HTTP.newWebSocketBuilder();
    Client client = new Client(listener);
    return (view.equals("full") ? builder.header("Cookie", "gridhall=" + Tokens.create()) : builder)
        .buildAsync(new RoomLink(base, room).socket(), client)
        .thenApply(
            socket ->
                client.greet(
                    socket, Map.of("type", "hello", "protocol", 1, "token", token, "view", view)));
  }

  Duration cpuTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  long liveHeapMegabytes() throws IOException, InterruptedException {

    return HEAP.matcher(jcmd("GC.class_histogram"))
            .results()
            .mapToLong(used -> Long.parseLong(used.group(1)))
            .sum()
        >> 20;
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    home.close();
  }

  private String jcmd(String command) throws IOException, InterruptedException {
    Process jcmd =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                "" + process.pid(),
                command)
            .start();
    String output = new String(jcmd.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    jcmd.waitFor();
    return output;
  }

  /**
   * One socket. It parses nothing, so that it takes little from the server with which it shares the
   * cores.
   */
  static final class Client implements WebSocket.Listener {
    private static final ScheduledExecutorService PINGS =
        Executors.newSingleThreadScheduledExecutor(Daemons.named("ping"));

    private final Consumer<String> listener;
    private final StringBuilder text = new StringBuilder();
    private CompletableFuture<WebSocket> sending = new CompletableFuture<>();
    private volatile boolean lost;

    private Client(Consumer<String> listener) {
      this.listener = listener;
    }

    synchronized void send(String message) {
      sending = sending.thenCompose(socket -> socket.sendText(message, true));
    }

    boolean isLost() {
      return lost;
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        String message = text.toString();
        text.setLength(0);
        if (!message.equals("{\"type\":\"pong\"}")) {
          listener.accept(message);
        }
      }
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      lost = true;
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      lost = true;
    }

    private synchronized Client greet(WebSocket socket, Object hello) {
      sending = socket.sendText(Protocol.write(hello), true);
      long beat = Protocol.PING_EVERY.toMillis();
      var unused =
          PINGS.scheduleAtFixedRate(
              () -> {
                if (lost) {
                  throw new CancellationException();
                }
                send("{\"type\":\"ping\"}");
              },
              ThreadLocalRandom.current().nextLong(beat),
              beat,
              TimeUnit.MILLISECONDS);
      return this;
    }
  }
}
