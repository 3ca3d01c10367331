package org.gridhall.core;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a game stands: whose turn it is, or how it ended. Immutable: each refinement returns a
 * changed copy, as in {@code Status.won(0).because("White has no move").withScores(40, 24)}.
 */
public final class Status {
  private static final int NOBODY = -1;

  private final int toMove;
  private final int winner;
  private boolean stuck;
  private Phrase reason = Phrases.EMPTY;
  private List<Integer> scores = List.of();
  private List<Figure> figures = List.of();
  private List<Integer> places = List.of();
  private int matchPoints = 1;

  private Status(int toMove, int winner) {
    this.toMove = toMove;
    this.winner = winner;
  }

  /** The game goes on, and this seat has at least one legal move. A solo player is seat 0. */
  public static Status turn(int seat) {
    return new Status(checked(seat), NOBODY);
  }

  /** A solo game has no move left but is not lost: the player may undo, and the clock waits. */
  public static Status stuck() {
    Status status = turn(0);
    status.stuck = true;
    return status;
  }

  /** This seat has won. */
  public static Status won(int seat) {
    return new Status(NOBODY, checked(seat));
  }

  /**
   * The game has ended with the seats in the order of their merits, such as their scores: the
   * highest is first, and equals share a place. A seat that is first alone has won.
   *
   * @param merits a number for each of two seats or more
   */
  public static Status ranked(int... merits) {
    if (merits.length < 2 || merits.length > About.MAX_SEATS) {
      throw new IllegalArgumentException(
          "A ranking is of 2 to " + About.MAX_SEATS + " seats, not " + merits.length);
    }
    List<Integer> places =
        Arrays.stream(merits)
            .mapToObj(own -> 1 + (int) Arrays.stream(merits).filter(other -> other > own).count())
            .toList();
    int first = places.indexOf(1);
    Status status = new Status(NOBODY, first == places.lastIndexOf(1) ? first : NOBODY);
    status.places = places;
    return status;
  }

  /** A game for two or more has ended level. */
  public static Status drawn() {
    return new Status(NOBODY, NOBODY);
  }

  /** A solo game has ended without a win. */
  public static Status lost() {
    return new Status(NOBODY, NOBODY);
  }

  /** Adds a short sentence for the player: why the game ended, or what to know about this turn. */
  public Status because(String sentence) {
    return because(Phrase.plain(sentence));
  }

  /** The same, in the player's language. */
  public Status because(Phrase sentence) {
    Status copy = copy();
    copy.reason = sentence;
    return copy;
  }

  /** Adds a score for each seat. A solo game with a score is ranked by it, any other by time. */
  public Status withScores(int... perSeat) {
    Status copy = copy();
    Integer[] boxed = new Integer[perSeat.length]; // No stream: every move of a replay comes here.
    Arrays.setAll(boxed, seat -> perSeat[seat]);
    copy.scores = List.of(boxed);
    return copy;
  }

  /** Adds a figure to show beside the board. */
  public Status withFigure(Figure figure) {
    Status copy = copy();
    copy.figures = Stream.concat(figures.stream(), Stream.of(figure)).toList();
    return copy;
  }

  /** Sets what the winner banks in a match, in place of one point. */
  public Status withMatchPoints(int points) {
    Status copy = copy();
    copy.matchPoints = points;
    return copy;
  }

  /** Returns whether the game has ended. */
  public boolean isOver() {
    return toMove == NOBODY;
  }

  /** Returns whether a solo game is at a dead end. */
  public boolean isStuck() {
    return stuck;
  }

  /** Returns the seat to move; empty once the game is over. */
  public OptionalInt toMove() {
    return isOver() ? OptionalInt.empty() : OptionalInt.of(toMove);
  }

  /** Returns the seat that won; empty during play, after a shared first place or a solo loss. */
  public OptionalInt winner() {
    return winner == NOBODY ? OptionalInt.empty() : OptionalInt.of(winner);
  }

  /**
   * Returns each seat's place from 1, in a game of so many seats; nothing during play. Unless the
   * game {@link #ranked} them, all but a winner are second, and without one all are first.
   */
  public List<Integer> places(int seats) {
    if (!isOver() || !places.isEmpty()) {
      return places;
    }
    return IntStream.range(0, seats)
        .mapToObj(seat -> winner == NOBODY || seat == winner ? 1 : 2)
        .toList();
  }

  /** Returns the sentence for the player, which may be empty. */
  public String reason() {
    return reason.in(Locale.ENGLISH);
  }

  /** Returns that in any language. */
  public Phrase reasonPhrase() {
    return reason;
  }

  /** Returns each seat's score, or nothing for a game without scores. */
  public List<Integer> scores() {
    return scores;
  }

  /** Returns the game's own figures, in the order that they were added. */
  public List<Figure> figures() {
    return figures;
  }

  /** Returns what the winner banks in a match. */
  public int matchPoints() {
    return matchPoints;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Status that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  @Override
  public String toString() {
    String end = winner == NOBODY ? "over with no winner" : "won by seat " + winner;
    String play = stuck ? "stuck" : "seat " + toMove + " to move";
    return (isOver() ? end : play)
        + (places.isEmpty() ? "" : " in places " + places)
        + (scores.isEmpty() ? "" : " " + scores)
        + (reason().isEmpty() ? "" : ": " + reason);
  }

  private List<Object> parts() {
    return List.of(toMove, winner, stuck, reason, scores, figures, places, matchPoints);
  }

  private Status copy() {
    Status copy = new Status(toMove, winner);
    copy.stuck = stuck;
    copy.reason = reason;
    copy.scores = scores;
    copy.figures = figures;
    copy.places = places;
    copy.matchPoints = matchPoints;
    return copy;
  }

  private static int checked(int seat) {
    if (seat < 0 || seat >= About.MAX_SEATS) {
      throw new IllegalArgumentException(
          "A seat is 0 to " + (About.MAX_SEATS - 1) + ", not " + seat);
    }
    return seat;
  }
}
