package org.gridhall.engine.conformance;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;

/** Checks that a game has a problem for every day or for none, and that each can be played. */
final class DailyProblemCheck {
  /** The days about day 0, where a remainder turns negative, and two that are far from it. */
  private static final List<Long> DAYS =
      LongStream.concat(LongStream.rangeClosed(-7, 7), LongStream.of(-1_000_000, 1_000_000))
          .boxed()
          .toList();

  private DailyProblemCheck() {}

  static void verify(Game<?> game) {
    boolean hasProblems = game.dailyProblem(0).isPresent();
    for (long day : DAYS) {
      CheckLocation location =
          CheckLocation.of(() -> Text.of("check.note.day", String.valueOf(day)));
      Violation.runAt(
          location,
          () -> {
            Optional<String> problem = game.dailyProblem(day);
            Violation.require(problem.isPresent() == hasProblems, "check.someDays");
            Violation.require(problem.equals(game.dailyProblem(day)), "check.otherProblem");
            problem.ifPresent(
                text ->
                    Violation.runAt(
                        location.noting("check.note.start", text),
                        () -> requirePlayable(game, text)));
          });
    }
  }

  private static <S> void requirePlayable(Game<S> game, String position) {
    StartSettings settings = StartSettings.of(position);
    S state = settings.unlessRefused(() -> settings.start(game, 0)).orElseThrow().state();
    Violation.require(!game.rules().moves(state).isEmpty(), "check.problemOver");
  }
}
