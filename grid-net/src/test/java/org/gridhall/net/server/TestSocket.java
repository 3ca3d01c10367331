package org.gridhall.net.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.net.client.ViewReader;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal;

/** A plain WebSocket whose messages a test waits for. */
final class TestSocket implements WebSocket.Listener, AutoCloseable {
  private static final String GONE = "";
  private static final String PONG = "{\"type\":\"pong\"}";

  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final StringBuilder text = new StringBuilder();
  private final ViewReader reader = new ViewReader("");
  private final AtomicInteger unansweredPings = new AtomicInteger();
  private final WebSocket socket;
  private GameView view;
  private String last = "";

  /** The connection has ended. */
  static final class GoneException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  TestSocket(URI address, String cookie) {
    WebSocket.Builder builder = Browser.HTTP.newWebSocketBuilder();
    socket =
        (cookie == null ? builder : builder.header("Cookie", cookie))
            .buildAsync(URI.create(address.toString().replaceFirst("http", "ws")), this)
            .join();
    pingLater();
  }

  /** On a busy machine, a test may take longer than the server bears silence. */
  private void pingLater() {
    var unused =
        CompletableFuture.runAsync(
                () -> {
                  unansweredPings.incrementAndGet();
                  say("{'type':'ping'}");
                },
                CompletableFuture.delayedExecutor(
                    Protocol.PING_EVERY.toMillis(), TimeUnit.MILLISECONDS))
            .thenRun(this::pingLater);
  }

  /** Sends JSON that is written with single quotes. */
  synchronized TestSocket say(String json) {
    socket.sendText(json.replace('\'', '"'), true).join();
    return this;
  }

  synchronized TestSocket send(Command command) {
    socket.sendText(Protocol.write("command", "command", command), true).join();
    return this;
  }

  /** Plays a move, and waits until it is shown. */
  TestSocket play(String move) {
    int before = view().moves().size();
    send(new Command.Play(move)).view(next -> next.moves().size() > before);
    return this;
  }

  String next() {
    try {
      last = inbox.poll(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    assertThat(last).as("another message").isNotNull();
    if (last.equals(GONE)) {
      throw new GoneException();
    }
    return last;
  }

  /** Returns the message that was read last. */
  String last() {
    return last;
  }

  <T> T hears(Class<T> kind, Predicate<T> wanted) {
    while (true) {
      Object news = reader.read(next()).orElse("");
      view = news instanceof GameView newest ? newest : view;
      if (kind.isInstance(news) && wanted.test(kind.cast(news))) {
        return kind.cast(news);
      }
      assertThat(news).isNotInstanceOfAny(Refusal.class, Event.Refused.class, Event.Failed.class);
    }
  }

  GameView view(Predicate<GameView> wanted) {
    return hears(GameView.class, wanted);
  }

  /** Returns the view that was read last, or else waits for the first. */
  GameView view() {
    return view == null ? view(any -> true) : view;
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean whole) {
    text.append(part);
    if (whole) {
      // Answers to our own pings would keep a test waiting for ever for a message that does not
      // come.
      if (!PONG.contentEquals(text)
          || unansweredPings.getAndUpdate(count -> Math.max(0, count - 1)) == 0) {
        inbox.add(text.toString());
      }
      text.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    inbox.add(GONE);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    inbox.add(GONE);
  }

  @Override
  public void close() {
    socket.abort();
  }
}
