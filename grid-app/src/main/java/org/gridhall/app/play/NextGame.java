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

/** Deals the game that follows the current one: another deal, a rematch, a level or a lesson. */
record NextGame<S>(CurrentGame<S> current) {
  /** Goes on after a result: another deal, a rematch, or the next game of a match. */
  void again() {
    GameSession<S> session = current.session();
    Status result = current.table().status();
    if (session.lesson().isPresent() && !isTutorial()) {
      teach(session.lesson().get());
    } else if (session.lesson().isPresent()) {
      deal(Map.of(), session.seating());
    } else if (session.isDailyProblem() && !hasWonDaily()) {
      current.restart();
    } else {
      Map<String, String> options = nextLevel().orElseGet(this::options);
      Start<S> last = current.table().start();
      boolean repeats = repeatsOpening();
      // An undo during the deal must not take the result from the match.
      current
          .dealer()
          .deal(
              options,
              seed -> repeats ? last.withSeed(seed) : Start.deal(current.game(), options, seed),
              start ->
                  current.rematch(
                      new GameSession<>(
                          new Table<>(start), withSideNames(current.seating().next(result)))));
    }
  }

  /** Deals a game for the same seats, which begins any match anew. */
  void deal(Map<String, String> options) {
    deal(options, current.seating().anew());
  }

  /** Deals another game like this one. */
  void deal() {
    current.session().lesson().ifPresentOrElse(this::teach, () -> deal(options()));
  }

  /** Deals a game in which the computer plays at another level. */
  Seating dealAgainst(Level level) {
    Seating seating = current.seating().anew();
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
    current
        .dealer()
        .deal(
            Map.of(),
            seed -> Start.of(current.game(), lesson, seed),
            start ->
                current.replace(
                    new GameSession<>(new Table<>(start), current.seating()).asLesson(lesson)));
  }

  /**
   * Returns the options for another deal. A position that was read may have a size that cannot be
   * dealt.
   */
  Map<String, String> options() {
    Map<String, String> options = current.table().start().choices().texts();
    return Faults.get(
        () -> current.game().options().resolve(options).texts(), undealable -> Map.of());
  }

  /** Returns the options of the next level, once one that has another after it is solved. */
  Optional<Map<String, String>> nextLevel() {
    boolean solved =
        current.session().isSolo()
            && current.table().status().winner().isPresent()
            && !current.session().helps().contains(Help.IMPORTED);
    return Levels.of(current.game().options())
        .filter(levels -> solved)
        .flatMap(levels -> levels.after(options()));
  }

  Optional<Lesson<S>> nextLesson() {
    return current
        .session()
        .lesson()
        .flatMap(
            present ->
                current.game().lessons().stream()
                    .dropWhile(lesson -> !lesson.id().equals(present.id()))
                    .skip(1)
                    .findFirst());
  }

  /** Returns the key of what {@link #again} does. */
  String againKey() {
    GameSession<S> session = current.session();
    Status status = current.table().status();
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
    return current.seating().isMatch() && current.seating().matchWinner(status).isEmpty()
        ? "play.nextGame"
        : "play.rematch";
  }

  private void deal(Map<String, String> options, Seating seating) {
    current
        .dealer()
        .deal(options, start -> current.replace(new GameSession<>(new Table<>(start), seating)));
  }

  boolean isTutorial() {
    return current
        .session()
        .lesson()
        .filter(lesson -> lesson.id().equals(current.game().lessons().get(0).id()))
        .isPresent();
  }

  private boolean hasWonDaily() {
    return current.table().status().winner().stream()
        .anyMatch(current.seating().personSeats()::contains);
  }

  /** A start that was drawn may favour a side, so each player has it once from each. */
  private boolean repeatsOpening() {
    GameSession<S> session = current.session();
    int game = session.seating().isMatch() ? session.seating().round() : current.rematches() + 1;
    return session.seating().players().size() == 2
        && game % 2 == 1
        && session.daily().isEmpty()
        && !session.helps().contains(Help.IMPORTED)
        && current.game().notation().isPresent()
        && !current.table().hasSecrets();
  }

  /** Whoever was called after their side is called after the new one. */
  private Seating withSideNames(Seating rotated) {
    List<String> sides = current.game().about().seats();
    Seating named = rotated;
    for (int seat : rotated.personSeats()) {
      if (rotated.players().get(seat).name().equals(sides.get((seat + 1) % sides.size()))) {
        named = named.with(seat, Player.person(sides.get(seat)));
      }
    }
    return named;
  }
}
