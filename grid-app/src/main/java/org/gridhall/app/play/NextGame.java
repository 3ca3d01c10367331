package org.gridhall.app.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.menu.Levels;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.core.Lesson;
import org.gridhall.core.Level;
import org.gridhall.core.Status;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/** The ways from a series' present game to its next. */
record NextGame<S>(Series<S> series) {
  /** Goes on after a result: another deal, a rematch, or the next game of a match. */
  void again() {
    GameSession<S> session = series.session();
    Status result = series.table().status();
    if (session.lesson().isPresent() && !isTutorial()) {
      teach(session.lesson().get());
    } else if (session.lesson().isPresent()) {
      deal(Map.of(), session.seating());
    } else if (session.isDailyProblem() && !hasWonDaily()) {
      series.restart();
    } else {
      Map<String, String> options = nextLevel().orElseGet(this::options);
      Start<S> last = series.table().start();
      boolean repeats = repeatsOpening();
      // An undo during the deal must not take the result from the match.
      series
          .dealer()
          .deal(
              options,
              seed -> repeats ? last.withSeed(seed) : Start.deal(series.game(), options, seed),
              start ->
                  series.rematch(
                      new GameSession<>(
                          new Table<>(start), withSideNames(series.seating().next(result)))));
    }
  }

  /** Deals a game for the same seats, which begins any match anew. */
  void deal(Map<String, String> options) {
    deal(options, series.seating().anew());
  }

  /** Deals another game like this one. */
  void deal() {
    series.session().lesson().ifPresentOrElse(this::teach, () -> deal(options()));
  }

  /** Deals a game in which the computer plays at another level. */
  Seating dealAgainst(Level level) {
    Seating seating = series.seating().anew();
    for (int seat = 0; seat < seating.players().size(); seat++) {
      seating =
          seating.players().get(seat).isComputer()
              ? seating.with(seat, Player.computer(level))
              : seating;
    }
    deal(options(), seating);
    return seating;
  }

  void teach(Lesson<S> lesson) {
    series
        .dealer()
        .deal(
            Map.of(),
            seed -> Start.of(series.game(), lesson, seed),
            start ->
                series.replace(
                    new GameSession<>(new Table<>(start), series.seating()).asLesson(lesson),
                    series.seats().holders()));
  }

  /**
   * Returns the options for another deal. A position that was read may have a size that cannot be
   * dealt.
   */
  Map<String, String> options() {
    Map<String, String> options = series.table().start().choices().texts();
    return Faults.get(
        () -> series.game().options().resolve(options).texts(), undealable -> Map.of());
  }

  /** Returns the options of the next level, once one that has another after it is solved. */
  Optional<Map<String, String>> nextLevel() {
    boolean solved =
        series.session().isSolo()
            && series.table().status().winner().isPresent()
            && !series.session().helps().contains(Help.IMPORTED);
    return Levels.of(series.game().options())
        .filter(levels -> solved)
        .flatMap(levels -> levels.after(options()));
  }

  Optional<Lesson<S>> nextLesson() {
    return series
        .session()
        .lesson()
        .flatMap(
            present ->
                series.game().lessons().stream()
                    .dropWhile(lesson -> !lesson.id().equals(present.id()))
                    .skip(1)
                    .findFirst());
  }

  /** Returns the key of what {@link #again} does. */
  String againKey() {
    GameSession<S> session = series.session();
    Status status = series.table().status();
    if (session.lesson().isPresent()) {
      return isTutorial() ? "play.firstGame" : "play.practiseAgain";
    }
    if (session.isDailyProblem()) {
      return hasWonDaily() ? "play.wholeGame" : "play.tryAgain";
    }
    if (session.isSolo()) {
      return nextLevel().isPresent()
          ? "play.nextLevel"
          : status.isStuck() ? "play.newDeal" : "play.again";
    }
    return series.seating().isMatch() && series.seating().matchWinner(status).isEmpty()
        ? "play.nextGame"
        : "play.rematch";
  }

  private void deal(Map<String, String> options, Seating seating) {
    series
        .dealer()
        .deal(
            options,
            start ->
                series.replace(
                    new GameSession<>(new Table<>(start), seating), series.seats().holders()));
  }

  boolean isTutorial() {
    return series
        .session()
        .lesson()
        .filter(lesson -> lesson.id().equals(series.game().lessons().get(0).id()))
        .isPresent();
  }

  private boolean hasWonDaily() {
    return series.table().status().winner().stream()
        .anyMatch(series.seating().personSeats()::contains);
  }

  /** A start that was drawn may favour a side, so each player has it once from each. */
  private boolean repeatsOpening() {
    GameSession<S> session = series.session();
    int game = session.seating().isMatch() ? session.seating().round() : series.rematches() + 1;
    return session.seating().players().size() == 2
        && game % 2 == 1
        && session.daily().isEmpty()
        && !session.helps().contains(Help.IMPORTED)
        && series.game().notation().isPresent()
        && !series.table().hasSecrets();
  }

  /** Whoever was called after their side is called after the new one. */
  private Seating withSideNames(Seating rotated) {
    List<String> sides = series.game().about().seats();
    Seating named = rotated;
    for (int seat : rotated.personSeats()) {
      if (rotated.players().get(seat).name().equals(sides.get((seat + 1) % sides.size()))) {
        named = named.with(seat, Player.person(sides.get(seat)));
      }
    }
    return named;
  }
}
