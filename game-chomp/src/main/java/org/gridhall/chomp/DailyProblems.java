package org.gridhall.chomp;

import java.time.LocalDate;
import java.util.List;
import org.gridhall.core.TextResource;

/** A position with a win to find for each day. After the last, the list begins again. */
final class DailyProblems {
  static final long FIRST_DAY = LocalDate.of(2026, 12, 1).toEpochDay();

  private static final List<String> POSITIONS =
      TextResource.read(Chomp.class, "daily.txt").lines().toList();

  private DailyProblems() {}

  static String of(long day) {
    return POSITIONS.get(Math.floorMod(day % POSITIONS.size() - FIRST_DAY, POSITIONS.size()));
  }
}
