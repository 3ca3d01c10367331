package org.gridhall.engine.conformance;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.engine.table.Start;

/** Checks that a game reads what it writes, and refuses other text politely. */
record NotationCheck<S>(Notation<S> notation) {
  private static final int WEIGHT_PER_PLAYOUT = 5_000;

  void positions(List<Playout<S>> playouts) {
    for (Playout<S> playout : playouts) {
      // A state that stands in for a deal is no position yet.
      playout.turns().stream()
          .map(Playout.Turn::position)
          .filter(position -> !position.awaitsDeal())
          .findFirst()
          .ifPresent(dealt -> dealt.verify(() -> start(dealt)));
      playout.verifySample(WEIGHT_PER_PLAYOUT, this::position);
    }
  }

  void moves(List<Playout<S>> playouts) {
    for (Playout<S> playout : playouts) {
      playout.verifySteps((before, move, after) -> move(before.state(), move));
      playout.verifySample(
          Samples.PER_PLAYOUT,
          position -> Samples.moves(position).forEach(move -> move(position.state(), move)));
      GamePosition<S> first = playout.first();
      first.verify(
          () -> {
            for (Move move : first.moves().stream().limit(1).toList()) {
              String text = notation.writeMove(first.state(), move);
              tryDamaged(first, text, damaged -> notation.readMove(first.state(), damaged));
            }
          });
    }
  }

  /** A saved game is its choices, its seed and its start as text. */
  private void start(GamePosition<S> position) {
    Start<S> start = position.start();
    String text = notation.write(start.state());
    Start<S> again = read(position, text, start.choices().texts());
    Violation.require(
        again.choices().equals(start.choices()),
        "check.otherChoices",
        text,
        start.choices(),
        again.choices());
    Violation.require(again.state().equals(start.state()), "check.otherState", text);
    tryDamaged(position, text, damaged -> Start.read(position.game(), damaged, Map.of(), 0));
  }

  private void position(GamePosition<S> position) {
    if (!position.awaitsDeal()) {
      String text = notation.write(position.state());
      Violation.require(text.lines().count() == 1, "check.positionLines", text);
      String again = notation.write(read(position, text, Map.of()).state());
      Violation.require(again.equals(text), "check.rewritten", text, again);
    }
  }

  private Start<S> read(GamePosition<S> position, String text, Map<String, String> options) {
    try {
      return Start.read(position.game(), text, options, position.start().seed());
    } catch (BadInputException refusal) {
      throw new Violation("check.ownTextRefused", text, refusal.getMessage());
    }
  }

  private void move(S state, Move move) {
    String text = notation.writeMove(state, move);
    Violation.require(text.matches("\\S+"), "check.moveWords", move, text);
    Move again = notation.readMove(state, text);
    Violation.require(again.equals(move), "check.moveReadBack", move, text, again);
  }

  /** Damaged text may happen to be readable; if not, it must get a BadInputException. */
  private static void tryDamaged(GamePosition<?> position, String text, Consumer<String> reader) {
    String half = text.substring(0, text.length() / 2);
    for (String damaged : List.of("", "?", half, half + "?", text + "99999999999")) {
      Violation.runAt(
          position.location().noting("check.note.reading", BadInputException.quote(damaged)),
          () -> {
            try {
              reader.accept(damaged);
            } catch (BadInputException refusal) {
              PhraseCheck.verify(refusal.phrase());
              Violation.require(
                  String.valueOf(refusal.getMessage()).lines().count() == 1, "check.refusalLines");
            }
          });
    }
  }
}
