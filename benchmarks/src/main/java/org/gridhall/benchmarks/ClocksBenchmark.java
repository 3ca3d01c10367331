package org.gridhall.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.gridhall.app.play.GameController;
import org.gridhall.app.play.PlayState;
import org.gridhall.app.play.Visitor;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.threads.SerialExecutor;
import org.gridhall.app.threads.ThreadScheduler;
import org.gridhall.app.view.ClockView;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;

/**
 * Has {@code best} play itself at one minute a side, as a player's game is run, and counts the
 * games that are lost on time. Several are played at once, which is harder on the clocks than one.
 */
final class ClocksBenchmark implements Benchmark {
  private record End(int moves, long leastLeft, boolean onTime) {}

  @Override
  public void run(List<String> arguments) {
    int count = arguments.isEmpty() ? 100 : Integer.parseInt(arguments.get(0));
    int atOnce = arguments.size() < 2 ? 10 : Integer.parseInt(arguments.get(1));
    Catalog catalog = Catalog.ofBuiltInGames();
    List<Game<?>> duels =
        catalog.games().stream().filter(game -> game.about().seats().size() == 2).toList();
    Map<String, List<CompletableFuture<End>>> ends = new TreeMap<>();
    Semaphore places = new Semaphore(atOnce);
    for (int index = 0; index < count; index++) {
      Game<?> game = duels.get(index % duels.size());
      places.acquireUninterruptibly();
      ends.computeIfAbsent(game.about().name(), name -> new ArrayList<>())
          .add(play(game).whenComplete((end, failure) -> places.release()));
    }
    ends.forEach(
        (name, games) -> report(name, games.stream().map(CompletableFuture::join).toList()));
  }

  private static <S> CompletableFuture<End> play(Game<S> game) {
    Seating seating =
        Seating.of(List.of(Player.computer(Level.BEST), Player.computer(Level.BEST)))
            .withClock(new TimeControl(1, 0));
    GameSession<S> session =
        new GameSession<>(new Table<>(Start.deal(game, Map.of(), Start.randomSeed())), seating);
    GameController<S> controller =
        new GameController<>(
            PlayState.atOneScreen(session, "owner"),
            state -> {},
            new ThreadScheduler(new SerialExecutor()));
    CompletableFuture<End> end = new CompletableFuture<>();
    controller.join(
        new Visitor("owner", "", false, true, false, Map.of(), null),
        new GameScreen() {
          @Override
          public void show(GameView view) {
            if (view.facts().over()) {
              end.complete(
                  new End(
                      view.moves().size(),
                      view.clock().seats().stream()
                          .mapToLong(ClockView.Seat::left)
                          .min()
                          .orElseThrow(),
                      view.facts().ending() != null));
            }
          }

          @Override
          public void tell(Event event) {
            if (event instanceof Event.Failed failed) {
              end.completeExceptionally(failed.text().refusal());
            }
          }
        });
    return end.thenCompose(result -> controller.close(Text.EMPTY).thenApply(closed -> result));
  }

  private static void report(String name, List<End> ends) {
    System.out.printf(
        Locale.ROOT,
        "%s: %d of %d games lost on time; at least %.1f s left; the longest had %d moves%n",
        name,
        ends.stream().filter(End::onTime).count(),
        ends.size(),
        ends.stream().mapToLong(End::leastLeft).min().orElseThrow() / 1000.0,
        ends.stream().mapToInt(End::moves).max().orElseThrow());
  }
}
