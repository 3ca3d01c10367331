package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.gridhall.core.Deal;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.samegame.SameGame;
import org.gridhall.samegame.solver.MutableBoard;
import org.gridhall.samegame.solver.Scoring;
import org.gridhall.samegame.solver.TrainingSample;
import org.gridhall.samegame.solver.Weights;

/**
 * Improves the weights of SameGame's evaluation, and writes them into the game's sources. Each
 * round searches some random deals with the weights so far, and fits them to what led furthest.
 * Arguments: the number of rounds, the beam's width, and the seed.
 */
final class SameGameTrainer implements Benchmark {
  private static final String FILE =
      "game-samegame/src/main/resources/org/gridhall/samegame/solver/weights.txt";
  private static final String LARGE = "width=15 height=15 deal=random";
  private static final List<String> DEALS = List.of(LARGE, LARGE, LARGE, "deal=random");
  private static final int GAMES_A_ROUND = 20;
  private static final int ROUNDS_A_REPORT = 5;

  /** Steps shrink from the first to the last, so that the noise of single rounds evens out. */
  private static final double FIRST_STEP = 0.7;

  private static final double LAST_STEP = 0.15;

  @Override
  public void run(List<String> arguments) throws IOException {
    int rounds = arguments.isEmpty() ? 50 : Integer.parseInt(arguments.get(0));
    int width = arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : 60;
    Dice dice = Dice.seeded(arguments.size() > 2 ? Long.parseLong(arguments.get(2)) : 1);
    Game<?> game = new SameGame();
    SameGameFit fit = new SameGameFit(Weights.TRAINED.all());
    int gains = 0;
    for (int round = 1; round <= rounds; round++) {
      Weights weights = new Weights(fit.weights());
      for (int played = 0; played < GAMES_A_ROUND; played++) {
        MutableBoard board = deal(game, DEALS.get(played % DEALS.size()), dice.nextLong());
        TrainingSample sample = TrainingSample.of(board, weights, width, dice);
        sample.layers().forEach(fit::add);
        gains += sample.gain();
      }
      fit.step(FIRST_STEP + (LAST_STEP - FIRST_STEP) * round / rounds);
      if (round % ROUNDS_A_REPORT == 0) {
        int mean = gains / (ROUNDS_A_REPORT * GAMES_A_ROUND);
        System.out.println("round " + round + ": " + mean + " points a game");
        gains = 0;
      }
    }
    Files.writeString(Checkout.file(FILE), text(fit.weights()));
  }

  private static <S> MutableBoard deal(Game<S> game, String options, long seed) {
    S state = game.rules().start(Deal.of(game.options(), Options.parse(options), seed));
    return new MutableBoard(
        game.renderer().board(state), tile -> tile.symbol() - 'a', Scoring.RESEARCH);
  }

  private static String text(double[] weights) {
    StringBuilder text = new StringBuilder("# Written by benchmarks/run samegame-train.\n");
    int next = 0;
    for (String grid : List.of("A follower", "The leader")) {
      text.append("# ").append(grid).append(": its tiles, the others, then each term's weight.\n");
      for (int own : Weights.OWN) {
        for (int others : Weights.OTHERS) {
          text.append(String.format(Locale.ROOT, "%2d %3d", own, others));
          for (int term = 0; term < Weights.TERMS; term++) {
            String format = term == Weights.SQUARE ? " %6.3f" : " %6.1f";
            text.append(String.format(Locale.ROOT, format, weights[next++]));
          }
          text.append('\n');
        }
      }
    }
    return text.toString();
  }
}
