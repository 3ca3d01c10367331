package org.gridhall.engine.share;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.engine.table.Start;

/** The puzzle of the day, which is the same for everyone who has the same release. */
public final class Daily {
  private Daily() {}

  public static boolean exists(Game<?> game) {
    return game.about().seats().size() == 1 || game.dailyProblem(0).isPresent();
  }

  /**
   * Returns a date's problem, or deals its puzzle with the game's default options, at a level that
   * the date picks. As slow as any deal.
   */
  public static <S> Start<S> of(Game<S> game, LocalDate date) {
    long seed = seed(game.about().id(), date);
    Optional<String> problem = game.dailyProblem(date.toEpochDay());
    if (problem.isPresent()) {
      return Start.read(game, problem.get(), Map.of(), seed);
    }
    Map<String, String> level =
        game.options().all().stream()
            .filter(Option::isLevels)
            .collect(
                Collectors.toMap(Option::key, levels -> String.valueOf(1 + seed % levels.max())));
    return CentreDeal.of(Start.deal(game, level, seed));
  }

  /** Frozen. The seed has 53 bits, so that any JSON reader keeps it exact. */
  public static long seed(String id, LocalDate date) {
    long mixed = date.toEpochDay();
    for (int i = 0; i < id.length(); i++) {
      mixed = Dice.seeded(mixed).nextLong() ^ id.charAt(i);
    }
    return Dice.seeded(mixed).nextLong() >>> 11;
  }
}
