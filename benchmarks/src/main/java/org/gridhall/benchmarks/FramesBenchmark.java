package org.gridhall.benchmarks;

import com.sun.javafx.perf.PerformanceTracker;
import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.BoardPane;

/**
 * Times a click until its frame is painted, in software, on every preset and at 100 by 100. The
 * arguments are games' ids, and a number of clicks for each board. Without any, a board also ends
 * after a few seconds, so that the whole run stays short.
 */
final class FramesBenchmark implements Benchmark {
  private static final int CLICKS = 1000;
  private static final int WARM_UP_CLICKS = 200;
  private static final Duration SHORT_BOARD = Duration.ofSeconds(7);
  private static final long QUIET_MILLIS = 8;
  private static final int MOST_FRAMES_TO_SETTLE = 4;
  private static final long PATIENCE_SECONDS = 10;
  private static final Map<String, String> LARGEST =
      Map.of(
          "chomp", "width=100 height=100",
          "minesweeper", "width=100 height=100 mines=1800",
          "noahsark", "width=100 height=100",
          "othello", "width=100 height=100",
          "samegame", "width=100 height=100 deal=random");

  private final BlockingQueue<Long> frames = new LinkedBlockingQueue<>();
  private boolean hurried;

  /** In milliseconds: until the game's answer is taken in, then laid out, then painted. */
  private record Click(double game, double layout, double paint) {
    double total() {
      return game + layout + paint;
    }
  }

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    System.setProperty("prism.order", "sw");
    // Waiting for the display's next refresh is no work of ours.
    System.setProperty("javafx.animation.pulse", "1000");
    System.setProperty("prism.vsync", "false");
    Catalog catalog = Catalog.ofBuiltInGames();
    hurried = arguments.isEmpty();
    int count = CLICKS;
    List<Game<?>> games = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.matches("[1-9]\\d*")) {
        count = Integer.parseInt(argument);
      } else {
        games.add(catalog.get(argument));
      }
    }
    try (Launches launches = new Launches()) {
      OpenWindow window = new OpenWindow(launches.home(), catalog);
      PerformanceTracker tracker =
          OpenWindow.fx(() -> PerformanceTracker.getSceneTracker(window.scene()));
      tracker.setOnRenderedFrameTask(() -> frames.add(System.nanoTime()));
      System.out.println(
          "game         board           clicks  median    99th   median of: game  layout   paint   (ms)");
      report("JavaFX", "one square", baseline(window.scene(), count));
      for (Game<?> game : games.isEmpty() ? catalog.games() : games) {
        measure(window, catalog, game, count);
      }
      Thread.sleep(1000); // The last save must be written before its folder goes.
    }
  }

  /** What JavaFX takes by itself: the same window, empty but for a square that changes colour. */
  private List<Click> baseline(Scene scene, int count) throws InterruptedException {
    Parent usual = OpenWindow.fx(scene::getRoot);
    Rectangle square = new Rectangle(200, 200, 60, 60);
    OpenWindow.run(() -> scene.setRoot(new Pane(square)));
    awaitQuiet();
    List<Click> clicks = new ArrayList<>();
    for (int click = 0; click < WARM_UP_CLICKS + count; click++) {
      Color colour = click % 2 == 0 ? Color.RED : Color.BLUE;
      clicks.add(time(scene, () -> square.setFill(colour), () -> true, () -> {}));
    }
    OpenWindow.run(() -> scene.setRoot(usual));
    return clicks.subList(WARM_UP_CLICKS, clicks.size());
  }

  private void measure(OpenWindow window, Catalog catalog, Game<?> game, int count)
      throws InterruptedException {
    Map<String, Map<String, String>> boards = new LinkedHashMap<>(game.options().presets());
    if (boards.isEmpty()) {
      boards.put("default", Map.of());
    }
    String id = game.about().id();
    if (LARGEST.containsKey(id)) {
      boards.put("100 × 100", Options.parse(LARGEST.get(id)));
    }
    clicks(window, catalog, game, Map.of(), WARM_UP_CLICKS);
    for (Map.Entry<String, Map<String, String>> board : boards.entrySet()) {
      report(id, board.getKey(), clicks(window, catalog, game, board.getValue(), count));
    }
  }

  private List<Click> clicks(
      OpenWindow window, Catalog catalog, Game<?> game, Map<String, String> options, int count)
      throws InterruptedException {
    List<Click> clicks = new ArrayList<>();
    long deadline = System.nanoTime() + SHORT_BOARD.toNanos();
    BooleanSupplier more =
        () ->
            clicks.size() < count && (!hurried || clicks.isEmpty() || System.nanoTime() < deadline);
    for (long seed = 1; more.getAsBoolean(); seed++) {
      // The window is given a code, which holds a finished deal even where the first move makes it.
      Start<?> start = ShareCode.read(ShareCode.of(Start.deal(game, options, seed)), catalog);
      play(window, start, clicks, more);
    }
    return clicks;
  }

  /** Chooses the moves on a table of its own. */
  private <S> void play(OpenWindow window, Start<S> start, List<Click> clicks, BooleanSupplier more)
      throws InterruptedException {
    Table<S> table = new Table<>(start);
    BoardPane board = window.open(start);
    awaitQuiet();
    try (Coach<S> coach = new Coach<>(table.game())) {
      while (more.getAsBoolean() && !table.moves().isEmpty()) {
        Budget budget =
            Budget.of(Duration.ofMillis(1)).withLevel(Level.EASY).withSeed(clicks.size());
        List<Cell> cells =
            table.dueFirstMove().orElseGet(() -> coach.choose(table.visible(), budget)).cells();
        int before = table.played().size();
        // Some moves want their last cell twice.
        for (int click = 0; click <= cells.size() && table.played().size() == before; click++) {
          clicks.add(click(board, cells.get(Math.min(click, cells.size() - 1))));
          follow(board, table);
        }
      }
    }
  }

  /** Plays on a table what the window has played. */
  private void follow(BoardPane board, Table<?> table) throws InterruptedException {
    GameView view = OpenWindow.fx(board::game);
    while (view.headline().equals(Text.of("play.dealing"))) {
      awaitQuiet();
      view = OpenWindow.fx(board::game);
    }
    while (table.played().size() < view.moves().size()) {
      table.play(view.moves().get(table.played().size()).text());
    }
  }

  private void awaitQuiet() throws InterruptedException {
    for (int frame = 0;
        frame < MOST_FRAMES_TO_SETTLE && frames.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) != null;
        frame++) {
      frames.clear();
    }
  }

  /**
   * A move's motions end after their first frame, since waiting for them would take hours. So each
   * frame also paints the end of the move before.
   */
  private Click click(BoardPane board, Cell cell) throws InterruptedException {
    if (!OpenWindow.fx(() -> board.getLayoutBounds().contains(board.boundsOf(cell)))) {
      time(board.getScene(), () -> board.reveal(List.of(cell)), () -> true, () -> {});
    }
    awaitPulse(board.getScene());
    GameView before = OpenWindow.fx(board::game);
    return time(
        board.getScene(),
        () -> OpenWindow.click(board, cell),
        () -> answers(before, board.game()),
        board::stop);
  }

  /** Lets the window paint what the last click has left for a later frame. */
  private static void awaitPulse(Scene scene) {
    CompletableFuture<Long> pulsed = new CompletableFuture<>();
    Runnable listener = () -> pulsed.complete(System.nanoTime());
    OpenWindow.run(
        () -> {
          scene.addPostLayoutPulseListener(listener);
          Platform.requestNextPulse();
        });
    pulsed.join();
    OpenWindow.run(() -> scene.removePostLayoutPulseListener(listener));
    rendererFree().join();
    // The frame is handed to the screen on the window's thread.
    OpenWindow.run(() -> {});
  }

  /** Completes with the time at which the renderer is done with all that it has been given. */
  private static CompletableFuture<Long> rendererFree() {
    CompletableFuture<Long> free = new CompletableFuture<>();
    Future<?> unused =
        Toolkit.getToolkit().addRenderJob(new RenderJob(() -> free.complete(System.nanoTime())));
    return free;
  }

  /** A cause's frame is the first that was laid out after its answer had come. */
  private Click time(Scene scene, Runnable cause, BooleanSupplier answered, Runnable afterLayout)
      throws InterruptedException {
    CompletableFuture<Long> taken = new CompletableFuture<>();
    CompletableFuture<Long> laidOut = new CompletableFuture<>();
    CompletableFuture<CompletableFuture<Long>> next = new CompletableFuture<>();
    Runnable pre =
        () -> {
          if (answered.getAsBoolean()) {
            taken.complete(System.nanoTime());
          }
        };
    Runnable post =
        () -> {
          if (taken.isDone() && laidOut.complete(System.nanoTime())) {
            // An earlier frame may still be in the renderer's queue, and must not count as this
            // one.
            next.complete(rendererFree());
            afterLayout.run();
          }
        };
    long began = System.nanoTime();
    OpenWindow.run(
        () -> {
          scene.addPreLayoutPulseListener(pre);
          scene.addPostLayoutPulseListener(post);
          cause.run();
        });
    long ready = laidOut.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    Long painted;
    do {
      painted = frames.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } while (painted != null && painted < next.join().join());
    if (painted == null) {
      throw new IllegalStateException("A click has painted nothing");
    }
    OpenWindow.run(
        () -> {
          scene.removePreLayoutPulseListener(pre);
          scene.removePostLayoutPulseListener(post);
        });
    return new Click(
        millis(taken.join() - began), millis(ready - taken.join()), millis(painted - ready));
  }

  /** A cell that merely shows as held down or pointed at is no answer yet. */
  private static boolean answers(GameView before, GameView now) {
    BoardView old = Objects.requireNonNull(before.board());
    BoardView board =
        Objects.requireNonNull(now.board(), "The window has lost the focus, and paused");
    return now.moves().size() != before.moves().size()
        || !now.headline().equals(before.headline())
        || !board.path().equals(old.path())
        || !Objects.equals(board.marks().get(Mark.ARMED), old.marks().get(Mark.ARMED));
  }

  private static double millis(long nanos) {
    return (double) nanos / 1e6;
  }

  private static void report(String game, String board, List<Click> clicks) {
    System.out.printf(
        Locale.ROOT,
        "%-12s %-15s %6d %7.1f %7.1f %17.1f %7.1f %7.1f%n",
        game,
        board,
        clicks.size(),
        percentile(clicks, Click::total, 50),
        percentile(clicks, Click::total, 99),
        percentile(clicks, Click::game, 50),
        percentile(clicks, Click::layout, 50),
        percentile(clicks, Click::paint, 50));
  }

  private static double percentile(List<Click> clicks, ToDoubleFunction<Click> part, int percent) {
    double[] sorted = clicks.stream().mapToDouble(part).sorted().toArray();
    return sorted[(sorted.length * percent + 99) / 100 - 1];
  }
}
