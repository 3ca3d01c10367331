package org.gridhall.app.play;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.gridhall.app.board.PendingMove;
import org.gridhall.app.view.Command;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Tile;
import org.gridhall.engine.entry.GestureEffect;
import org.gridhall.engine.table.Table;

/** Turns one screen's gestures into moves or pencil marks, and repeats the last along a drag. */
final class MoveInput<S> {
  private static final int MOST_TYPED_AHEAD = 100;

  private final Turns<S> turns;
  private final Table<S> table;
  private final BooleanSupplier mayMove;
  private final PendingMove<S> pending;
  private final Pencil<S> pencil;
  private final Queue<Command> typedAhead = new ArrayDeque<>();

  /** What a drag does to each cell that it passes. */
  private Consumer<Cell> stroke = cell -> {};

  private boolean paletteIsPencils;
  private int jumps;

  MoveInput(Turns<S> turns, BooleanSupplier mayMove) {
    this.turns = turns;
    this.table = turns.table();
    this.mayMove = mayMove;
    this.pending = new PendingMove<>(table.game(), table.visible());
    this.pencil = new Pencil<>(turns.session());
  }

  PendingMove<S> pending() {
    return pending;
  }

  Pencil<S> pencil() {
    return pencil;
  }

  boolean paints() {
    return turns.session().isSolo() && table.game().controls().paintsByDrag();
  }

  /** Starts over in another position. */
  void begin(S visible) {
    pending.begin(visible);
    if (jumps != turns.jumps()) {
      jumps = turns.jumps();
      typedAhead.clear();
    }
  }

  /**
   * Takes a gesture. Those that are made while a first move waits for its deal are kept for
   * afterwards.
   */
  void enter(Command gesture) {
    if (turns.isDealing()) {
      if (typedAhead.size() < MOST_TYPED_AHEAD) {
        typedAhead.add(gesture);
      }
    } else if (!mayMove.getAsBoolean()) {
      stroke = cell -> {};
    } else if (gesture instanceof Command.PressCell press) {
      press(gesture, press.cell(), press.press());
    } else if (gesture instanceof Command.PressEither press) {
      press(gesture, press.cell(), Press.SECONDARY);
    } else if (gesture instanceof Command.Choose choice) {
      choose(gesture, choice.cell(), choice.verb());
    } else if (gesture instanceof Command.Key key) {
      choose(gesture, key.cell(), key.key());
    } else if (gesture instanceof Command.Paint paint) {
      paint(paint.cell());
    } else {
      pending.enter(gesture).ifPresent(turns::play);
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

  private void press(Command gesture, Cell cell, Press press) {
    stroke = other -> {};
    paletteIsPencils = pencil.takes(cell, press);
    if (!paletteIsPencils) {
      Consumer<Cell> repeat = repeatOfNextMove(cell);
      click(gesture);
      stroke = repeat;
    } else if (pencil.symbols().size() == 1) {
      note(cell, pencil.symbols().get(0));
    } else {
      pending.setPalette(new GestureEffect.OfferVerbs(cell, pencil.symbols()));
    }
  }

  /** Takes a verb from the palette, or a key. */
  private void choose(Command gesture, Cell cell, String word) {
    boolean noting = pencil.isInHand() || (paletteIsPencils && pending.palette() != null);
    if (noting && pencil.symbols().contains(word)) {
      note(cell, word);
    } else {
      click(gesture);
    }
  }

  private void paint(Cell cell) {
    if (paints()) {
      pending.setPalette(null);
      stroke.accept(cell);
    }
  }

  private void note(Cell cell, String symbol) {
    boolean marked = !pencil.on(cell).contains(symbol);
    pending.setPalette(null);
    stroke = other -> pencil.set(other, symbol, marked);
    stroke.accept(cell);
  }

  /** A click that does nothing lowers the efficiency, in a race that has begun. */
  private void click(Command gesture) {
    Optional<Move> move = pending.enter(gesture);
    if (move.isEmpty()
        && !pending.entry().isBegun()
        && turns.session().isSolo()
        && table.clock().isRunning()) {
      turns.session().addIdleClicks(1);
    }
    move.ifPresent(turns::play);
  }

  /**
   * A drag goes on only over cells that are as its first one was, so it never undoes part of its
   * own work, or the pencil's.
   */
  private Consumer<Cell> repeatOfNextMove(Cell first) {
    Tile before = tileAt(first);
    int index = table.played().size();
    int jumpsBefore = turns.jumps();
    return cell -> {
      boolean wasPlayed = jumpsBefore == turns.jumps() && table.played().size() > index;
      if (wasPlayed && tileAt(cell).equals(before) && pencil.on(cell).isEmpty()) {
        Move repeated = Move.of(table.played().get(index).move().verb(), cell);
        if (table.referee().isLegal(table.state(), repeated)) {
          turns.playDragged(repeated);
        }
      }
    };
  }

  private Tile tileAt(Cell cell) {
    return table.game().renderer().board(table.visible()).at(cell);
  }
}
