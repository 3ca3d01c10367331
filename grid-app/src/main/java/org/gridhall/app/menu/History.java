package org.gridhall.app.menu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Results;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.Help;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.view.Choice;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.Row;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.table.OptionSummary;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Sums up one game's past: totals, rankings, a chart, every game played, and the studies. */
record History(Game<?> game, Results finished, List<ListedGame> unfinished) {
  private static final int MOST_POINTS = 120;

  HistoryView view(List<Game<?>> games, String wanted) {
    List<ListedGame> newestFirst =
        Stream.concat(finished.all().stream(), unfinished.stream())
            .sorted(Comparator.comparing(ListedGame::date).reversed())
            .toList();
    List<Map<String, String>> sets =
        newestFirst.stream().map(ListedGame::options).distinct().toList();
    Map<String, String> chosen =
        sets.stream()
            .filter(set -> value(set).equals(wanted))
            .findAny()
            .orElse(sets.isEmpty() ? Map.of() : sets.get(0));
    Results results = finished.withOptions(chosen);
    About about = game.about();
    Text name = Text.label(game, about.name());
    return new HistoryView(
        about.id(),
        name,
        games.stream().map(other -> new Choice(other.about().id(), Text.name(other))).toList(),
        sets.stream().allMatch(Map::isEmpty)
            ? List.of()
            : sets.stream().map(set -> new Choice(value(set), label(set))).toList(),
        value(chosen),
        sets.isEmpty() ? Text.of("history.empty", name) : Text.EMPTY,
        sets.isEmpty() ? List.of() : totals(finished.withAbandoned(unfinished).withOptions(chosen)),
        rankings(results).filter(ranking -> !ranking.rows().isEmpty()).toList(),
        charts(results.where(result -> result.ownSeat().isPresent()).all()),
        newestFirst.stream()
            .filter(result -> result.options().equals(chosen))
            .map(this::entry)
            .toList());
  }

  private HistoryView.Entry entry(ListedGame result) {
    return new HistoryView.Entry(
        new GameRef(game.about().id(), result.isRecorded() ? result.key() : result.id()),
        ResultTexts.line(game, result),
        Text.of(
            result.isRecorded()
                ? "history.review"
                : result.state() == SaveState.STUDIED ? "history.open" : "history.continue"),
        result.isRecorded());
  }

  private static String value(Map<String, String> options) {
    return new TreeMap<>(options)
        .entrySet().stream().map(Object::toString).collect(Collectors.joining(","));
  }

  /** Returns the options in words; as they are stored, if the game no longer accepts them. */
  private Text label(Map<String, String> options) {
    Text summary =
        Faults.get(
            () -> OptionSummary.of(game, game.options().resolve(options)),
            refused -> Text.plain(value(options)));
    return summary.isEmpty() ? Text.name(game) : summary;
  }

  private List<Row> totals(Results results) {
    OptionalDouble rate = results.winRate();
    List<Row> rows =
        new ArrayList<>(
            List.of(
                new Row(Text.of("history.played"), number(results.all().size())),
                new Row(
                    Text.of("history.won"),
                    rate.isPresent()
                        ? Text.of("history.percent", rate.getAsDouble())
                        : Text.of("history.none")),
                new Row(Text.of("history.streak"), number(results.currentStreak())),
                new Row(Text.of("history.longestStreak"), number(results.longestStreak()))));
    List<ListedGame> counted = counted(results.all());
    if (!counted.isEmpty()) {
      rows.add(
          new Row(
              Text.of("history.meanEfficiency"),
              Text.of(
                  "history.percent",
                  counted.stream()
                      .mapToDouble(win -> clicks(win).efficiency())
                      .average()
                      .orElseThrow())));
      rows.add(
          new Row(
              Text.of("history.bestRate", Text.label(game, clicks(counted.get(0)).label())),
              Text.of(
                  "play.decimal",
                  counted.stream()
                      .mapToDouble(win -> clicks(win).rate(win.time()))
                      .max()
                      .orElseThrow())));
    }
    return rows;
  }

  /** Returns the wins whose clicks were counted. The solver's clicks would flatter a player. */
  private static List<ListedGame> counted(List<ListedGame> games) {
    return games.stream()
        .filter(result -> result.clicks().isPresent() && !result.helps().contains(Help.HINT))
        .toList();
  }

  private static SavedGame.Clicks clicks(ListedGame win) {
    return win.clicks().orElseThrow();
  }

