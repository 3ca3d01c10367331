package org.gridhall.engine.conformance;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gridhall.core.Move;

/** Checks that the rules are pure functions of immutable values. */
final class Repeatability {
  private Repeatability() {}

  /** Deals one game of each setup again, since a deal may be slow. */
  static <S> void sameSeed(List<Playout<S>> playouts) {
    Set<Setup> seen = new HashSet<>();
    for (Playout<S> playout : playouts) {
      if (seen.add(playout.first().setup())) {
        playout.first().verify(() -> replay(playout));
      }
    }
  }

  static <S> void purePlay(Playout<S> playout) {
    for (Playout.Turn<S> turn : playout.turns()) {
      Moment<S> moment = turn.moment();
      moment.verify(
          () ->
              Breach.require(
                  moment.fingerprint().equals(turn.fingerprint()),
                  "A state changed after it was made. It was %s.",
                  turn.fingerprint().get(2)));
    }
    playout.verifySteps(
        (before, move, after) ->
            requireEqual(
                after.state(), before.rules().play(before.state(), move), "Playing a move again"));
  }

  private static <S> void replay(Playout<S> playout) {
    Moment<S> first = playout.first();
    // A record keeps every choice, so spelling the defaults out must not change the deal.
    Setup spelt = new Setup(first.start().choices().texts(), first.setup().position(), true, 1);
    Moment<S> again = Moment.first(first.game(), spelt, first.start().seed()).orElseThrow();
    for (Playout.Turn<S> turn : playout.turns()) {
      Moment<S> original = turn.moment();
      Move opening = original.start().opening();
      Moment<S> copy =
          opening != null && again.awaitsDeal() ? again.dealtFor(opening).orElseThrow() : again;
      original.verify(
          () -> {
            requireEqual(original.state(), copy.state(), "The same options, seed and moves");
            Breach.require(
                original.moves().equals(copy.moves()),
                "Equal states list other moves, or list them in another order.");
          });
      Move move = turn.move();
      again = move == null ? copy : copy.after(move);
    }
  }

  private static <S> void requireEqual(S one, S other, String cause) {
    Breach.require(
        one.equals(other),
        "%s gave an unequal state. A state needs equals, and chance comes from the dice alone.",
        cause);
    Breach.require(one.hashCode() == other.hashCode(), "Equal states have unequal hash codes.");
  }
}
