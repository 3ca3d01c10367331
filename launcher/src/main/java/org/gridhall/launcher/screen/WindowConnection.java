package org.gridhall.launcher.screen;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A game's connection, local or remote, that delivers its views and events on the window's thread,
 * in order. It exists only once the first view has come.
 */
public final class WindowConnection implements GameConnection {
  private final GameConnection connection;
  private final Inbox inbox;

  private WindowConnection(GameConnection connection, Inbox inbox) {
    this.connection = connection;
    this.inbox = inbox;
  }

  /** Connects, and waits for the first view. An interrupt gives up. */
  public static WindowConnection open(Function<GameScreen, GameConnection> connect)
      throws InterruptedException {
    Inbox inbox = new Inbox();
    GameConnection connection = connect.apply(inbox);
    try {
      inbox.awaitFirstView();
      return new WindowConnection(connection, inbox);
    } catch (InterruptedException | RuntimeException e) {
      connection.close();
      throw e;
    }
  }

  /** Hands a screen what has come so far, at once, and from then on whatever comes. */
  public void showOn(GameScreen screen) {
    inbox.screen = screen;
    inbox.deliver();
  }

  @Override
  public void send(Command command) {
    connection.send(command);
  }

  @Override
  public void followLanguage() {
    connection.followLanguage();
  }

  @Override
  public void close() {
    inbox.screen = null;
    connection.close();
  }

  private static final class Inbox implements GameScreen {
    private final Queue<Consumer<GameScreen>> waiting = new ConcurrentLinkedQueue<>();
    private final CountDownLatch answered = new CountDownLatch(1);
    private volatile @Nullable Text refusal;
    private volatile @Nullable GameScreen screen;

    @Override
    public void show(GameView view) {
      post(target -> target.show(view));
      answered.countDown();
    }

    @Override
    public void tell(Event event) {
      Text obstacle = answered.getCount() > 0 ? obstacleIn(event) : null;
      if (obstacle == null) {
        post(target -> target.tell(event));
      } else {
        refusal = obstacle;
        answered.countDown();
      }
    }

    void awaitFirstView() throws InterruptedException {
      answered.await();
      Text reason = refusal;
      if (reason != null) {
        throw reason.refusal();
      }
    }

    void deliver() {
      for (GameScreen target = screen; target != null && !waiting.isEmpty(); target = screen) {
        waiting.remove().accept(target);
      }
    }

    /** Returns why no first view will come, if that is what an event means. */
    private static @Nullable Text obstacleIn(Event event) {
      if (event instanceof Event.Closed closed) {
        return closed.reason();
      }
      if (event instanceof Event.Failed failed) {
        return failed.text();
      }
      return event.equals(new Event.Online(false)) ? Text.of("window.friend.noAnswer") : null;
    }

    private void post(Consumer<GameScreen> news) {
      waiting.add(news);
      if (screen != null) {
        Platform.runLater(this::deliver);
      }
    }
  }
}
