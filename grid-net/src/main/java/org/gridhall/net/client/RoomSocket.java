package org.gridhall.net.client;

import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.gridhall.engine.threads.Daemons;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.RoomLink;
import org.jspecify.annotations.Nullable;

/**
 * A lasting connection to a room, which reconnects by itself. All its work, and every call to its
 * listener, is on one thread.
 */
final class RoomSocket {
  private static final Duration FIRST_RETRY = Duration.ofMillis(100);
  private static final Duration LONGEST_RETRY = Duration.ofSeconds(2);
  private static final Duration TIME_TO_HANG_UP = Duration.ofSeconds(1);
  private static final int LONGEST_MESSAGE = 16 << 20;
  private static final String PING = Protocol.write(Map.of("type", "ping"));
  private static final ScheduledExecutorService THREAD =
      Executors.newSingleThreadScheduledExecutor(Daemons.named("client"));

  /** What a client hears. */
  interface Listener {
    /** Returns the first message for a connection that has just opened. */
    String hello();

    void receive(String message);

    /** The connection is gone, or never came about; the socket goes on trying. */
    void lost();

    /** The link leads to something else than a Gridhall. */
    void notARoom();
  }

  private final RoomLink link;
  private final Listener listener;
  private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
  private @Nullable ScheduledFuture<?> heartbeat;
  private @Nullable Attempt attempt;
  private Duration retry = FIRST_RETRY;
  private boolean closed;

  RoomSocket(RoomLink link, Listener listener) {
    this.link = link;
    this.listener = listener;
  }

  void open() {
    THREAD.execute(
        () -> {
          long beat = Protocol.PING_EVERY.toMillis();
          heartbeat = THREAD.scheduleWithFixedDelay(this::beat, beat, beat, TimeUnit.MILLISECONDS);
          connect();
        });
  }

  /** Begins a new connection, and so says hello again. */
  void reopen() {
    THREAD.execute(() -> Optional.ofNullable(attempt).ifPresent(this::drop));
  }

  /** Sends a message, or drops it if there is no connection. */
  void send(String message) {
    THREAD.execute(
        () -> {
          if (attempt != null) {
            attempt.send(message);
          }
        });
  }

  /**
   * Hangs up after the messages so far, and completes once the server has had them or cannot get
   * them.
   */
  CompletableFuture<?> close() {
    THREAD.execute(
        () -> {
          Attempt last = attempt;
          attempt = null;
          if (heartbeat != null) {
            heartbeat.cancel(false);
          }
          if (last != null) {
            last.hangUp();
          } else if (!closed) {
            gone.complete(true);
          }
          closed = true;
        });
    return gone;
  }

  private void connect() {
    if (!closed) {
      attempt = new Attempt();
      attempt.open();
    }
  }

  private void beat() {
    if (attempt != null
        && System.nanoTime() - attempt.lastHeard > Protocol.LONGEST_SILENCE.toNanos()) {
      drop(attempt);
    } else if (attempt != null) {
      attempt.send(PING);
    }
  }

  private void drop(Attempt dead) {
    dead.abort();
    if (dead.equals(attempt)) {
      attempt = null;
      retry =
          dead.lasted()
              ? FIRST_RETRY
              : Collections.min(List.of(retry.multipliedBy(2), LONGEST_RETRY));
      after(retry, this::connect);
      listener.lost();
    } else if (closed) {
      gone.complete(true);
    }
  }

  private static void after(Duration delay, Runnable action) {
    CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, THREAD)
        .execute(action);
  }

  /** One attempt at a connection. Whatever it reports after it was dropped is ignored. */
  private final class Attempt implements WebSocket.Listener {
    private final StringBuilder text = new StringBuilder();
    private @Nullable CompletableFuture<WebSocket> sending;
    private @Nullable WebSocket socket;
    private long lastHeard = System.nanoTime();
    private int messages;

    void open() {
      watch(
          RoomOpener.HTTP
              .newWebSocketBuilder()
              .connectTimeout(Protocol.LONGEST_SILENCE)
              .buildAsync(link.socket(), this));
    }

    /** A server that is busy says just that, and hangs up. */
    boolean lasted() {
      return messages > 1;
    }

    /** A socket takes one message at a time, so each waits for the one before. */
    void send(String message) {
      if (sending != null) {
        sending = sending.thenCompose(open -> open.sendText(message, true));
        watch(sending);
      }
    }

    void hangUp() {
      if (sending != null) {
        watch(sending.thenCompose(open -> open.sendClose(WebSocket.NORMAL_CLOSURE, "")));
      }
      after(TIME_TO_HANG_UP, () -> drop(this));
    }

    void abort() {
      if (socket != null) {
        socket.abort();
      }
    }

    @Override
    public void onOpen(WebSocket open) {
      THREAD.execute(() -> opened(open));
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      String copy = part.toString(); // The socket reuses its buffer.
      THREAD.execute(() -> heard(from, copy, last));
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      THREAD.execute(() -> drop(this));
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      THREAD.execute(() -> drop(this));
    }

    private void opened(WebSocket open) {
      socket = open;
      if (!this.equals(attempt)) {
        abort();
        return;
      }
      sending = CompletableFuture.completedFuture(open);
      send(listener.hello());
      open.request(1);
    }

    private void heard(WebSocket from, String part, boolean last) {
      lastHeard = System.nanoTime();
      from.request(1);
      text.append(part);
      if (text.length() > LONGEST_MESSAGE) {
        drop(this);
      } else if (last) {
        String message = text.toString();
        text.setLength(0);
        messages++;
        if (this.equals(attempt)) {
          listener.receive(message);
        }
      }
    }

    private void watch(CompletableFuture<WebSocket> step) {
      var unused =
          step.exceptionallyAsync(
              failure -> {
                if (isNoGridhall(failure.getCause()) && this.equals(attempt)) {
                  listener.notARoom();
                }
                drop(this);
                return null;
              },
              THREAD);
    }

    /** A proxy whose server is restarting answers 5xx, and a busy one 429; those will pass. */
    private static boolean isNoGridhall(@Nullable Throwable failure) {
      int status =
          failure instanceof WebSocketHandshakeException refused
              ? refused.getResponse().statusCode()
              : 0;
      return status >= 200 && status < 500 && status != 429;
    }
  }
}
