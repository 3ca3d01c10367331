package org.gridhall.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.othello.search.Bitboard;
import org.gridhall.othello.search.Midgame;
import org.gridhall.othello.search.Patterns;
import org.gridhall.othello.search.Weights;

/**
 * Learns Othello's weights from nothing. Each round plays games with the weights so far, and then
 * fits them to the latest positions by gradient descent. Arguments: the file, and the rounds.
 */
final class OthelloTrainer implements Benchmark {
  private static final String SHIPPED =
      "game-othello/src/main/resources/org/gridhall/othello/search/weights.gz";
  private static final int ROUNDS = 60;
  private static final int GAMES_A_ROUND = 1500;
  private static final int STEPS_A_ROUND = 400_000;

  /** A position also teaches the stage this many moves away, which smooths the steps between. */
  private static final int STAGE_BLUR = 4;

  private static final int SYMMETRIES = 8;

  private final Dice dice = Dice.seeded(1);

  @Override
  public void run(List<String> arguments) throws IOException {
    Path file = Path.of(arguments.isEmpty() ? SHIPPED : arguments.get(0));
    int rounds = arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : ROUNDS;
    float[] weights = new float[Weights.SIZE];
    int[] visits = new int[Weights.SIZE];
    OthelloSelfPlay games = new OthelloSelfPlay(dice);
    for (int round = 1; round <= rounds; round++) {
      Midgame player = new Midgame(new Weights(rounded(weights)), Budget.of(Duration.ofDays(1)));
      for (int game = 0; game < GAMES_A_ROUND; game++) {
        games.play(player, round <= ROUNDS / 2 ? 2 : 3);
      }
      double error = fit(weights, visits, games.lessons());
      System.out.printf(Locale.ROOT, "round %d: error %.2f discs%n", round, error);
      try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(file))) {
        packed.write(rounded(weights));
      }
    }
  }

  /**
   * Returns the root of the mean squared error. Early lessons are poor, so only later ones count.
   */
  private double fit(float[] weights, int[] visits, List<OthelloSelfPlay.Lesson> lessons) {
    int[] features = new int[Patterns.FEATURES];
    double squares = 0;
    for (int step = 0; step < STEPS_A_ROUND; step++) {
      OthelloSelfPlay.Lesson lesson =
          lessons.get(lessons.size() - 1 - dice.nextInt(lessons.size() / 2));
      int symmetry = dice.nextInt(SYMMETRIES);
      Patterns.describe(turned(lesson.own(), symmetry), turned(lesson.other(), symmetry), features);
      int empties = Long.bitCount(~(lesson.own() | lesson.other()));
      int start = Weights.stageStart(empties + dice.nextInt(2 * STAGE_BLUR + 1) - STAGE_BLUR);
      float error = lesson.margin();
      for (int feature : features) {
        error -= weights[start + feature];
      }
      for (int feature : features) {
        // A rare pattern must learn from few lessons; a common one must average many.
        weights[start + feature] += error * (0.0005f + 1f / (80 + ++visits[start + feature] / 4f));
      }
      squares += error * error;
    }
    return Math.sqrt(squares / STEPS_A_ROUND);
  }

  private static long turned(long discs, int symmetry) {
    long across = (symmetry & 1) == 0 ? discs : Bitboard.transposed(discs);
    long upended = (symmetry & 2) == 0 ? across : Long.reverseBytes(across);
    return (symmetry & 4) == 0 ? upended : Long.reverse(upended);
  }

  private static byte[] rounded(float[] weights) {
    byte[] bytes = new byte[weights.length];
    for (int i = 0; i < bytes.length; i++) {
      int eighths = Math.round(weights[i] * Weights.DISC);
      bytes[i] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, eighths));
    }
    return bytes;
  }
}
