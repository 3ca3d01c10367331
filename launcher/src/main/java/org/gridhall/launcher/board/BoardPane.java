package org.gridhall.launcher.board;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Cell;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.BoardPainter;
import org.gridhall.engine.paint.CellShape;
import org.gridhall.engine.paint.ChancePainter;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkPainter;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Point;
import org.gridhall.engine.paint.Surface;
import org.gridhall.engine.paint.Transition;
import org.gridhall.launcher.widgets.Appearance;
import org.jspecify.annotations.Nullable;

/** The board that is played on. It draws a view's board, and turns gestures into commands. */
public final class BoardPane extends Region {
  private static final double ZOOM_STEP = 1.2;
  private static final double WHEEL_STEP = 30;

  /** A scroll of this many pixels zooms by one step. It is a notch of a mouse's wheel. */
  private static final double ZOOM_PIXELS = 40;

  private final Appearance appearance;
  private final Consumer<Command> commands;
  private final BooleanProperty dark = new SimpleBooleanProperty();
  private final CanvasSurface surface = CanvasSurface.changing();

  /** It is laid out by itself, so that a frame does not have the whole screen measured again. */
  private final Pane canvases =
      new Pane(surface.node()) {
        @Override
        protected void layoutChildren() {
          showFrame();
        }
      };

  private final Camera camera = new Camera();
  private final Animator animator = new Animator(this::repaint);
  private final BoardSpeech speech = new BoardSpeech();
  private final KeyInput keys = new KeyInput(this);
  private Viewport viewport = new Viewport(0, 0, 1);
  private GameView game;
  private BoardView board;
  private Picture<BoardDrawing> picture;
  private List<Cell> toReveal = List.of();
  private @Nullable Cell pointed;
  private @Nullable Cell held;
  private @Nullable Point dragged;
  private double wheel;

  /** Takes a view whose board is not covered. */
  public BoardPane(GameView first, Appearance appearance, Consumer<Command> commands) {
    this.appearance = appearance;
    this.commands = commands;
    this.game = first;
    this.board = Objects.requireNonNull(first.board());
    this.picture = board.drawing().picture(board.turned());
    new PointerInput(this).listenTo(canvases);
    canvases.setManaged(false);
    surface.node().setMouseTransparent(true);
    setId("board");
    setFocusTraversable(true);
    setMinSize(0, 0);
    getChildren().add(canvases);
    getChildren().addAll(camera.bars());
    camera.bars().forEach(bar -> bar.valueProperty().subscribe(this::repaint));
    dark.bind(appearance.darkProperty());
    dark.subscribe(this::repaint);
    focusedProperty().subscribe(this::repaint);
    setOnKeyPressed(keys::pressed);
    setOnScroll(this::scrolled);
    setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
  }

  /** Returns the view that it was last given. */
  public GameView game() {
    return game;
  }

  /**
   * Shows the next view of the same game. While the board is covered, it keeps its scrolling and
   * its cursor.
   */
  public void show(GameView next) {
    game = next;
    BoardView shown = next.board();
    setVisible(shown != null);
    if (shown == null) {
      animator.finish();
      return;
    }
    BoardView.LastMove move = isNew(shown.lastMove(), board.lastMove()) ? shown.lastMove() : null;
    boolean jumped = shown.lastMove() == null && board.lastMove() != null;
    if (move != null) {
      animate(move);
    } else if (jumped) {
      animator.finish();
    }
    if (!shown.drawing().equals(board.drawing())) {
      picture = shown.drawing().picture(picture.isTurned());
    }
    revealIfNew(shown, Mark.PLAYED);
    revealIfNew(shown, Mark.SUGGESTION);
    board = shown;
    speech.follow(next, move, jumped);
    updateAccessibleText();
    repaint();
  }

  /** Scrolls to the last of these cells. */
  public void reveal(List<Cell> cells) {
    toReveal = cells.isEmpty() ? toReveal : cells;
    repaint();
  }

  /** Returns where a cell's centre is on the screen. */
  public Point2D screenPointOf(Cell cell) {
    return localToScreen(viewport.toPixels(picture.centreOf(cell)));
  }

  /** Returns where a cell lies in this pane. */
  public Bounds boundsOf(Cell cell) {
    Point2D corner =
        viewport
            .toPixels(picture.centreOf(cell))
            .subtract(viewport.cell() / 2, viewport.cell() / 2);
    return new BoundingBox(corner.getX(), corner.getY(), viewport.cell(), viewport.cell());
  }

  /** Returns the cell that the keyboard acts on. */
  public Cell cursor() {
    return keys.cell();
  }

  public void stop() {
    animator.finish();
    dark.unbind();
  }

  BoardView board() {
    return board;
  }

  Picture<BoardDrawing> picture() {
    return picture;
  }

  Viewport viewport() {
    return viewport;
  }

  void send(Command command) {
    commands.accept(command);
  }

  /** Says which cell the mouse is over, which is the one that keys then act on. */
  void hover(@Nullable Cell cell) {
    if (keys.hovered(cell)) {
      repaint();
    }
    if (!keys.showsCursor()) {
      point(cell);
    }
  }

  boolean scrolls() {
    return camera.scrolls();
  }

  /** Says where the pointer or the keyboard's cursor is. */
  private void point(@Nullable Cell cell) {
    if (!Objects.equals(cell, pointed)) {
      pointed = cell;
      send(new Command.Point(cell));
    }
  }

  /** Shows a cell as held down, and the picked-up tile as following the pointer. */
  void hold(@Nullable Cell cell, @Nullable Point pointer) {
    if (!Objects.equals(cell, held)) {
      send(new Command.Hold(cell));
    }
    // A frame that shows nothing new would only keep the game's answer waiting.
    if (!Objects.equals(pointer, dragged) || picture.isTurned() != board.turned()) {
      repaint();
    }
    held = cell;
    dragged = pointer;
  }

