package org.gridhall.app.play;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.gridhall.app.board.GestureInput;
import org.gridhall.core.Move;
import org.gridhall.engine.entry.Effect;
import org.gridhall.engine.entry.MoveEntry;

/** Turns one screen's gestures into moves. */
final class MoveInput<S> {
  private static final int MOST_TYPED_AHEAD = 100;

  private final Turns<S> turns;
  private final Hints<S> hints;
  private final BooleanSupplier mayMove;
  private final Queue<Function<MoveEntry<S>, Effect>> typedAhead = new ArrayDeque<>();
  private final GestureInput<S> gestures;
  private int jumps;

  MoveInput(Turns<S> turns, Hints<S> hints, BooleanSupplier mayMove) {
    this.turns = turns;
    this.hints = hints;
    this.mayMove = mayMove;
    this.gestures = new GestureInput<>(turns.table().game(), turns.table().visible());
  }

  MoveEntry<S> entry() {
    return gestures.entry();
  }

  GestureInput<S> gestures() {
    return gestures;
  }

  /** Starts over in another position. */
  void begin(S visible) {
    gestures.begin(visible);
    if (jumps != turns.jumps()) {
      jumps = turns.jumps();
      typedAhead.clear();
    }
  }

  /**
   * Takes a gesture. Those that are made while a first move waits for its deal are kept for
   * afterwards.
   */
  void enter(Function<MoveEntry<S>, Effect> gesture) {
    if (turns.isDealing()) {
      if (typedAhead.size() < MOST_TYPED_AHEAD) {
        typedAhead.add(gesture);
      }
    } else if (mayMove.getAsBoolean()) {
      gestures.enter(gesture).ifPresent(turns::play);
    }
  }

  /** Enters one of the gestures that have waited, and returns whether there was one. */
  boolean enterTypedAhead() {
    boolean any = !turns.isDealing() && !typedAhead.isEmpty();
    if (any) {
      enter(typedAhead.remove());
    }
    return any;
  }

  /**
   * Asks for a hint; again while it is being worked out, gives up; again after that, tells more,
   * and last plays it.
   */
  void hint(boolean inSteps) {
    if (hints.hasMore()) {
      gestures.dismiss();
      gestures.setReply(null);
      hints.showMore();
      return;
    }
    Optional<Move> advised = hints.move();
    boolean working = hints.isWorking();
    dismiss();
    gestures.setReply(null);
    if (advised.isPresent()) {
      enter(present -> new Effect.Play(advised.get()));
    } else if (!working) {
      hints.ask(inSteps);
    }
  }

  boolean canDismiss() {
    return gestures.isBegun() || hints.isWorking() || hints.remark().isPresent();
  }

  /** Drops the partial move, the palette and the hint. */
  void dismiss() {
    gestures.dismiss();
    hints.clear();
  }
}
