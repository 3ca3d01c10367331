package org.gridhall.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.gridhall.benchmarks.OthelloSelfPlay.Settings;
import org.gridhall.core.Dice;
import org.gridhall.othello.search.Patterns;
import org.gridhall.othello.search.Weights;

/**
 * Learns Othello's weights from nothing. Each round plays games with the weights so far, and then
 * fits new ones to their positions.
 */
final class OthelloTrainer implements Benchmark {
  static final String RESOURCES = "game-othello/src/main/resources/org/gridhall/othello/search/";

  private record Round(int games, Settings settings) {}

  private static final List<Round> ROUNDS =
      List.of(
          new Round(5_000, new Settings(1, 8, 1)),
          new Round(10_000, new Settings(1, 9, 1)),
          new Round(15_000, new Settings(2, 10, 1)),
          new Round(20_000, new Settings(2, 10, 0.98)),
          new Round(25_000, new Settings(3, 11, 0.96)),
          new Round(30_000, new Settings(3, 11, 0.94)),
          new Round(40_000, new Settings(4, 12, 0.9)),
          new Round(80_000, new Settings(4, 12, 0.85)),
          new Round(200_000, new Settings(4, 12, 0.8)));

  /** From this round on the labels are good enough to keep. */
  private static final int FIRST_KEPT = 7;

  @Override
  public void run(List<String> arguments) throws IOException {
    Dice dice = Dice.seeded(1);
    OthelloSamples samples = new OthelloSamples();
    byte[][] stages = new byte[Weights.STAGES][Patterns.SIZE];
    for (Round round : ROUNDS) {
      samples = ROUNDS.indexOf(round) > FIRST_KEPT ? samples : new OthelloSamples();
      Weights weights = new Weights(List.of(stages)::get);
      OthelloSelfPlay games = new OthelloSelfPlay(weights, round.settings(), dice, samples);
      for (int game = 0; game < round.games(); game++) {
        games.play();
      }
      stages = new OthelloFit(samples).fit();
      write(stages);
      System.out.println(round + ": fitted to " + samples.size() + " positions");
    }
  }

  private static void write(byte[][] stages) throws IOException {
    for (int stage = 0; stage < stages.length; stage++) {
      Path file = Checkout.file(RESOURCES + Weights.fileName(stage));
      Files.createDirectories(file.getParent());
      try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(file))) {
        packed.write(stages[stage]);
      }
    }
  }
}
