package org.gridhall.launcher.board;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Press;
import org.jspecify.annotations.Nullable;

/** The keyboard's cursor, and the keys that play on the board. */
final class KeyInput {
  private static final int PAGE = 10;

  private final BoardPane pane;

  /** The cursor is a place on the screen, so the arrows stay true when the board turns. */
  private Cell place = new Cell(0, 0);

  private boolean shown;

  /** Whether the player has put the cursor where it is, by a key or a click. */
  private boolean placed;

  /** The cell under the mouse. While the cursor is hidden, keys act there. */
  private @Nullable Cell underMouse;

  KeyInput(BoardPane pane) {
    this.pane = pane;
  }

  Cell cell() {
    return pane.picture().place(onBoard(start()));
  }

  boolean showsCursor() {
    return shown;
  }

  void clicked(@Nullable Cell cell) {
    shown = false;
    if (cell != null) {
      place = pane.picture().place(cell);
      placed = true;
    }
  }

  /** Returns whether the mouse has come to another cell, and so has hidden the cursor. */
  boolean hovered(@Nullable Cell cell) {
    boolean hides = shown && cell != null && !cell.equals(underMouse);
    shown &= !hides;
    underMouse = cell;
    return hides;
  }

  void pressed(KeyEvent event) {
    if (!event.isShortcutDown()
        && !event.isAltDown()
        && !isShortcut(event)
        && (play(event) || zoom(event) || steer(event.getCode()))) {
      event.consume();
    }
  }

  /** In some games the arrows are moves, and Backspace first takes back a begun move. */
  private boolean isShortcut(KeyEvent event) {
    Optional<Action> action = Shortcuts.find(pane.game(), event);
    return event.getCode().isArrowKey()
        ? action.isPresent()
        : event.getCode() == KeyCode.BACK_SPACE && action.filter(Action::enabled).isPresent();
  }

  private boolean steer(KeyCode code) {
    Cell from = start();
    switch (code) {
      case UP -> moveTo(from.step(Direction.UP));
      case DOWN -> moveTo(from.step(Direction.DOWN));
      case LEFT -> moveTo(from.step(Direction.LEFT));
      case RIGHT -> moveTo(from.step(Direction.RIGHT));
      case HOME -> moveTo(new Cell(0, from.row()));
      case END -> moveTo(new Cell(Board.MAX_SIDE, from.row()));
      case PAGE_UP -> moveTo(from.plus(0, -PAGE));
      case PAGE_DOWN -> moveTo(from.plus(0, PAGE));
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean zoom(KeyEvent event) {
    String sign =
        switch (event.getCode()) {
          case PLUS, ADD, EQUALS -> "+";
          case MINUS, SUBTRACT -> "-";
          default -> event.getText();
        };
    // On a French keyboard, Shift and the minus key type a 6.
    boolean zooms = (sign.equals("+") || sign.equals("-")) && !event.getText().matches("\\d");
    if (zooms) {
      pane.zoom(sign.equals("+"));
    }
    return zooms;
  }

  private boolean play(KeyEvent event) {
    KeyCode code = event.getCode();
    if (code == KeyCode.SPACE || code == KeyCode.ENTER) {
      atCursor(
          new Command.PressCell(cell(), event.isShiftDown() ? Press.SECONDARY : Press.PRIMARY));
      return true;
    }
    String key = Shortcuts.nameOf(event);
    if (pane.board().keys().contains(key)) {
      atCursor(new Command.Key(cell(), key));
      return true;
    }
    return false;
  }

  /**
   * Until the player has chosen a cell a key only shows the cursor, so a stray one opens no mine.
   */
  private void atCursor(Command gesture) {
    boolean chosen = placed || underMouse != null;
    moveTo(start());
    if (chosen) {
      pane.send(gesture);
    }
  }

  private void moveTo(Cell wanted) {
    place = onBoard(wanted);
    shown = true;
    placed = true;
    pane.cursorMoved(cell());
  }

  /** Returns the place that the next key starts from. */
  private Cell start() {
    return shown || underMouse == null ? place : pane.picture().place(underMouse);
  }

  private Cell onBoard(Cell wanted) {
    return pane.picture().landing(start(), wanted);
  }
}
