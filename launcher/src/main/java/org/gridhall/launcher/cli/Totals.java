package org.gridhall.launcher.cli;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.gridhall.core.Status;

/** The results of a series of games, added up for people to read. */
final class Totals {
  private final List<String> seats;
  private final List<String> levels;
  private final int[] wins;
  private final List<IntSummaryStatistics> scores;
  private int games;
  private int withoutWinner;
  private int stuck;
  private int unfinished;

  Totals(List<String> seats, List<String> levels) {
    this.seats = seats;
    this.levels = levels;
    this.wins = new int[seats.size()];
    this.scores = seats.stream().map(seat -> new IntSummaryStatistics()).toList();
  }

  void add(Status end) {
    games++;
    if (end.winner().isPresent()) {
      wins[end.winner().getAsInt()]++;
    } else if (end.isOver()) {
      withoutWinner++;
    } else if (end.isStuck()) {
      stuck++;
    } else {
      unfinished++;
    }
    for (int seat = 0; seat < end.scores().size(); seat++) {
      scores.get(seat).accept(end.scores().get(seat));
    }
  }

  int games() {
    return games;
  }

  String text() {
    StringBuilder text = new StringBuilder("Games: " + games);
    for (int seat = 0; seat < seats.size(); seat++) {
      text.append("\n%s (%s): won %s".formatted(seats.get(seat), levels.get(seat), wins[seat]));
      IntSummaryStatistics score = scores.get(seat);
      if (score.getCount() > 0) {
        text.append(
            String.format(
                Locale.ROOT,
                "; scored %d to %d, %.1f on average",
                score.getMin(),
                score.getMax(),
                score.getAverage()));
      }
    }
    return text
        + line(seats.size() == 1 ? "Lost" : "Drawn", withoutWinner)
        + line("Stuck", stuck)
        + line("Unfinished", unfinished);
  }

  private static String line(String label, int count) {
    return count == 0 ? "" : "\n" + label + ": " + count;
  }
}
