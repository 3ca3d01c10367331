package org.gridhall.launcher.board;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.jspecify.annotations.Nullable;

/**
 * Turns the mouse and touch into presses. A press follows the pointer, and acts on the cell under
 * it at release; beside the board that cancels it. The right button acts at once, and so does a
 * press that picks up a piece or begins to paint.
 */
final class PointerInput {
  /** A pointer that has gone no further than this has neither dragged nor scrolled. In cells. */
  private static final double SLACK = 0.35;

  private static final double SWIPE_PIXELS = 40;
  private static final long LONG_PRESS_NANOS = Duration.ofMillis(450).toNanos();

  private final BoardPane pane;

  /** The cell where the button went down; null while no press is under way. */
  private @Nullable Cell down;

  private Press press = Press.PRIMARY;
  private Point2D origin = Point2D.ZERO;
  private long pressedAt;

  /** Whether the press holds a piece, which then follows the pointer. */
  private boolean carrying;

  private boolean sentOnPress;
  private boolean slid;

  /** The last cell of a drag that paints. */
  private @Nullable Cell painted;

  PointerInput(BoardPane pane) {
    this.pane = pane;
  }

  void listenTo(Node canvas) {
    canvas.setOnMousePressed(this::pressed);
    canvas.setOnMouseDragged(this::dragged);
    canvas.setOnMouseReleased(this::released);
    canvas.setOnMouseMoved(this::hover);
    canvas.setOnMouseExited(event -> pane.hover(null));
  }

  /** A finger is nowhere once it is lifted. */
  private void hover(MouseEvent event) {
    pane.hover(event.isSynthesized() ? null : onBoard(cellAt(event)));
  }

  private void pressed(MouseEvent event) {
    Cell cell = cellAt(event);
    pane.focusOnPress();
    pane.clicked(onBoard(cell));
    boolean both =
        event.getButton() == MouseButton.MIDDLE
            || (event.isPrimaryButtonDown() && event.isSecondaryButtonDown());
    boolean secondary = event.getButton() == MouseButton.SECONDARY || event.isControlDown();
    boolean paints = pane.board().paints();
    if (!both && (secondary || (paints && event.getButton() == MouseButton.PRIMARY))) {
      send(cell, secondary ? Press.SECONDARY : Press.PRIMARY);
      painted = paints ? onBoard(cell) : null;
    } else if (both || event.getButton() == MouseButton.PRIMARY) {
      hold(cell, both ? Press.BOTH : Press.PRIMARY);
      origin = new Point2D(event.getX(), event.getY());
    }
  }

  private void hold(Cell cell, Press kind) {
    down = cell;
    press = kind;
    pressedAt = System.nanoTime();
    slid = false;
    boolean pickedUp = kind == Press.PRIMARY && isPickedUp(cell);
    sentOnPress = kind == Press.PRIMARY && !pickedUp && pane.board().draggable().contains(cell);
    if (sentOnPress) {
      send(cell, Press.PRIMARY);
    }
    carrying = sentOnPress || pickedUp;
    pane.hold(onBoard(cell), null);
  }

  private void dragged(MouseEvent event) {
    if (painted != null) {
      paint(painted, cellAt(event));
    } else if (down != null) {
      boolean away = origin.distance(event.getX(), event.getY()) > SLACK * pane.viewport().cell();
      if (carrying) {
        pane.hold(
            isNear(event, down) ? onBoard(down) : null,
            away ? pane.viewport().toCells(event.getX(), event.getY()) : null);
      } else if (away && event.isSynthesized() && pane.scrolls()) {
        // The finger scrolls the board, and its cell goes along.
        down = null;
        pane.hold(null, null);
      } else {
        slid |= away;
        pane.hold(onBoard(cellAt(event)), null);
        hover(event);
      }
    }
  }

  /** A quick hand skips cells between two events, so all on the line between them are painted. */
  private void paint(Cell from, Cell to) {
    int right = to.column() - from.column();
    int below = to.row() - from.row();
    int steps = Math.max(Math.abs(right), Math.abs(below));
    for (int step = 1; step <= steps; step++) {
      Cell cell =
          from.plus(
              Math.round((float) right * step / steps), Math.round((float) below * step / steps));
      if (onBoard(cell) != null) {
        pane.send(new Command.Paint(cell));
      }
    }
    painted = to;
    pane.clicked(onBoard(to));
  }

  private void released(MouseEvent event) {
    painted = null;
    Cell cell = down;
    if (cell == null) {
      return;
    }
    down = null;
    pane.hold(null, null);
    Cell under = cellAt(event);
    boolean dropped = carrying && !isNear(event, cell);
    Cell target = carrying && !dropped ? cell : under;
    pane.clicked(onBoard(target));
    Optional<Action> swipe = swipe(event);
    if (dropped) {
      send(target, Press.PRIMARY);
    } else if (swipe.isPresent()) {
      pane.send(swipe.get().command());
    } else if (!sentOnPress) {
      boolean longPress =
          event.isSynthesized() && !slid && System.nanoTime() - pressedAt > LONG_PRESS_NANOS;
      send(target, longPress ? Press.SECONDARY : press);
    }
    hover(event);
  }

  /** A press beside the board drops what was picked up. */
  private void send(Cell cell, Press kind) {
    if (onBoard(cell) != null) {
      pane.send(new Command.PressCell(cell, kind));
    } else if (carrying || !pane.board().path().isEmpty()) {
      pane.send(Command.Do.of(ActionId.DISMISS));
    }
  }

  /** Returns the move that is named after the way the pointer has gone. */
  private Optional<Action> swipe(MouseEvent event) {
    Point2D way = new Point2D(event.getX(), event.getY()).subtract(origin);
    String across = way.getX() > 0 ? "right" : "left";
    String along = way.getY() > 0 ? "down" : "up";
    String direction = Math.abs(way.getX()) > Math.abs(way.getY()) ? across : along;
    return pane.game().actions().stream()
        .filter(action -> action.group() == Action.Group.MOVES && action.enabled())
        .filter(action -> way.magnitude() > SWIPE_PIXELS && action.argument().equals(direction))
        .findFirst();
  }

  private boolean isPickedUp(Cell cell) {
    List<Cell> path = pane.board().path();
    return !path.isEmpty() && path.get(path.size() - 1).equals(cell);
  }

  private boolean isNear(MouseEvent event, Cell cell) {
    return pane.picture().distance(cell, pane.viewport().toCells(event.getX(), event.getY()))
        <= SLACK;
  }

  private Cell cellAt(MouseEvent event) {
    return pane.picture().cellAt(pane.viewport().toCells(event.getX(), event.getY()));
  }

  private @Nullable Cell onBoard(Cell cell) {
    return pane.picture().has(cell) ? cell : null;
  }
}
