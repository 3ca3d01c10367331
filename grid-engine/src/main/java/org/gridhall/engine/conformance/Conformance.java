package org.gridhall.engine.conformance;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Runs the checks on one game. They share its random games, which the first of them plays. */
public final class Conformance<S> {
  private final Game<S> game;
  private final Coverage coverage;
  private final Duration patience;
  private @Nullable List<Playout<S>> playouts;
  private @Nullable Failure fatal;

  /** Takes how long one deal, one move or one position's checks may take before they fail. */
  public Conformance(Game<S> game, Coverage coverage, Duration patience) {
    this.game = game;
    this.coverage = coverage;
    this.patience = patience;
  }

  /** Returns whether the game has the optional part that a check is about. */
  public boolean applies(Check check) {
    return switch (check) {
      case POSITION_TEXT, MOVE_TEXT -> game.notation().isPresent();
      case ADVICE -> overrides("advisor");
      case LESSONS -> overrides("lessons");
      case DAILY_PROBLEMS -> overrides("dailyProblem");
      case BUNDLE -> BundleCheck.applies(game);
      default -> true;
    };
  }

  /** Returns a violation of a check, with the fewest moves found that lead to it. */
  public synchronized Optional<Failure> run(Check check) {
    if (playouts == null && fatal == null) {
      fatal = watched(Check.RANDOM_PLAY).orElse(null);
    }
    if (fatal != null) {
      return Optional.of(fatal);
    }
    Optional<Failure> failure = watched(check);
    fatal = failure.filter(Failure::fatal).orElse(null);
    return failure;
  }

  private boolean overrides(String name) {
    return Stream.of(game.getClass().getMethods())
        .anyMatch(
            method -> method.getName().equals(name) && method.getDeclaringClass() != Game.class);
  }

  private Optional<Failure> watched(Check check) {
    try {
      return HangDetector.run(patience, () -> attempt(check));
    } catch (HangDetector.Hang hang) {
      String seconds =
          BigDecimal.valueOf(patience.toMillis(), 3).stripTrailingZeros().toPlainString();
      Text report =
          Violation.lines(
              heading(check),
              Text.of("check.hang", seconds),
              Violation.sourceOf(hang),
              describe(hang.location()));
      return Optional.of(new Failure(report, Optional.empty(), true));
    }
  }

  private Optional<Failure> attempt(Check check) {
    try {
      Violation.runAt(
          CheckLocation.of(() -> Text.of("check.note.game", game.getClass().getName())),
          () -> verify(check, playouts()));
      return Optional.empty();
    } catch (Violation first) {
      // Secrets show only between several games, and advice hangs on the clock.
      Violation violation =
          check == Check.SECRETS || check == Check.ADVICE
              ? first
              : Shrinker.shorten(first, game, playout -> verify(check, List.of(playout)));
      return Optional.of(
          new Failure(
              Violation.lines(heading(check), violation.report()),
              Optional.ofNullable(violation.getCause()),
              check == Check.RANDOM_PLAY));
    }
  }

  /** Showing the board calls the game again, perhaps just where it is stuck. */
  private Text describe(CheckLocation location) {
    try {
      return HangDetector.run(patience, location.text());
    } catch (HangDetector.Hang again) {
      MoveSequence sequence = location.sequence();
      return sequence == null
          ? Text.EMPTY
          : sequence.describe(Text.plain(sequence.moves().toString()));
    }
  }

  private static Text heading(Check check) {
    return Text.of("check.broken", check.contract());
  }

  private List<Playout<S>> playouts() {
    if (playouts == null) {
      playouts =
          coverage.allSettings(game.options()).stream()
              .flatMap(settings -> Playout.playAll(game, settings).stream())
              .toList();
    }
    return playouts;
  }

  private void verify(Check check, List<Playout<S>> played) {
    switch (check) {
      case RANDOM_PLAY -> {} // Playing them was the check.
      case SAME_SEED -> DeterminismCheck.sameSeed(played);
      case PURE_PLAY -> played.forEach(DeterminismCheck::purePlay);
      case STATUS -> played.forEach(RulesCheck::status);
      case MOVE_LIST -> played.forEach(RulesCheck::moveList);
      case POSITION_TEXT ->
          game.notation().ifPresent(own -> new NotationCheck<>(own).positions(played));
      case MOVE_TEXT -> game.notation().ifPresent(own -> new NotationCheck<>(own).moves(played));
      case GESTURES -> played.forEach(InputCheck::verify);
      case PAINTING -> new PaintingCheck<>(game).verify(played);
      case SHOWCASE -> ShowcaseCheck.verify(game);
      case SECRETS -> {
        SecretsCheck.verify(played);
        SecretMovesCheck.verify(played);
      }
      case ADVICE -> AdvisorCheck.verify(played.get(0));
      case LESSONS -> LessonCheck.verify(game);
      case DAILY_PROBLEMS -> DailyProblemCheck.verify(game);
      case BUNDLE -> BundleCheck.verify(game);
    }
  }
}
