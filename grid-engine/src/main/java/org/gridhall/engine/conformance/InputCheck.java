package org.gridhall.engine.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Preview;
import org.gridhall.engine.entry.GestureEffect;
import org.gridhall.engine.entry.MoveEntry;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.text.Text;

/** Checks that a player can enter each legal move, and no other. */
final class InputCheck<S> {
  private final GamePosition<S> position;
  private final Board<?> board;
  private final MoveEntry<S> entry;

  private InputCheck(GamePosition<S> position) {
    this.position = position;
    this.board = position.board();
    this.entry = new MoveEntry<>(position.game(), position.visible());
  }

  static <S> void verify(Playout<S> playout) {
    playout.verifySample(
        Samples.PER_PLAYOUT,
        position -> {
          if (!position.status().isOver()) {
            InputCheck<S> gestures = new InputCheck<>(position);
            Samples.moves(position).forEach(gestures::requireEnterable);
            gestures.pressAtRandom();
          }
        });
  }

  private void requireEnterable(Move move) {
    if (move.cells().isEmpty()) {
      Violation.require(
          position.rules().moves(position.visible()).contains(move), "check.noButton", move);
      return;
    }
    Violation.require(
        beginnings(move).stream().anyMatch(beginning -> enters(move, beginning)),
        "check.notEnterable",
        move);
    position.game().controls().preview(position.visible(), move).ifPresent(this::requireSensible);
  }

  private List<Supplier<GestureEffect>> beginnings(Move move) {
    List<Supplier<GestureEffect>> beginnings = new ArrayList<>();
    for (Press press : Press.values()) {
      beginnings.add(() -> pressAndChoose(move, press));
    }
    Set<String> keys = new TreeSet<>(position.game().controls().keys().keySet());
    for (String key : keys) {
      Violation.require(key.matches("[a-z0-9]|delete"), "check.badKey", key);
    }
    if (move.verb().length() == 1) {
      keys.add(move.verb());
    }
    keys.forEach(key -> beginnings.add(() -> entry.key(move.cell(), key)));
    return beginnings;
  }

  private GestureEffect pressAndChoose(Move move, Press press) {
    GestureEffect effect = entry.press(move.cell(), press);
    return effect instanceof GestureEffect.OfferVerbs offer && offer.verbs().contains(move.verb())
        ? entry.choose(move.cell(), move.verb())
        : effect;
  }

  private boolean enters(Move move, Supplier<GestureEffect> beginning) {
    entry.cancel();
    GestureEffect effect = trace(move, beginning);
    if (entry.armed().isPresent()) {
      effect = trace(move, beginning);
    }
    return effect.equals(new GestureEffect.Play(move));
  }

  private GestureEffect trace(Move move, Supplier<GestureEffect> beginning) {
    GestureEffect effect = beginning.get();
    for (Cell cell : move.cells().subList(1, move.cells().size())) {
      if (entry.path().isEmpty()) {
        return effect;
      }
      effect = entry.press(cell, Press.PRIMARY);
    }
    // Where longer moves go on from here, the last cell is pressed again.
    return entry.path().isEmpty() ? effect : entry.press(move.lastCell(), Press.PRIMARY);
  }

  /** Stray presses reach the game's objections and previews with what it did not expect. */
  private void pressAtRandom() {
    Referee<S> referee = new Referee<>(position.game());
    Dice dice = position.dice();
    entry.cancel();
    for (Cell cell : Samples.cells(position)) {
      entry.preview(cell).ifPresent(this::requireSensible);
      Press press = dice.nextInt(2) == 0 ? Press.PRIMARY : dice.pick(List.of(Press.values()));
      GestureEffect effect = entry.press(cell, press);
      if (effect instanceof GestureEffect.Play play) {
        Violation.require(
            referee.isLegal(position.state(), play.move()),
            "check.pressIllegal",
            cell,
            play.move());
      } else if (effect instanceof GestureEffect.Refuse refusal) {
        Violation.requireOnBoard(board, refusal.reason().cells(), Text.of("check.ownerObjection"));
        PhraseCheck.verify(refusal.reason().phrase());
      }
    }
  }

  private void requireSensible(Preview preview) {
    Violation.requireOnBoard(board, preview.cells(), Text.of("check.ownerPreview"));
    PhraseCheck.verify(preview.phrase());
  }
}
