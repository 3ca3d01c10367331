package org.gridhall.engine.files;

import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.session.Sitting;
import org.gridhall.engine.table.GameClock;
import org.gridhall.engine.table.Start;

/** One game of a file. It is replayed only when opened, so a bad one does not stop the others. */
public final class FiledGame {
  private final Game<?> game;
  private final String place;
  private final String label;
  private final Replay replay;

  FiledGame(Game<?> game, String place, String label, Replay replay) {
    this.game = game;
    this.place = place;
    this.label = label;
    this.replay = replay;
  }

  public Game<?> game() {
    return game;
  }

  /** Returns the file's name, and where in it the game is. */
  public String place() {
    return place;
  }

  /** Returns one line for a list of games. */
  public String label() {
    return label;
  }

  /**
   * Replays the game into a new sitting, whose table is paused.
   *
   * @throws BadInputException with the {@link #place} and the cause
   */
  public Sitting<?> open(GameClock clock) {
    return Refusals.at(place, () -> replay(clock, Map.of(), Start.randomSeed()));
  }

  /**
   * Like {@link #open}, under given options, and leaving it to the caller to name the place. A save
   * or a code keeps its own seed, and refuses options that differ from its own.
   */
  public Sitting<?> replay(GameClock clock, Map<String, String> options, long seed) {
    return replay.into(clock, options, seed);
  }

  FiledGame labelled(String newLabel) {
    return new FiledGame(game, place, newLabel, replay);
  }
}
