package org.gridhall.engine.conformance;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gridhall.core.Move;

/** Checks that the rules are pure functions of immutable values. */
final class DeterminismCheck {
  private DeterminismCheck() {}

  /** Deals only the first game with the same settings again, since a deal may be slow. */
  static <S> void sameSeed(List<Playout<S>> playouts) {
    Set<StartSettings> seen = new HashSet<>();
    for (Playout<S> playout : playouts) {
      if (seen.add(playout.first().settings())) {
        playout.first().verify(() -> replay(playout));
      }
    }
  }

  static <S> void purePlay(Playout<S> playout) {
    for (Playout.Turn<S> turn : playout.turns()) {
      GamePosition<S> position = turn.position();
      position.verify(
          () ->
              Violation.require(
                  position.fingerprint().equals(turn.fingerprint()),
                  "check.mutated",
                  turn.fingerprint().get(2)));
    }
    playout.verifySteps(
        (before, move, after) ->
            requireEqual(
                after.state(), before.rules().play(before.state(), move), "check.unequalPlay"));
  }

  private static <S> void replay(Playout<S> playout) {
    GamePosition<S> first = playout.first();
    // A record keeps every choice, so spelling the defaults out must not change the deal.
    StartSettings spelt =
        new StartSettings(first.start().choices().texts(), first.settings().position(), true, 1);
    GamePosition<S> again =
        GamePosition.first(first.game(), spelt, first.start().seed()).orElseThrow();
    for (Playout.Turn<S> turn : playout.turns()) {
      GamePosition<S> original = turn.position();
      Move firstMove = original.start().firstMove();
      GamePosition<S> copy =
          firstMove != null && again.awaitsDeal() ? again.dealtFor(firstMove).orElseThrow() : again;
      original.verify(
          () -> {
            requireEqual(original.state(), copy.state(), "check.unequalReplay");
            Violation.require(original.moves().equals(copy.moves()), "check.moveOrder");
          });
      Move move = turn.move();
      again = move == null ? copy : copy.after(move);
    }
  }

  private static <S> void requireEqual(S one, S other, String key) {
    Violation.require(one.equals(other), key);
    Violation.require(one.hashCode() == other.hashCode(), "check.hashCodes");
  }
}
