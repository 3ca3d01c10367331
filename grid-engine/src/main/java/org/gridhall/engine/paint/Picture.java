package org.gridhall.engine.paint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.View;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A visible state as one viewer has it before them. Each {@code with} method returns a copy. */
public final class Picture<S> implements View<S> {
  private final Renderer<S> renderer;
  private final S state;
  private final Board<?> board;
  private final Choices preferences;
  private final BoardStyle style;
  private final CellShape shape;
  private final Point extent;
  private final double roomBelow;
  private Function<String, Text> labels = Text::plain;
  private boolean turned;
  private boolean hidesCoordinates;
  private @Nullable List<Cell> inSight;
  private @Nullable Cell pressed;
  private boolean showsPressed;
  private Set<Cell> tentative = Set.of();
  private double timeUsed;
  private boolean showsTime;

  private Picture(Renderer<S> renderer, S state, Board<?> board, Choices preferences) {
    this.renderer = renderer;
    this.state = state;
    this.board = board;
    this.preferences = preferences;
    BoardStyle usual = renderer.style(preferences);
    this.style =
        usual.withMargin(
            Math.max(usual.marginBefore(), renderer.margin(state)), usual.marginAfter());
    this.roomBelow = renderer.roomBelow(state, preferences);
    this.shape = CellShape.of(style);
    this.extent = shape.extent(board.width(), board.height());
  }

  /** Returns the whole board, upright, with the default preferences. */
  public static <S> Picture<S> of(Game<S> game, S visible) {
    return of(game, visible, game.renderer().preferences().resolve(Map.of()));
  }

  public static <S> Picture<S> of(Game<S> game, S visible, Choices preferences) {
    Picture<S> picture = of(game.renderer(), visible, preferences);
    picture.labels = english -> Text.label(game, english);
    return picture;
  }

  static <S> Picture<S> of(Renderer<S> renderer, S visible, Choices preferences) {
    return new Picture<>(renderer, visible, renderer.board(visible), preferences);
  }

  /** Turns the board, if the game does so for this seat. */
  public Picture<S> seenFrom(int seat) {
    return turned(style.isTurnedFor(seat));
  }

  public Picture<S> turned(boolean upsideDown) {
    Picture<S> copy = copy();
    copy.turned = upsideDown;
    return copy;
  }

  /** Paints only the cells between two corners, given as places on the screen. */
  public Picture<S> within(Cell topLeft, Cell bottomRight) {
    List<Cell> cells = new ArrayList<>();
    int lastRow = Math.min(bottomRight.row(), board.height() - 1);
    int lastColumn = Math.min(bottomRight.column(), board.width() - 1);
    for (int row = Math.max(0, topLeft.row()); row <= lastRow; row++) {
      for (int column = Math.max(0, topLeft.column()); column <= lastColumn; column++) {
        cells.add(place(new Cell(column, row)));
      }
    }
    Picture<S> copy = copy();
    copy.inSight = Collections.unmodifiableList(cells);
    return copy;
  }

  /** Paints only the cells that may show between two corners of the screen. */
  public Picture<S> within(Point topLeft, Point bottomRight) {
    Cell first = shape.cellAt(topLeft);
    Cell last = shape.cellAt(bottomRight);
    // Rows of hexagons reach into each other, and slant.
    int spare = shape == CellShape.SQUARES ? 0 : 2;
    int slant = shape == CellShape.HEXAGONS ? (last.row() - first.row()) / 2 : 0;
    return within(first.plus(-spare - slant, -spare), last.plus(spare + slant, spare));
  }

  Picture<S> withoutCoordinates() {
    Picture<S> copy = copy();
    copy.hidesCoordinates = true;
    return copy;
  }

  boolean showsCoordinates() {
    return style.showsCoordinates() && !hidesCoordinates;
  }

  public Picture<S> withPressed(@Nullable Cell cell) {
    Picture<S> copy = copy();
    copy.pressed = cell;
    return copy;
  }

  public Picture<S> withTentative(Set<Cell> cells) {
    Picture<S> copy = copy();
    copy.tentative = cells;
    return copy;
  }

  public Picture<S> withTimeUsed(double share) {
    Picture<S> copy = copy();
    copy.timeUsed = share;
    return copy;
  }

  /** Returns where a cell shows on the screen, and likewise which cell shows at a place. */
  public Cell place(Cell cell) {
    return turned
        ? new Cell(board.width() - 1 - cell.column(), board.height() - 1 - cell.row())
        : cell;
  }

  /** Returns where a cell's centre shows on the screen. */
  public Point centreOf(Cell cell) {
    return onScreen(shape.centre(cell.column(), cell.row()));
  }

  /** Returns the cell that shows at a point of the screen, which may be a hole or off the board. */
  public Cell cellAt(Point point) {
    return shape.cellAt(onScreen(point));
  }

