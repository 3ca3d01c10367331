package org.gridhall.app.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gridhall.core.About;
import org.gridhall.core.Status;
import org.gridhall.engine.table.TimeControl;

/**
 * Who sits where in one game, and the match that it is part of.
 *
 * @param target the total that wins the match; 0 for a single game
 * @param banked what each seat's player had banked before this game
 * @param round the number of this game in its match, from 1
 */
public record Seating(
    List<Player> players, int target, List<Integer> banked, int round, TimeControl clock) {
  public static Seating of(List<Player> players) {
    return match(players, 0);
  }

  public static Seating match(List<Player> players, int target) {
    return new Seating(
        List.copyOf(players), target, Collections.nCopies(players.size(), 0), 1, TimeControl.NONE);
  }

  /** Seats a person everywhere, each called after their seat. */
  public static Seating people(About about) {
    return of(about.seats().stream().map(Player::person).toList());
  }

  public boolean isMatch() {
    return target > 0;
  }

  /** Returns the seats in which people sit. */
  public List<Integer> personSeats() {
    return IntStream.range(0, players.size())
        .filter(seat -> !players.get(seat).isComputer())
        .boxed()
        .toList();
  }

  /** Returns what a seat's player has banked, counting this game once it is won. */
  public int total(int seat, Status status) {
    return banked.get(seat)
        + (status.winner().equals(OptionalInt.of(seat)) ? status.matchPoints() : 0);
  }

  public OptionalInt matchWinner(Status status) {
    return IntStream.range(0, players.size())
        .filter(seat -> isMatch() && total(seat, status) >= target)
        .findFirst();
  }

  /**
   * Returns the seating of the next game: each player moves up a seat, and a match goes on or
   * begins anew.
   */
  public Seating next(Status status) {
    if (players.size() == 1) {
      return this;
    }
    List<Player> rotated = new ArrayList<>(players);
    Collections.rotate(rotated, -1);
    if (!isMatch() || matchWinner(status).isPresent()) {
      return match(rotated, target).withClock(clock);
    }
    List<Integer> totals =
        IntStream.rangeClosed(1, players.size())
            .mapToObj(seat -> total(seat % players.size(), status))
            .toList();
    return new Seating(List.copyOf(rotated), target, totals, round + 1, clock);
  }

  public Seating with(int seat, Player player) {
    List<Player> changed = new ArrayList<>(players);
    changed.set(seat, player);
    return new Seating(List.copyOf(changed), target, banked, round, clock);
  }

  public Seating withClock(TimeControl other) {
    return new Seating(players, target, banked, round, other);
  }

  /** Returns the same seats at the start of a match. */
  public Seating anew() {
    return match(players, target).withClock(clock);
  }
}
