package org.gridhall.app.play;

import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Tile;
import org.gridhall.engine.entry.Effect;
import org.gridhall.engine.entry.MoveEntry;
import org.gridhall.engine.table.Table;

/**
 * Sends one screen's gestures to the pencil or to the move being entered, and repeats the last
 * along a drag.
 */
final class GestureRouter<S> {
  private final Turns<S> turns;
  private final Table<S> table;
  private final MoveInput<S> input;
  private final Pencil<S> pencil;
  private Consumer<Cell> stroke = cell -> {};
  private boolean paletteIsPencils;

  GestureRouter(Turns<S> turns, MoveInput<S> input) {
    this.turns = turns;
    this.table = turns.table();
    this.input = input;
    this.pencil = new Pencil<>(turns.session());
  }

  Pencil<S> pencil() {
    return pencil;
  }

  boolean paints() {
    return turns.session().isSolo() && table.game().controls().paintsByDrag();
  }

  void press(Cell cell, Press press) {
    stroke = other -> {};
    paletteIsPencils = pencil.takes(cell, press);
    if (!paletteIsPencils) {
      move(cell, entry -> entry.press(cell, press));
    } else if (pencil.symbols().size() == 1) {
      note(cell, pencil.symbols().get(0));
    } else {
      input.enter(entry -> new Effect.Offer(cell, pencil.symbols()));
    }
  }

  /** Makes a secondary press where that does something, and else a primary one. */
  void pressEither(Cell cell) {
    if (pencil.takes(cell, Press.SECONDARY)) {
      press(cell, Press.SECONDARY);
    } else {
      paletteIsPencils = false;
      move(cell, entry -> entry.pressEither(cell));
    }
  }

  /** Takes a verb from the palette, or a key. */
  void name(Cell cell, String word, Function<MoveEntry<S>, Effect> gesture) {
    boolean noting = pencil.isInHand() || (paletteIsPencils && input.gestures().palette() != null);
    if (noting && pencil.symbols().contains(word)) {
      note(cell, word);
    } else {
      input.enter(counted(gesture));
    }
  }

  void paint(Cell cell) {
    if (paints()) {
      stroke.accept(cell);
    }
  }

  private void note(Cell cell, String symbol) {
    boolean marked = !pencil.on(cell).contains(symbol);
    stroke =
        other ->
            input.enter(
                entry -> {
                  pencil.set(other, symbol, marked);
                  return new Effect.None();
                });
    stroke.accept(cell);
  }

  /**
   * A drag goes on only over cells that are as its first one was, so it never undoes part of its
   * own work, or the pencil's.
   */
  private void move(Cell cell, Function<MoveEntry<S>, Effect> gesture) {
    Tile before = tileAt(cell);
    int index = table.played().size();
    int jumps = turns.jumps();
    input.enter(counted(gesture));
    stroke =
        other ->
            input.enter(
                entry -> {
                  if (jumps != turns.jumps()
                      || table.played().size() <= index
                      || !tileAt(other).equals(before)
                      || !pencil.on(other).isEmpty()) {
                    return new Effect.None();
                  }
                  Move repeated = Move.of(table.played().get(index).move().verb(), other);
                  if (table.referee().isLegal(table.state(), repeated)) {
                    turns.playDragged(repeated);
                  }
                  return new Effect.None();
                });
  }

  /** A click that does nothing lowers the efficiency, in a race that has begun. */
  private Function<MoveEntry<S>, Effect> counted(Function<MoveEntry<S>, Effect> gesture) {
    return entry -> {
      Effect effect = gesture.apply(entry);
      if (turns.session().isSolo()
          && table.clock().isRunning()
          && !(effect instanceof Effect.Play)
          && !entry.isBegun()) {
        turns.session().addIdleClicks(1);
      }
      return effect;
    };
  }

  private Tile tileAt(Cell cell) {
    return table.game().renderer().board(table.visible()).at(cell);
  }
}