  /** Returns how far a point of the screen is from a cell; 0 or less on it. */
  public double distance(Cell cell, Point point) {
    return shape.distance(cell, onScreen(point));
  }

  /** Returns whether a cell is on the board, and no hole. */
  public boolean has(Cell cell) {
    return board.contains(cell) && !board.at(cell).isHole();
  }

  /**
   * Returns the place where a cursor lands that is sent to another. It skips holes: along its row,
   * or to the nearest cell of the next row that has one, so that it can reach every cell.
   */
  public Cell landing(Cell from, Cell wanted) {
    Cell goal =
        new Cell(
            Math.max(0, Math.min(board.width() - 1, wanted.column())),
            Math.max(0, Math.min(board.height() - 1, wanted.row())));
    if (has(place(goal))) {
      return goal;
    }
    boolean sideways = wanted.row() == from.row() && wanted.column() != from.column();
    ToIntFunction<Cell> axis = sideways ? Cell::column : Cell::row;
    int way = Integer.signum(axis.applyAsInt(wanted) - axis.applyAsInt(from));
    ToIntFunction<Cell> beyond = cell -> axis.applyAsInt(cell) - axis.applyAsInt(goal);
    return board.cells().stream()
        .filter(cell -> has(place(cell)) && (!sideways || cell.row() == goal.row()))
        .min(
            Comparator.<Cell, Boolean>comparing(cell -> way * beyond.applyAsInt(cell) < 0)
                .thenComparingInt(cell -> Math.abs(beyond.applyAsInt(cell)))
                .thenComparingInt(cell -> Math.abs(cell.column() - goal.column())))
        .orElse(goal);
  }

  Text nameAt(Cell cell) {
    return labels.apply(board.at(cell).spokenName());
  }

  Choices preferences() {
    return preferences;
  }

  CellShape shape() {
    return shape;
  }

  public BoardStyle style() {
    return style;
  }

  /** Returns the board's width with its margins, in cells. */
  public double width() {
    return extent.x() + style.marginBefore() + style.marginAfter();
  }

  /** Returns the board's height with its margins, in cells. */
  public double height() {
    return extent.y() + style.marginBefore() + style.marginAfter() + roomBelow;
  }

  double roomBelow() {
    return roomBelow;
  }

  public boolean isTurned() {
    return turned;
  }

  @Override
  public S state() {
    return state;
  }

  @Override
  public Board<?> board() {
    return board;
  }

  @Override
  public List<Cell> cells() {
    if (inSight == null) {
      inSight = board.cells();
    }
    return inSight;
  }

  @Override
  public <T> T get(Option<T> preference) {
    return preferences.get(preference);
  }

  @Override
  public Optional<Cell> pressed() {
    showsPressed = true;
    return Optional.ofNullable(pressed);
  }

  /** Returns whether the renderer has asked which cell is held down, and so may draw it. */
  public boolean showsPressed() {
    return showsPressed;
  }

  @Override
  public boolean isTentative(Cell cell) {
    return tentative.contains(cell);
  }

  @Override
  public double timeUsed() {
    showsTime = true;
    return timeUsed;
  }

  /** Returns whether the renderer has asked for the time, and so may draw it. */
  public boolean showsTime() {
    return showsTime;
  }

  Renderer<S> renderer() {
    return renderer;
  }

  /** Returns a pen in board coordinates, which turn with the board. */
  SurfacePen boardPen(Surface surface) {
    SurfacePen pen = new SurfacePen(surface, shape);
    return turned ? pen.turned(extent.x(), extent.y()) : pen;
  }

  /** Returns an upright pen for the unit square of a tile, which may be between cells. */
  SurfacePen tilePen(Surface surface, double column, double row) {
    Point centre = onScreen(shape.centre(column, row));
    return new SurfacePen(surface).moved(centre.x() - 0.5, centre.y() - 0.5);
  }

  SurfacePen tilePen(Surface surface, Cell cell) {
    return tilePen(surface, cell.column(), cell.row());
  }

  void paintTile(Pen pen, Cell cell) {
    renderer.paintTile(pen, this, cell);
  }

  /** Also takes a point of the screen to the upright board. */
  private Point onScreen(Point point) {
    return turned ? new Point(extent.x() - point.x(), extent.y() - point.y()) : point;
  }

  private Picture<S> copy() {
    Picture<S> copy = new Picture<>(renderer, state, board, preferences);
    copy.labels = labels;
    copy.turned = turned;
    copy.hidesCoordinates = hidesCoordinates;
    copy.inSight = inSight;
    copy.pressed = pressed;
    copy.tentative = tentative;
    copy.timeUsed = timeUsed;
    return copy;
  }
}
