package org.gridhall.net.socket;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.jspecify.annotations.Nullable;

/**
 * One client's connection to a game. It bounds what comes in and what waits to go out. Any thread
 * may use it.
 */
public final class Connection implements GameScreen {
  private static final String PONG = Protocol.write(Map.of("type", "pong"));
  private static final long NANOS_PER_MESSAGE =
      Duration.ofSeconds(1).toNanos() / Limits.MESSAGES_PER_SECOND;

  private final Transport transport;
  private final Destination destination;
  private final LongSupplier nanoTime;
  private final Outbox outbox;
  private final AtomicInteger unsent = new AtomicInteger();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final long opened;

  /** Messages that came before the game's first view. It also guards {@link #game}. */
  private final Queue<Message> early = new ArrayDeque<>();

  private @Nullable GameConnection game;
  private volatile @Nullable MessageCodec codec;
  private volatile Supplier<CompletableFuture<?>> stored =
      () -> CompletableFuture.completedFuture(true);
  private volatile Locale language = Locale.ENGLISH;
  private volatile long lastHeard;

  /** When the messages so far would have been due, had they come at the allowed rate. */
  private long due;

  /** Where a connection leads. */
  public interface Destination {
    /** Does not wait. Sooner or later, the connection is attached to a game or refused. */
    void enter(Hello hello, Connection connection);
  }

  Connection(Transport transport, Destination destination, LongSupplier nanoTime) {
    this.transport = transport;
    this.destination = destination;
    this.nanoTime = nanoTime;
    this.outbox = new Outbox(nanoTime);
    this.opened = nanoTime.getAsLong();
    this.lastHeard = opened;
    this.due = opened;
  }

  /** Takes the client's next message. One call must end before the next begins. */
  public void receive(String text) {
    if (hasEnded()) {
      return;
    }
    try {
      checkRate();
      Message message = Message.parse(text);
      if (message.type().equals("ping")) {
        send(PONG, () -> {});
      } else if (codec == null) {
        greet(message);
      } else {
        forward(message);
      }
      if (codec != null) {
        lastHeard = nanoTime.getAsLong();
      }
    } catch (RefusedException e) {
      refuse(e);
    }
  }

  /** Takes the game to which commands go, and leaves it when this connection ends. */
  public void attach(GameConnection joined) {
    onEnd(joined::close);
    synchronized (early) {
      game = joined;
      forwardWaiting();
    }
  }

  /** Holds each update back until what it shows is on the disk. */
  public void holdUpdatesUntil(Supplier<CompletableFuture<?>> written) {
    stored = written;
  }

  @Override
  public void show(GameView view) {
    boolean first = outbox.view() == null;
    outbox.add(view);
    sendNext();
    if (first) {
      synchronized (early) {
        forwardWaiting();
      }
    }
  }

  @Override
  public void tell(Event event) {
    if (outbox.add(event) > Limits.UNSENT_MESSAGES) {
      abort();
    }
    sendNext();
  }

  @Override
  public Locale language() {
    return language;
  }

  /** Takes the game as the client may keep it, to go with the next view or event. */
  public void share(Snapshot snapshot) {
    outbox.add(snapshot);
  }

  /** Sends an error, and closes the connection after a fatal one. */
  public void refuse(RefusedException reason) {
    Refusal refusal = reason.refusal();
    if (refusal.fatal()) {
      closeWith(refusal);
    } else {
      send(written(refusal), () -> {});
    }
  }

  /** Sends an error, and closes the connection whether or not the client should try again. */
  public void closeWith(Refusal refusal) {
    send(written(refusal), transport::close);
    end();
  }

  /** Runs an action once the connection is gone, which may be now. */
  public void onEnd(Runnable action) {
    var unused = ended.thenRun(action);
  }

  public boolean hasEnded() {
    return ended.isDone();
  }

  /** Notes that the connection is gone. */
  public void end() {
    ended.complete(true);
  }

  public void abort() {
    end();
    transport.abort();
  }

  /** Gives up on a client that is silent, or on a game that is. */
  void checkTime() {
    long now = nanoTime.getAsLong();
    if (now - lastHeard > Protocol.LONGEST_SILENCE.toNanos()) {
      abort();
    } else if (outbox.view() == null && now - opened > Limits.LONGEST_WORK.toNanos()) {
      closeWith(Refusal.of(Code.FAILED, Text.of("net.gameHangs"), false));
    }
  }

  private void greet(Message message) {
    language = Hello.languageOf(message);
    Hello hello = Hello.of(message);
    codec = hello.view() == Hello.ViewKind.FULL ? new FullCodec() : new MovesCodec();
    destination.enter(hello, this);
  }

  private void forward(Message message) {
    synchronized (early) {
      if (early.size() >= Limits.MESSAGES_AT_ONCE) {
        throw tooFast();
      }
      early.add(message);
      forwardWaiting();
    }
  }

  private void forwardWaiting() {
    GameView view = outbox.view();
    while (game != null && view != null && !early.isEmpty()) {
      try {
        game.send(Objects.requireNonNull(codec).read(early.remove(), view));
      } catch (RefusedException e) {
        refuse(e);
      }
    }
  }

  private void sendNext() {
    MessageCodec.Update update = hasEnded() ? null : outbox.take();
    if (update != null) {
      var unused =
          stored
              .get()
              .thenRun(() -> send(update))
              .exceptionally(
                  failure -> {
                    refuse(RefusedException.of(failure).asFatal());
                    return null;
                  });
    }
  }

  private void send(MessageCodec.Update update) {
    List<String> messages =
        Language.speaking(language, () -> Objects.requireNonNull(codec).write(update));
    AtomicInteger left = new AtomicInteger(messages.size() + 1);
    Runnable oneDone =
        () -> {
          if (left.decrementAndGet() == 0) {
            delivered(update);
          }
        };
    messages.forEach(message -> send(message, oneDone));
    oneDone.run();
  }

  private String written(Refusal refusal) {
    return Language.speaking(language, () -> Protocol.write(refusal));
  }

  private void delivered(MessageCodec.Update update) {
    if (update.events().stream().anyMatch(Event.Closed.class::isInstance)) {
      end();
      transport.close();
    }
    outbox.delivered();
    sendNext();
  }

  private void send(String message, Runnable done) {
    if (unsent.incrementAndGet() > Limits.UNSENT_MESSAGES) {
      abort();
      return;
    }
    transport.send(
        message,
        () -> {
          unsent.decrementAndGet();
          done.run();
        });
  }

  private void checkRate() {
    long now = nanoTime.getAsLong();
    long ahead = Math.max(0, due - now);
    if (ahead >= Limits.MESSAGES_AT_ONCE * NANOS_PER_MESSAGE) {
      throw tooFast();
    }
    due = now + ahead + NANOS_PER_MESSAGE;
  }

  private static RefusedException tooFast() {
    return new RefusedException(Code.TOO_FAST, Text.of("net.tooFast"));
  }
}
