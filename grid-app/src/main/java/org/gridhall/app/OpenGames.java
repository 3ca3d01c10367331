package org.gridhall.app;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.gridhall.app.menu.Lessons;
import org.gridhall.app.play.GameController;
import org.gridhall.app.play.GameStorage;
import org.gridhall.app.play.PlayState;
import org.gridhall.app.play.Visitor;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A profile's games that are on show, each with one controller. A game is put away when its last
 * screen leaves.
 */
final class OpenGames {
  private static final String OWNER = "owner";
  private static final int MOST_UNSTORED = 4;

  /**
   * A game whose rules hang must not keep the program from ending, or the game from being opened
   * again.
   */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Profile profile;
  private final Supplier<Scheduler> schedulers;
  private final Map<GameRef, OpenGame> open = new HashMap<>();

  /**
   * The last few games that the profile would not bring back as they are: not yet begun, just
   * finished, or a file's.
   */
  private final Map<GameRef, GameSession<?>> unstored = new LinkedHashMap<>();

  OpenGames(Profile profile, Supplier<Scheduler> schedulers) {
    this.profile = profile;
    this.schedulers = schedulers;
  }

  synchronized GameRef add(GameSession<?> session) {
    GameRef ref = refOf(session);
    unstored.remove(ref);
    unstored.put(ref, session);
    if (unstored.size() > MOST_UNSTORED) {
      unstored.remove(unstored.keySet().iterator().next());
    }
    return ref;
  }

  synchronized Optional<GameSession<?>> unstored(GameRef ref) {
    return Optional.ofNullable(unstored.get(ref));
  }

  synchronized boolean isEmpty() {
    return open.isEmpty();
  }

  GameConnection connect(
      GameRef ref,
      Map<String, String> preferences,
      GameScreen screen,
      Supplier<GameSession<?>> load) {
    Visitor visitor = new Visitor(OWNER, "", false, true, true, preferences, profile);
    while (true) {
      awaitClosed(ref);
      GameSession<?> session = isOpen(ref) ? null : load.get();
      synchronized (this) {
        GameRef own = session == null ? ref : refOf(session);
        if (session != null && !open.containsKey(own)) {
          unstored.remove(own);
          open.put(own, new OpenGame(session));
        }
        OpenGame game = open.get(own);
        if (game != null && game.closed == null) {
          return game.join(visitor, screen);
        }
      }
    }
  }

  /** Waits while a game is being put away. */
  void awaitClosed(GameRef ref) {
    CompletableFuture<?> closed;
    synchronized (this) {
      closed = open.containsKey(ref) ? open.get(ref).closed : null;
    }
    if (closed != null) {
      closed.join();
    }
  }

  void close() {
    List<CompletableFuture<?>> closing = new ArrayList<>();
    synchronized (this) {
      List.copyOf(open.values()).forEach(game -> closing.add(game.close(Text.of("play.closed"))));
    }
    closing.forEach(CompletableFuture::join);
  }

  private synchronized boolean isOpen(GameRef ref) {
    return open.containsKey(ref);
  }

  private static boolean isStored(GameSession<?> session) {
    return !session.isForStudy() && session.lesson().isEmpty();
  }

  private static GameRef refOf(GameSession<?> session) {
    return new GameRef(session.gameId(), session.id());
  }

  /** One controller, and its way to the profile. Its fields are guarded by the outer lock. */
  private final class OpenGame implements GameStorage {
    private final GameController<?> controller;
    private GameSession<?> session;
    private int screens;
    private @Nullable CompletableFuture<?> closed;

    OpenGame(GameSession<?> first) {
      this.session = first;
      this.controller =
          new GameController<>(PlayState.atOneScreen(first, OWNER), this, schedulers.get());
    }

    @Override
    public void save(PlayState<?> state) {
      GameSession<?> present = state.session();
      if (isStored(present)) {
        profile.save(Snapshot.of(present));
      } else if (present.table().status().winner().isPresent()) {
        present
            .lesson()
            .ifPresent(lesson -> profile.markSolved(Lessons.key(present.table().game(), lesson)));
      }
    }

    @Override
    public CompletableFuture<Optional<SavedGame>> begin(PlayState<?> state) {
      follow(state.session());
      return !isStored(state.session())
          ? CompletableFuture.completedFuture(Optional.empty())
          : profile.begin(Snapshot.of(state.session()));
    }

    @Override
    public Optional<SavedGame> reread(SavedGame pushedAside) {
      return profile.list(pushedAside.game(), SaveState.PLAYING, SaveState.SHELVED).join().stream()
          .filter(listed -> listed.id().equals(pushedAside.id()))
          .findAny()
          .flatMap(listed -> profile.load(listed).join());
    }

    GameConnection join(Visitor visitor, GameScreen screen) {
      screens++;
      GameConnection connection = controller.join(visitor, screen);
      AtomicBoolean left = new AtomicBoolean();
      return new GameConnection() {
        @Override
        public void send(Command command) {
          connection.send(command);
        }

        @Override
        public void close() {
          if (!left.getAndSet(true)) {
            connection.close();
            leave();
          }
        }
      };
    }

    CompletableFuture<?> close(Text reason) {
      if (closed == null) {
        closed =
            controller
                .close(reason)
                .thenApply(done -> true)
                .exceptionally(failure -> false)
                .completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .thenAccept(this::putAway);
      }
      return closed;
    }

    private void leave() {
      synchronized (OpenGames.this) {
        if (--screens == 0) {
          var unused = close(Text.of("play.closed"));
        }
      }
    }

    private void putAway(boolean inGoodOrder) {
      synchronized (OpenGames.this) {
        if (open.values().remove(this) && inGoodOrder && !session.isUnfinished()) {
          add(session);
        }
      }
    }

    /**
     * Two controllers would overwrite each other's moves, so the screen that has come last takes
     * the game.
     */
    private void follow(GameSession<?> next) {
      synchronized (OpenGames.this) {
        if (next.equals(session)) {
          return;
        }
        if (session.isForStudy()) {
          add(session);
        }
        session = next;
        open.values().remove(this);
        OpenGame other = open.put(refOf(next), this);
        if (other != null) {
          var unused = other.close(Text.of("play.openElsewhere"));
        }
      }
    }
  }
}
