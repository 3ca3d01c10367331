package org.gridhall.launcher.cli;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/** The results of a series of games, added up for people to read. */
final class AutoplayTotals {
  private final List<Text> seats;
  private final List<String> levels;
  private final int[] wins;
  private final List<IntSummaryStatistics> scores;
  private final List<IntSummaryStatistics> places;
  private int games;
  private int withoutWinner;
  private int stuck;
  private int unfinished;

  AutoplayTotals(List<Text> seats, List<String> levels) {
    this.seats = seats;
    this.levels = levels;
    this.places = seats.stream().map(seat -> new IntSummaryStatistics()).toList();
    this.wins = new int[seats.size()];
    this.scores = seats.stream().map(seat -> new IntSummaryStatistics()).toList();
  }

  void add(Status end) {
    games++;
    if (seats.size() > 2 && end.isOver()) {
      addBySeat(places, end.places(seats.size()));
    }
    addBySeat(scores, end.scores());
    if (end.winner().isPresent()) {
      wins[end.winner().getAsInt()]++;
    } else if (end.isOver()) {
      withoutWinner++;
    } else if (end.isStuck()) {
      stuck++;
    } else {
      unfinished++;
    }
  }

  private static void addBySeat(List<IntSummaryStatistics> totals, List<Integer> values) {
    for (int seat = 0; seat < values.size(); seat++) {
      totals.get(seat).accept(values.get(seat));
    }
  }

  int games() {
    return games;
  }

  String text() {
    List<Text> lines = new ArrayList<>();
    lines.add(Text.of("cli.totals.games", games));
    for (int seat = 0; seat < seats.size(); seat++) {
      IntSummaryStatistics place = places.get(seat);
      lines.add(
          place.getCount() == 0
              ? seatLine(seat)
              : Text.of("cli.totals.placedSeat", seatLine(seat), place.getAverage()));
    }
    if (withoutWinner > 0) {
      lines.add(
          seats.size() == 1
              ? Text.of("cli.totals.lost", withoutWinner)
              : Text.of("cli.totals.drawn", withoutWinner));
    }
    if (stuck > 0) {
      lines.add(Text.of("cli.totals.stuck", stuck));
    }
    if (unfinished > 0) {
      lines.add(Text.of("cli.totals.unfinished", unfinished));
    }
    return Text.joined("\n", lines).words();
  }

  private Text seatLine(int seat) {
    IntSummaryStatistics score = scores.get(seat);
    return score.getCount() == 0
        ? Text.of("cli.totals.seat", seats.get(seat), levels.get(seat), wins[seat])
        : Text.of(
            "cli.totals.scoredSeat",
            seats.get(seat),
            levels.get(seat),
            wins[seat],
            score.getMin(),
            score.getMax(),
            score.getAverage());
  }
}
