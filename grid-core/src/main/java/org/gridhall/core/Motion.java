package org.gridhall.core;

import java.util.List;

/**
 * One tile's way from the state before a move to the state after it. Motion is data: the host plays
 * it, and cuts it short when the player acts. Immutable: each refinement returns a changed copy.
 */
public final class Motion {
  private static final int USUAL_MILLIS = 200;

  /** What a motion does. More kinds may come. */
  public enum Kind {
    /** See {@link Motion#slide}. */
    SLIDE,
    /** See {@link Motion#drop}. */
    DROP,
    /** See {@link Motion#appear}. */
    APPEAR,
    /** See {@link Motion#vanish}. */
    VANISH,
    /** See {@link Motion#flip}. */
    FLIP,
    /** See {@link Motion#trace}. */
    TRACE,
    /** See {@link Motion#exit}. */
    EXIT,
    /** See {@link Motion#pulse}. */
    PULSE
  }

  private final Kind kind;
  private final List<Cell> path;
  private final int delay;
  private final int duration;

  private Motion(Kind kind, List<Cell> path, int delay, int duration) {
    if (path.isEmpty() || delay < 0 || duration < 1) {
      throw new IllegalArgumentException("A motion needs a cell, and a time that is positive");
    }
    this.kind = kind;
    this.path = List.copyOf(path);
    this.delay = delay;
    this.duration = duration;
  }

  /** The old tile of the first cell travels to the last, resting an instant at each between. */
  public static Motion slide(List<Cell> path) {
    return new Motion(Kind.SLIDE, path, 0, USUAL_MILLIS * Math.max(1, path.size() - 1));
  }

  /** The new tile of a cell falls into it from another cell, which may be off the board. */
  public static Motion drop(Cell from, Cell to) {
    return new Motion(Kind.DROP, List.of(from, to), 0, USUAL_MILLIS);
  }

  /** The new tile of a cell grows from nothing. */
  public static Motion appear(Cell cell) {
    return new Motion(Kind.APPEAR, List.of(cell), 0, USUAL_MILLIS);
  }

  /** The old tile of a cell shrinks and fades away. */
  public static Motion vanish(Cell cell) {
    return new Motion(Kind.VANISH, List.of(cell), 0, USUAL_MILLIS);
  }

  /** The old tile of a cell turns over and shows the new one. */
  public static Motion flip(Cell cell) {
    return new Motion(Kind.FLIP, List.of(cell), 0, USUAL_MILLIS);
  }

  /**
   * The old tile of the first cell travels through the others, which may be off the board, and
   * shrinks away as it arrives.
   */
  public static Motion exit(List<Cell> path) {
    return new Motion(Kind.EXIT, path, 0, USUAL_MILLIS * Math.max(1, path.size() - 1));
  }

  /** The new tile of a cell swells and settles again. Until it starts, that tile is on show. */
  public static Motion pulse(Cell cell) {
    return new Motion(Kind.PULSE, List.of(cell), 0, 2 * USUAL_MILLIS);
  }

  /** A line through the centres of these cells, which may be off the board, shows and fades. */
  public static Motion trace(List<Cell> path) {
    return new Motion(Kind.TRACE, path, 0, 2 * USUAL_MILLIS);
  }

  /** Starts so many milliseconds after the move. Until then, the tile waits as it was. */
  public Motion after(int millis) {
    return new Motion(kind, path, millis, duration);
  }

  /** Takes so many milliseconds, in place of 200 for each step. */
  public Motion lasting(int millis) {
    return new Motion(kind, path, delay, millis);
  }

  /** Returns what the motion does. */
  public Kind kind() {
    return kind;
  }

  /** Returns its cells, from first to last. */
  public List<Cell> path() {
    return path;
  }

  /** Returns when it starts, in milliseconds after the move. */
  public int delay() {
    return delay;
  }

  /** Returns how long it takes, in milliseconds. */
  public int duration() {
    return duration;
  }
}
