package org.gridhall.app.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridhall.app.session.Seating;

/** Who holds each seat, and whether they are connected. */
final class SeatHolders {
  private static final String NOBODY = "";

  private final List<String> holders;
  private final List<String> connections = new ArrayList<>();
  private final Set<String> unseated = new HashSet<>();

  SeatHolders(List<String> holders) {
    this.holders = new ArrayList<>(holders);
  }

  /** Returns for each seat the key of the visitor who holds it, as {@link PlayState} has them. */
  List<String> keys() {
    return List.copyOf(holders);
  }

  List<Integer> heldBy(String key) {
    return IntStream.range(0, holders.size())
        .filter(seat -> isHeld(seat) && holders.get(seat).equals(key))
        .boxed()
        .toList();
  }

  boolean isHeld(int seat) {
    return !holders.get(seat).equals(NOBODY);
  }

  boolean isConnected(int seat) {
    return isHeld(seat) && connections.contains(holders.get(seat));
  }

  int spectators() {
    return (int) connections.stream().filter(key -> !holders.contains(key)).count();
  }

  /** Returns the seat that a visitor could take. Whoever was made to give one up gets no other. */
  Optional<Integer> freeFor(String key, Seating seating) {
    return holders.contains(key) || unseated.contains(key)
        ? Optional.empty()
        : seating.personSeats().stream().filter(seat -> !isHeld(seat)).findFirst();
  }

  void give(int seat, String key) {
    holders.set(seat, key);
  }

  void free(int seat) {
    unseated.add(holders.set(seat, NOBODY));
  }

  /** Returns the holders with everyone moved up a seat, as {@link Seating#next} does. */
  List<String> rotated() {
    List<String> next = new ArrayList<>(holders);
    Collections.rotate(next, -1);
    return next;
  }

  void reset(List<String> others) {
    holders.clear();
    holders.addAll(others);
  }

  void connect(String key) {
    connections.add(key);
  }

  void disconnect(String key) {
    connections.remove(key);
  }
}