  private List<HistoryView.Chart> charts(List<ListedGame> own) {
    List<ListedGame> counted = counted(own);
    Stream<HistoryView.@Nullable Chart> ofClicks =
        counted.isEmpty()
            ? Stream.of()
            : Stream.of(
                chart(
                    Text.of("play.rate", Text.label(game, clicks(counted.get(0)).label())),
                    counted,
                    counted.stream().map(win -> clicks(win).rate(win.time())).toList()),
                chart(
                    Text.of("history.axisEfficiency"),
                    counted,
                    counted.stream().map(win -> 100 * clicks(win).efficiency()).toList()),
                chart(
                    Text.of("play.clicks"),
                    counted,
                    counted.stream().map(win -> (double) clicks(win).made()).toList()));
    return Stream.concat(Stream.ofNullable(chart(own)), ofClicks.flatMap(Stream::ofNullable))
        .toList();
  }

  private Stream<HistoryView.Ranking> rankings(Results results) {
    return game.about().seats().size() == 1
        ? Stream.of(
            topTen("history.topTen", results.topTen(false)),
            topTen("history.topTenWithHelp", results.topTen(true)))
        : Stream.of(
            byLevel("history.byLevel", results.where(ListedGame::isRanked)),
            byLevel("history.byLevelWithHelp", results.where(ListedGame::isAssisted)));
  }

  private HistoryView.Ranking topTen(String title, List<ListedGame> best) {
    return new HistoryView.Ranking(
        Text.of(title),
        List.of(),
        IntStream.range(0, best.size())
            .mapToObj(
                index -> {
                  ListedGame result = best.get(index);
                  return List.of(
                      Text.of("history.place", index + 1),
                      ResultTexts.value(result),
                      ResultTexts.names(game, result),
                      ResultTexts.date(result),
                      ResultTexts.helps(result));
                })
            .toList());
  }

  private static HistoryView.Ranking byLevel(String title, Results results) {
    List<List<Text>> rows = new ArrayList<>();
    for (Level level : Level.values()) {
      Results against =
          results.where(
              result -> result.level().equals(Optional.of(level)) && result.ownSeat().isPresent());
      if (!against.all().isEmpty()) {
        rows.add(
            List.of(
                ResultTexts.computer(level),
                number(against.wins()),
                number(against.draws()),
                number(against.losses())));
      }
    }
    return new HistoryView.Ranking(
        Text.of(title),
        List.of(
            Text.EMPTY, Text.of("history.won"), Text.of("history.drawn"), Text.of("history.lost")),
        List.copyOf(rows));
  }

  /** Charts the score, the winning time, or against opponents the share of wins so far. */
  private static HistoryView.@Nullable Chart chart(List<ListedGame> own) {
    if (own.stream().anyMatch(result -> result.players().size() > 1)) {
      List<Double> rates = new ArrayList<>();
      int wins = 0;
      for (ListedGame result : own) {
        wins += result.isWin() ? 1 : 0;
        rates.add(100.0 * wins / (rates.size() + 1));
      }
      return chart(Text.of("history.axisRate"), own, rates);
    }
    if (own.stream().anyMatch(result -> result.score().isPresent())) {
      return chart(
          Text.of("play.score"),
          own,
          own.stream().map(result -> (double) result.score().orElse(0)).toList());
    }
    List<ListedGame> wins = own.stream().filter(ListedGame::isWin).toList();
    if (wins.stream().anyMatch(ListedGame::byMoves)) {
      return chart(
          Text.of("play.moves"), wins, wins.stream().map(win -> (double) win.moves()).toList());
    }
    return chart(
        Text.of("history.axisSeconds"),
        wins,
        wins.stream().map(win -> (double) win.time().toMillis() / 1000).toList());
  }

  /** A long history is drawn as the means of equal runs of games. */
  private static HistoryView.@Nullable Chart chart(
      Text axis, List<ListedGame> games, List<Double> values) {
    if (values.size() < 2) {
      return null;
    }
    int run = (values.size() + MOST_POINTS - 1) / MOST_POINTS;
    List<Integer> starts =
        IntStream.iterate(0, from -> from < values.size(), from -> from + run).boxed().toList();
    return new HistoryView.Chart(
        Text.of("history.chart"),
        axis,
        starts.stream()
            .map(
                from ->
                    values.subList(from, Math.min(values.size(), from + run)).stream()
                        .mapToDouble(value -> value)
                        .average()
                        .orElse(0))
            .toList(),
        starts.stream().map(from -> ResultTexts.date(games.get(from))).toList());
  }

  private static Text number(int count) {
    return Text.of("play.number", count);
  }
}
