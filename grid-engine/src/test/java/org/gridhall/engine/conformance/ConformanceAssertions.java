package org.gridhall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Game;

/** Assertions on what the checks say of a game. */
final class ConformanceAssertions {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private ConformanceAssertions() {}

  static Optional<Failure> run(Check check, Game<?> game, Coverage coverage) {
    return new Conformance<>(game, coverage, PATIENCE).run(check);
  }

  static void assertSound(Game<?> game, Coverage coverage) {
    Conformance<?> conformance = new Conformance<>(game, coverage, PATIENCE);
    assertThat(Stream.of(Check.values()).flatMap(check -> conformance.run(check).stream()))
        .isEmpty();
  }

  static Failure assertBreaks(Check check, String words, Game<?> game) {
    Optional<Failure> failure = run(check, game, new Coverage());
    assertThat(failure).isPresent();
    assertThat(failure.get().report().words()).contains(check.contract().words(), words);
    return failure.get();
  }
}
