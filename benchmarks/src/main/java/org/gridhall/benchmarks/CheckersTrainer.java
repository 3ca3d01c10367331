package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gridhall.benchmarks.CheckersFit.Sample;
import org.gridhall.checkers.opponent.Network;
import org.gridhall.core.Dice;

/**
 * Trains Checkers' network, and writes it into the game's sources. It starts from a count of
 * pieces. Each round plays more games than the last, and learns from the newer two thirds of all so
 * far.
 */
final class CheckersTrainer implements Benchmark {
  private static final int ROUNDS = 50;
  private static final int MORE_SAMPLES_A_ROUND = 8000;
  private static final int NODES = 200;

  /** How many samples a round learns from, for each new one. */
  private static final int REPLAYS = 6;

  private static final double RATE = 0.03;

  /** Returns a file among the resources of Checkers' opponent. */
  static Path resource(String name) {
    return Checkout.file("game-checkers/src/main/resources/org/gridhall/checkers/opponent/" + name);
  }

  @Override
  public void run(List<String> arguments) throws IOException {
    Dice dice = Dice.seeded(1);
    CheckersFit fit = new CheckersFit(dice);
    List<Sample> kept = new ArrayList<>();
    for (int round = 1; round <= ROUNDS; round++) {
      CheckersSelfPlay selfPlay = new CheckersSelfPlay(new Network(fit.file()), NODES, dice);
      List<Sample> fresh = new ArrayList<>();
      while (fresh.size() < round * MORE_SAMPLES_A_ROUND) {
        selfPlay.play(fresh::add);
      }
      System.out.printf(
          Locale.ROOT,
          "round %d of %d: error %.4f on new games%n",
          round,
          ROUNDS,
          fit.error(fresh));
      kept.addAll(fresh);
      kept.subList(0, fresh.size() / 3).clear();
      fit.learn(kept, (long) REPLAYS * fresh.size(), RATE);
    }
    Files.write(resource(Network.FILE), fit.file());
  }
}
