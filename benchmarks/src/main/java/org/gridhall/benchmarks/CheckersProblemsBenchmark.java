package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.gridhall.checkers.Checkers;
import org.gridhall.core.Advisor;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Solution;
import org.gridhall.engine.table.Start;

/** Counts the set-ups of the PDN files named that {@code solve} proves, on one thread. */
final class CheckersProblemsBenchmark implements Benchmark {
  private static final Duration TIME = Duration.ofSeconds(5);
  private static final Pattern SET_UP = Pattern.compile("\\[FEN \"([^\"]*)\"");

  @Override
  public void run(List<String> arguments) throws IOException {
    for (String file : arguments) {
      String text = Files.readString(Path.of(file), StandardCharsets.ISO_8859_1);
      measure(new Checkers(), SET_UP.matcher(text).results().map(tag -> tag.group(1)).toList());
    }
  }

  private static <S> void measure(Game<S> game, List<String> setUps) {
    int proven = 0;
    int unproven = 0;
    for (String fen : setUps) {
      try (Advisor<S> advisor = game.advisor()) {
        S state = Start.read(game, fen, Map.of(), 0).state();
        long start = System.nanoTime();
        Solution solution = advisor.solve(state, Budget.of(TIME)).orElseThrow();
        String outcome = solution.outcome().map(Enum::name).orElse("unproven");
        double seconds = (double) (System.nanoTime() - start) / 1e9;
        System.out.printf(Locale.ROOT, "%-8s %5.2f s  %s%n", outcome, seconds, fen);
        proven += solution.isProven() ? 1 : 0;
        unproven += solution.isProven() ? 0 : 1;
      } catch (BadInputException faulty) {
        System.out.println("Passed over: " + faulty.getMessage());
      }
    }
    System.out.printf(Locale.ROOT, "%d proven, %d unproven%n", proven, unproven);
  }
}
