package org.gridhall.launcher.cli;

import java.time.Duration;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Table;

/** The computer at one level, as {@code autoplay} and {@code gtp} let it play. */
final class ComputerPlayer<S> implements AutoCloseable {
  private final Coach<S> coach;
  private final Level level;
  private final Dice dice;

  ComputerPlayer(Game<S> game, Level level, Dice dice) {
    this.coach = new Coach<>(game);
    this.level = level;
    this.dice = dice;
  }

  /** Returns dice for a game's players. The seed's own made the deal, and so know its secrets. */
  static Dice diceFor(Table<?> table) {
    return Dice.seeded(~table.start().seed());
  }

  /** The levels below the best count steps, and repeat only if the time does not run out first. */
  static Duration defaultTime(Level level) {
    return level == Level.BEST ? Duration.ofSeconds(1) : Duration.ofMinutes(1);
  }

  Move choose(Table<S> table, Duration time) {
    return coach.choose(
        table.visible(), Coach.budget(time).withLevel(level).withSeed(dice.nextLong()));
  }

  @Override
  public void close() {
    coach.close();
  }
}
