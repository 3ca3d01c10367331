package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.net.client.ViewReader;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.RoomState;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Connections;
import org.gridhall.net.socket.Transport;

/** A client with no network, which keeps all that it is sent. */
final class FakeClient implements Transport {
  private static final int PATIENCE_SECONDS = 60;

  private final BlockingQueue<JsonNode> inbox = new LinkedBlockingQueue<>();
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private final Queue<Runnable> undelivered = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<Boolean> hungUp = new CompletableFuture<>();
  private final Connection connection;
  private final ViewReader reader;
  private volatile boolean stalled;

  FakeClient(Connections connections, String room, Connection.Destination destination) {
    reader = new ViewReader(room);
    connection = connections.accept(this, destination);
  }

  /** Sends JSON that is written with single quotes. */
  @SuppressWarnings("AnnotateFormatMethod") // Some tests pass whole messages from a table.
  FakeClient say(String json, Object... values) {
    connection.receive(json.formatted(values).replace('\'', '"'));
    return this;
  }

  FakeClient move(int epoch, int number, String move) {
    return say("{'type':'move','epoch':%s,'number':%s,'move':'%s'}", epoch, number, move);
  }

  RoomState sees(Predicate<RoomState> wanted) {
    while (true) {
      RoomState state = Protocol.JSON.convertValue(next("state"), RoomState.class);
      if (wanted.test(state)) {
        return state;
      }
    }
  }

  RoomState state() {
    return sees(any -> true);
  }

  RoomState after(int moves) {
    return sees(state -> state.played().size() == moves);
  }

  Refusal refused(String code) {
    Refusal refusal = Protocol.JSON.convertValue(next("error"), Refusal.class);
    assertThat(refusal.code()).as(refusal.text().words()).isEqualTo(code);
    return refusal;
  }

  JsonNode download() {
    return say("{'type':'save'}").next("file");
  }

  FakeClient send(Command command) {
    connection.receive(Protocol.write("command", "command", command));
    return this;
  }

  /** Reads the messages of the full view up to one of a kind that is wanted. */
  <T> T hears(Class<T> kind, Predicate<T> wanted) {
    while (true) {
      Optional<T> news =
          reader.read(next().toString()).filter(kind::isInstance).map(kind::cast).filter(wanted);
      if (news.isPresent()) {
        return news.get();
      }
    }
  }

  GameView view(Predicate<GameView> wanted) {
    return hears(GameView.class, wanted);
  }

  List<String> heard() {
    return heard;
  }

  void leave() {
    connection.end();
  }

  void stall() {
    stalled = true;
  }

  void recover() {
    stalled = false;
    undelivered.forEach(Runnable::run);
  }

  void isHungUpOn() {
    assertThat(hungUp).succeedsWithin(Duration.ofSeconds(PATIENCE_SECONDS));
  }

  @Override
  public void send(String message, Runnable done) {
    boolean stuck = stalled;
    if (stuck) {
      undelivered.add(done);
    }
    heard.add(message);
    try {
      inbox.add(Protocol.JSON.readTree(message));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
    if (!stuck) {
      done.run();
    }
  }

  @Override
  public void close() {
    hungUp.complete(true);
  }

  @Override
  public void abort() {
    close();
  }

  private JsonNode next(String type) {
    JsonNode message = next();
    while (!message.path("type").asText().equals(type)) {
      message = next();
    }
    return message;
  }

  private JsonNode next() {
    try {
      JsonNode message = inbox.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(message).as("another message after %s", heard).isNotNull();
      return message;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
