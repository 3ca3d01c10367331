package org.gridhall.app.menu;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;

/** What a setup form says: the options as texts, and who sits at each of the game's sides. */
public record Setup(Map<String, String> options, Seating seating, List<String> sides) {
  /** Returns the seat of whoever has filled in the form. */
  public int hostSeat() {
    return seating.personSeats().stream().findFirst().orElse(0);
  }

  /** Returns the name that they have given; empty if none. */
  public String hostName() {
    Player host = seating.players().get(hostSeat());
    return host.isComputer() || host.name().equals(SeatsForm.unnamed(sides, hostSeat()))
        ? ""
        : host.name();
  }

  /**
   * Returns the seating for a room: people other than the host are friends yet to come, and there
   * is at least one.
   */
  public Seating forFriends() {
    Set<Integer> people = new TreeSet<>(seating.personSeats());
    people.add(hostSeat());
    for (int seat = 0; seat < sides.size() && people.size() < 2; seat++) {
      people.add(seat);
    }
    Seating invited = seating;
    for (int seat : people) {
      invited =
          invited.with(
              seat,
              Player.person(
                  seat == hostSeat() && !hostName().isEmpty() ? hostName() : sides.get(seat)));
    }
    return invited;
  }
}
