package org.gridhall.chomp;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;

/** A position with a win to find for each day. After the last, the list begins again. */
final class DailyProblems {
  static final long FIRST_DAY = LocalDate.of(2026, 12, 1).toEpochDay();

  private static final List<String> POSITIONS = read();

  private DailyProblems() {}

  static String of(long day) {
    return POSITIONS.get(Math.floorMod(day % POSITIONS.size() - FIRST_DAY, POSITIONS.size()));
  }

  private static List<String> read() {
    try (InputStream file = Objects.requireNonNull(Chomp.class.getResourceAsStream("daily.txt"))) {
      return new String(file.readAllBytes(), StandardCharsets.US_ASCII).lines().toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
