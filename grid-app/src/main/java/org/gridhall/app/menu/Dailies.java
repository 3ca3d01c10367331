package org.gridhall.app.menu;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Results;
import org.gridhall.app.view.Choice;
import org.gridhall.core.Game;
import org.gridhall.engine.share.Daily;
import org.gridhall.engine.text.Text;

/** Works out the ticks and the streak from the results. A day that is caught up counts too. */
public final class Dailies {
  /** So many days are on offer, today included. */
  public static final int DAYS = 60;

  private Dailies() {}

  static DailiesView view(List<Game<?>> all, Profile profile, LocalDate today, int count) {
    List<Game<?>> games = all.stream().filter(Daily::exists).toList();
    List<Set<LocalDate>> solved =
        games.stream().map(game -> solvedDays(game, profile.results(game).join())).toList();
    Predicate<LocalDate> hasTick = day -> solved.stream().anyMatch(days -> days.contains(day));
    // A streak lasts until a whole day is missed.
    long streak =
        Stream.iterate(
                hasTick.test(today) ? today : today.minusDays(1), hasTick, day -> day.minusDays(1))
            .count();
    List<Choice> names =
        games.stream().map(game -> new Choice(game.about().id(), Text.name(game))).toList();
    return new DailiesView(
        names,
        Stream.iterate(today, day -> day.minusDays(1))
            .limit(count)
            .map(day -> day(day, today, names, solved))
            .toList(),
        streak == 0 ? Text.EMPTY : Text.of("menu.streak", streak));
  }

  private static DailiesView.Day day(
      LocalDate day, LocalDate today, List<Choice> games, List<Set<LocalDate>> solved) {
    Text label = day.equals(today) ? Text.of("menu.today") : ResultTexts.day("history.day", day);
    return new DailiesView.Day(
        day.toString(),
        label,
        IntStream.range(0, games.size())
            .mapToObj(
                index -> {
                  boolean done = solved.get(index).contains(day);
                  return new DailiesView.Entry(
                      done,
                      Text.of(
                          done ? "menu.dailySolved" : "menu.dailyOpen",
                          games.get(index).label(),
                          label));
                })
            .toList());
  }

  /** A game that is played for its score alone is done at its end. */
  private static Set<LocalDate> solvedDays(Game<?> game, Results results) {
    boolean raced = game.timing(game.options().resolve(Map.of())).limit().isPresent();
    return results.all().stream()
        .filter(result -> result.isWin() || (result.score().isPresent() && !raced))
        .flatMap(result -> Stream.ofNullable(result.daily()))
        .collect(Collectors.toSet());
  }
}
