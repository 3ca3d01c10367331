package org.gridhall.engine.conformance;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One way to begin.
 *
 * @param position the text to start from, in place of a deal
 * @param required whether it is a violation for the game to refuse it
 * @param games how many seeds to try at most
 */
record StartSettings(
    Map<String, String> options, @Nullable String position, boolean required, int games) {
  private static final int SEED_SHIFT = 16;

  /** Returns the one start from a position that the game itself names. */
  static StartSettings of(String position) {
    return new StartSettings(Map.of(), position, true, 1);
  }

  /** Returns a seed that is too large to turn up in a state by accident. */
  static long seed(int number) {
    return Dice.seeded(number).nextLong() >>> SEED_SHIFT;
  }

  <S> Start<S> start(Game<S> game, long seed) {
    return position == null
        ? Start.deal(game, options, seed)
        : Start.read(game, position, options, seed);
  }

  /** Makes a deal, unless the game refuses it and may do so. */
  <S> Optional<Start<S>> unlessRefused(Supplier<Start<S>> deal) {
    try {
      return Optional.of(deal.get());
    } catch (BadInputException refusal) {
      PhraseCheck.verify(refusal.phrase());
      Violation.require(!required, "check.refusedStart", Text.of(refusal));
      return Optional.empty();
    }
  }

  Text describe(long seed) {
    String text =
        options.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
    return Violation.lines(
        Text.of("check.note.options", text.isEmpty() ? Text.of("check.defaults") : text),
        Text.of("check.note.seed", String.valueOf(seed)),
        position == null ? Text.EMPTY : Text.of("check.note.start", position));
  }
}
