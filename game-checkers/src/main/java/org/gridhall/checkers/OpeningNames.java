package org.gridhall.checkers;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The traditional names of openings, found by position, so that the order of moves is free. Most
 * are as listed by Start Checkers (startcheckers.com/11-15-openings) and the American Checker
 * Federation (acfcheckers.com/crossold.html); the rest are in common use.
 */
final class OpeningNames {
  private static final Map<Position, String> NAMES = new HashMap<>();

  static {
    add("Edinburgh", "9-13");
    add("Double Corner", "9-14");
    add("Denny", "10-14");
    add("Kelso", "10-15");
    add("Old Faithful", "11-15");
    add("Bristol", "11-16");
    add("Dundee", "12-16");
    add("Edinburgh Single", "9-13 22-18 11-15");
    add("Double Cross", "9-14 23-18 14x23");
    add("White Doctor", "10-14 22-18 12-16");
    add("Nemesis", "10-14 24-19 6-10");
    add("Octopus", "10-15 21-17 7-10");
    add("Skullcracker", "10-15 22-17 15-19");
    add("Kelso Cross", "10-15 23-18");
    add("Switcher", "11-15 21-17");
    add("Maid of the Mill", "11-15 22-17 8-11 17-13 15-18");
    add("Douglas", "11-15 22-17 8-11 17-13 4-8 25-22");
    add("Boston", "11-15 22-17 9-13 17-14");
    add("Dyke", "11-15 22-17 15-19");
    add("Single Corner", "11-15 22-18");
    add("Cross", "11-15 23-18");
    add("Waterloo", "11-15 23-18 8-11 18-14");
    add("Alma", "11-15 23-19 8-11 22-17 3-8");
    add("Old Fourteenth", "11-15 23-19 8-11 22-17 4-8");
    add("Laird and Lady", "11-15 23-19 8-11 22-17 9-13");
    add("Glasgow", "11-15 23-19 8-11 22-17 11-16");
    add("Centre", "11-15 23-19 8-11 22-17 15-18");
    add("Nailor", "11-15 23-19 8-11 26-23");
    add("Will o' the Wisp", "11-15 23-19 9-13");
    add("Fife", "11-15 23-19 9-14 22-17 5-9");
    add("Souter", "11-15 23-19 9-14 22-17 6-9");
    add("Whilter", "11-15 23-19 9-14 22-17 7-11");
    add("Defiance", "11-15 23-19 9-14 27-23");
    add("Second Double Corner", "11-15 24-19");
    add("Ayrshire Lassie", "11-15 24-20");
    add("Bristol Cross", "11-16 23-18");
    add("Paisley", "11-16 24-19");
  }

  private OpeningNames() {}

  static Optional<String> of(Position position) {
    return Optional.ofNullable(NAMES.get(position));
  }

  /** A man's move leaves a position with no past, so equal boards are equal positions. */
  private static void add(String name, String moves) {
    NAMES.put(CheckersNotation.afterOpening(moves), name);
  }
}
