package org.gridhall.benchmarks;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;

/** The window's memory in play and its processor time at rest, on Linux; and whether it leaks. */
final class FootprintBenchmark implements Benchmark {
  private static final Duration REST = Duration.ofSeconds(10);

  /**
   * The compilers and the picker's thumbnails are still at work for a while after the last input.
   */
  private static final Duration SETTLING = Duration.ofSeconds(8);

  private static final int HINTS = 15;
  private static final int GAMES = 500;

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    Catalog catalog = Catalog.ofBuiltInGames();
    try (Launches launches = new Launches()) {
      if (arguments.contains("leaks")) {
        leaks(new OpenWindow(launches.home(), catalog), catalog.games());
        return;
      }
      System.out.println(
          "window        peak resident, MB   processor at rest, ms in " + REST.toSeconds() + " s");
      watch("bare", launches.bare(StartBenchmark.BareWindow.class, true), 0);
      watch("bare, a clock", launches.bare(ClockWindow.class, true), 0);
      watch("picker", launches.gridhall(), 0);
      for (Game<?> game :
          arguments.isEmpty() ? catalog.games() : List.of(catalog.get(arguments.get(0)))) {
        watch(
            game.about().id(), launches.gridhall("play", game.about().id(), "--seed", "1"), HINTS);
      }
    } catch (AWTException e) {
      throw new IOException("Keys cannot be sent", e);
    }
  }

  /**
   * What JavaFX itself takes to show a number that changes every second, as a game's clock does.
   */
  public static final class ClockWindow extends Application {
    @Override
    public void start(Stage stage) {
      Label face = new Label();
      stage.setScene(new Scene(new StackPane(face), 1080, 760));
      stage.setMinWidth(1080); // Some window managers would shrink it as it shows.
      stage.setMinHeight(760);
      stage.show();
      Runnable tick = () -> face.setText(String.valueOf(System.nanoTime() / 1_000_000_000));
      Future<?> unused =
          Executors.newSingleThreadScheduledExecutor()
              .scheduleAtFixedRate(() -> Platform.runLater(tick), 0, 1, TimeUnit.SECONDS);
    }
  }

  private static void watch(String name, ProcessBuilder program, int hints)
      throws IOException, InterruptedException, AWTException {
    Process process = program.start();
    try {
      Thread.sleep(5000);
      if (hints > 0) {
        playHints(hints);
      }
      Thread.sleep(SETTLING.toMillis());
      Duration before = process.info().totalCpuDuration().orElseThrow();
      Thread.sleep(REST.toMillis());
      Duration used = process.info().totalCpuDuration().orElseThrow().minus(before);
      System.out.printf(
          Locale.ROOT, "%-13s %17d %23d%n", name, peakMegabytes(process), used.toMillis());
    } finally {
      process.destroy();
      process.waitFor();
    }
  }

  /** H asks for a hint, and again plays it. */
  private static void playHints(int hints) throws AWTException, InterruptedException {
    Robot robot = new Robot();
    Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    robot.mouseMove(screen.width / 2 + 400, screen.height / 2 + 150);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    for (int press = 0; press < 2 * hints; press++) {
      robot.keyPress(KeyEvent.VK_H);
      robot.keyRelease(KeyEvent.VK_H);
      Thread.sleep(press % 2 == 0 ? 1000 : 300);
    }
  }

  private static long peakMegabytes(Process process) throws IOException {
    return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
        .findFirst()
        .orElseThrow();
  }

  private static void leaks(OpenWindow window, List<Game<?>> games) throws InterruptedException {
    System.out.println("games opened   live heap, MB   threads");
    for (int opened = 1; opened <= GAMES + games.size(); opened++) {
      window.open(Start.deal(games.get(opened % games.size()), Map.of(), opened));
      if (opened % (games.size() * 12) == 0) {
        Thread.sleep(500);
        ManagementFactory.getMemoryMXBean().gc();
        long live = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        System.out.printf(
            Locale.ROOT,
            "%12d %15.1f %9d%n",
            opened,
            (double) live / (1 << 20),
            Thread.activeCount());
      }
    }
    Thread.sleep(1000); // The last save must be written before its folder goes.
  }
}
