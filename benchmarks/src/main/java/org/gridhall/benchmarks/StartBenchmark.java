package org.gridhall.benchmarks;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/**
 * Times the start of the picker beside a bare window's, and a command beside an empty program's. A
 * part of a window is there when a line through it looks as it does once all has settled.
 */
final class StartBenchmark implements Benchmark {
  private static final int RUNS = 7;

  /** Shares of a screen of 1280×900: through the first row's names, and the last row's pictures. */
  private static final double[] LINES = {0.385, 0.6};

  private static final long SETTLING_MILLIS = 5000;
  private static final long MOST_MILLIS = 30_000;

  /** The baseline for a command. */
  public static final class Hello {
    private Hello() {}

    public static void main(String[] arguments) {
      System.out.println("Hello");
    }
  }

  /** The baseline for the picker: one label, in a window of the same size. */
  public static final class BareWindow {
    private BareWindow() {}

    public static void main(String[] arguments) {
      Platform.startup(
          () -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new Label("Hello"), 1080, 760));
            stage.setMinWidth(1080); // Some window managers would shrink it as it shows.
            stage.setMinHeight(760);
            stage.show();
          });
    }
  }

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    try (Launches launches = new Launches()) {
      commands(launches.gridhall("games"), launches.bare(Hello.class, false));
      windows(
          launches.gridhall(),
          launches.bare(BareWindow.class, true),
          launches.withArchive(BareWindow.class));
    } catch (AWTException e) {
      throw new IOException("The screen cannot be read", e);
    }
  }

  private static void commands(ProcessBuilder games, ProcessBuilder hello)
      throws IOException, InterruptedException {
    System.out.printf(Locale.ROOT, "gridhall games, the very first time: %.0f ms%n", toEnd(games));
    double[] ours = new double[3 * RUNS];
    double[] bare = new double[3 * RUNS];
    for (int run = 0; run < ours.length; run++) {
      ours[run] = toEnd(games);
      bare[run] = toEnd(hello);
    }
    report("gridhall games", ours, "hello world", bare);
  }

  private static void windows(ProcessBuilder picker, ProcessBuilder window, ProcessBuilder archived)
      throws IOException, InterruptedException, AWTException {
    Robot robot = new Robot();
    List<ProcessBuilder> programs = List.of(picker, window, archived);
    List<int[][]> wanted = new ArrayList<>();
    for (ProcessBuilder program : programs) {
      wanted.add(settled(program, robot));
    }
    double[][][] millis = new double[programs.size()][LINES.length][RUNS];
    for (int run = 0; run < RUNS; run++) {
      for (int program = 0; program < programs.size(); program++) {
        double[] times = toFrame(programs.get(program), wanted.get(program), robot);
        for (int line = 0; line < LINES.length; line++) {
          millis[program][line][run] = times[line];
        }
      }
    }
    report("usable picker", millis[0][0], "bare window", millis[1][0]);
    report("picker with its pictures", millis[0][1], "bare window", millis[1][0]);
    report(
        "usable picker",
        millis[0][0],
        "bare window with Gridhall's options and an archive",
        millis[2][0]);
  }

  private static double toEnd(ProcessBuilder program) throws IOException, InterruptedException {
    long began = System.nanoTime();
    if (program.start().waitFor() != 0) {
      throw new IOException(program.command() + " has failed");
    }
    return millisSince(began);
  }

  private static int[][] settled(ProcessBuilder program, Robot robot)
      throws IOException, InterruptedException {
    int[] empty = line(robot, 0);
    Process process = program.start();
    try {
      Thread.sleep(SETTLING_MILLIS);
      int[][] shown = {line(robot, 0), line(robot, 1)};
      if (Arrays.equals(shown[0], empty)) {
        throw new IOException(program.command() + " has shown nothing");
      }
      return shown;
    } finally {
      stop(process);
    }
  }

  private static double[] toFrame(ProcessBuilder program, int[][] wanted, Robot robot)
      throws IOException, InterruptedException {
    long began = System.nanoTime();
    Process process = program.start();
    try {
      double[] times = new double[LINES.length];
      for (int line = 0; line < LINES.length; line++) {
        while (!Arrays.equals(line(robot, line), wanted[line])) {
          if (millisSince(began) > MOST_MILLIS) {
            throw new IOException(program.command() + " never looked as it did before");
          }
          Thread.sleep(10);
        }
        times[line] = millisSince(began);
      }
      return times;
    } finally {
      stop(process);
    }
  }

  private static int[] line(Robot robot, int index) {
    Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    return robot
        .createScreenCapture(
            new Rectangle(0, (int) (screen.height * LINES[index]), screen.width, 1))
        .getRGB(0, 0, screen.width, 1, null, 0, screen.width);
  }

  private static void stop(Process process) throws InterruptedException {
    process.destroy();
    process.waitFor();
    Thread.sleep(200);
  }

  private static double millisSince(long nanos) {
    return (double) (System.nanoTime() - nanos) / 1e6;
  }

  private static void report(String name, double[] ours, String baseline, double[] bare) {
    Arrays.sort(ours);
    Arrays.sort(bare);
    double median = ours[ours.length / 2];
    double other = bare[bare.length / 2];
    System.out.printf(
        Locale.ROOT,
        "%s: %.0f ms; %s: %.0f ms; %.2f times as long (medians of %d)%n",
        name,
        median,
        baseline,
        other,
        median / other,
        ours.length);
  }
}