  /** Takes the keyboard's cursor, hidden, to where the pointer has acted. */
  void clicked(@Nullable Cell cell) {
    if (keys.showsCursor()) {
      repaint();
    }
    keys.clicked(cell);
  }

  void focusOnPress() {
    // A quick hand clicks on after the end, and should still find Space on "Play again".
    if (!game.facts().over() || game.study() != null) {
      requestFocus();
    }
  }

  void cursorMoved(Cell cell) {
    speech.cursorMoved();
    if (cell.equals(pointed)) {
      updateAccessibleText();
    }
    point(cell);
    reveal(List.of(cell));
  }

  void zoom(boolean in) {
    zoom(in ? ZOOM_STEP : 1 / ZOOM_STEP, getWidth() / 2, getHeight() / 2);
  }

  @Override
  protected void layoutChildren() {
    canvases.resize(getWidth(), getHeight());
  }

  private void repaint() {
    canvases.requestLayout();
  }

  private void showFrame() {
    if (picture.isTurned() != board.turned() && !animator.isRunning() && held == null) {
      picture = board.drawing().picture(board.turned());
    }
    surface.resize(getWidth(), getHeight());
    viewport = camera.frame(picture, getWidth(), getHeight());
    if (!toReveal.isEmpty() && getWidth() > 0) {
      camera.reveal(picture, toReveal.get(toReveal.size() - 1));
      toReveal = List.of();
      viewport = camera.frame(picture, getWidth(), getHeight());
    }
    surface.draw(viewport, dark.get(), imageDensity(), this::paint);
  }

  /** Tiles' images are sharp only where every cell begins at a whole pixel of the screen. */
  private int imageDensity() {
    Window window = getScene() == null ? null : getScene().getWindow();
    boolean whole = board.drawing().shape() == CellShape.SQUARES && viewport.cell() % 1 == 0;
    return window != null && whole ? (int) Math.ceil(window.getRenderScaleX()) : 0;
  }

  private void paint(Surface canvas) {
    Picture<BoardDrawing> inSight =
        picture.within(viewport.toCells(0, 0), viewport.toCells(getWidth(), getHeight()));
    List<Cell> path = board.path();
    boolean carrying = path.size() > 1 || (dragged != null && !path.isEmpty());
    if (carrying) {
      BoardPainter.paintWithout(canvas, inSight, path.get(0));
    } else if (!animator.paint(canvas, inSight)) {
      BoardPainter.paint(canvas, inSight);
    }
    ChancePainter.paint(canvas, inSight, board.chances());
    MarkPainter.paint(canvas, inSight, marks());
    if (carrying) {
      Point at = dragged != null ? dragged : picture.centreOf(path.get(path.size() - 1));
      BoardPainter.paintLifted(canvas, inSight, path.get(0), at.x(), at.y());
    }
  }

  private Map<Mark, List<Cell>> marks() {
    Map<Mark, List<Cell>> marks = new EnumMap<>(Mark.class);
    marks.putAll(board.marks());
    if (animator.isRunning()) {
      // These describe the board that the tiles have yet to settle into.
      marks.keySet().removeAll(List.of(Mark.LEGAL, Mark.MOVABLE, Mark.PREVIEW));
    }
    if (keys.showsCursor() && isFocused()) {
      marks.put(Mark.CURSOR, List.of(keys.cell()));
    }
    return marks;
  }

  /** A pass has neither cells nor motions, and lets the move before it run to its end. */
  private void animate(BoardView.LastMove move) {
    if (!move.cells().isEmpty() || !move.motions().isEmpty()) {
      animator.finish();
      if (!appearance.reduceMotionProperty().get()) {
        animator.play(new Transition<>(picture, move.motions()));
      }
    }
    if (!move.own()) {
      reveal(move.cells());
    }
  }

  private void revealIfNew(BoardView next, Mark mark) {
    List<Cell> cells = next.marks().getOrDefault(mark, List.of());
    if (!cells.equals(board.marks().get(mark))
        && (mark == Mark.PLAYED || !next.marks().containsKey(Mark.PLAYED))) {
      reveal(cells);
    }
  }

  private void updateAccessibleText() {
    setAccessibleText(speech.say(board.pointed()));
  }

  private void scrolled(ScrollEvent event) {
    if (event.isShortcutDown() && event.getDeltaY() != 0) {
      // A touchpad scrolls on after the fingers have left it.
      double steps = event.isInertia() ? 0 : event.getDeltaY() / ZOOM_PIXELS;
      zoom(Math.pow(ZOOM_STEP, steps), event.getX(), event.getY());
    } else if (game.study() != null && !event.isDirect() && !camera.scrolls()) {
      stepThroughMoves(event.getDeltaY());
    } else if (!(event.isDirect() && board.paints())) {
      camera.scrollBy(-event.getDeltaX(), -event.getDeltaY());
    }
    event.consume();
  }

  /** A touchpad sends many small turns, which add up to a step. */
  private void stepThroughMoves(double turn) {
    wheel += turn;
    if (Math.abs(wheel) >= WHEEL_STEP) {
      game.action(wheel > 0 ? ActionId.PREVIOUS_MOVE : ActionId.NEXT_MOVE)
          .ifPresent(action -> send(action.command()));
      wheel = 0;
    }
  }

  private void zoom(double factor, double x, double y) {
    camera.zoom(picture, factor, x, y);
    repaint();
  }

  private static boolean isNew(
      BoardView.@Nullable LastMove move, BoardView.@Nullable LastMove known) {
    return move != null && (known == null || known.number() != move.number());
  }
}
