package org.gridhall.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The host's part in a board's look. Immutable: each refinement returns a changed copy. */
public final class BoardStyle {
  private double marginBefore = 0.1;
  private double marginAfter = 0.1;
  private boolean coordinates;
  private boolean legalStarts;
  private boolean legalTargets = true;
  private int seatAtTop = -1;
  private List<Tile> seatTiles = List.of();
  private String chances = "";
  private boolean hexagons;
  private boolean edges;
  private int cellSize;

  private BoardStyle() {}

  /** Returns a narrow margin with no aids, except marks where a begun move may go on. */
  public static BoardStyle plain() {
    return new BoardStyle();
  }

  /** Leaves room on every side of the board, in cells, for the renderer to paint in. */
  public BoardStyle withMargin(double cells) {
    return withMargin(cells, cells);
  }

  /** Leaves one amount of room above and left of the board, and another below and right of it. */
  public BoardStyle withMargin(double before, double after) {
    return changed(
        copy -> {
          copy.marginBefore = before;
          copy.marginAfter = after;
        });
  }

  /**
   * Makes the cells hexagons, one unit wide, with each row half a cell right of the one above. The
   * board is then a rhombus, and a cell's neighbours are in {@link Direction#HEXAGON}.
   */
  public BoardStyle withHexagons() {
    return changed(
        copy -> {
          copy.hexagons = true;
          copy.edges = false;
        });
  }

  /**
   * Makes the even columns and rows, counted from 0, half as thick: they are the lines between
   * squares. So a1 is a corner, b1 and a2 are edges, and b2 is the first square.
   */
  public BoardStyle withEdges() {
    return changed(
        copy -> {
          copy.hexagons = false;
          copy.edges = true;
        });
  }

  /** Writes the columns' letters above the board and the rows' numbers to its left. */
  public BoardStyle withCoordinates() {
    return changed(copy -> copy.coordinates = true);
  }

  /** Marks each cell where a legal move begins. */
  public BoardStyle withLegalMoves() {
    return changed(copy -> copy.legalStarts = true);
  }

  /** Does not mark where a begun move may go on, for a game in which finding that is the play. */
  public BoardStyle withoutTargets() {
    return changed(copy -> copy.legalTargets = false);
  }

  /** Says that this seat's side is at the top, so the host turns the board for its player. */
  public BoardStyle turnedFor(int seat) {
    return changed(copy -> copy.seatAtTop = seat);
  }

  /** Names the tiles that stand for the two seats beside the players' names. */
  public BoardStyle withSeatTiles(Tile first, Tile second) {
    return changed(copy -> copy.seatTiles = List.of(first, second));
  }

  /** Names the tile of each seat, in a game for more than two. */
  public BoardStyle withSeatTiles(Tile first, Tile second, Tile... more) {
    List<Tile> tiles = Stream.concat(Stream.of(first, second), Stream.of(more)).toList();
    return changed(copy -> copy.seatTiles = tiles);
  }

  /** Offers an overlay of the advisor's {@link Advisor#chances}, named like "Mine chances". */
  public BoardStyle withChances(String name) {
    return changed(copy -> copy.chances = name);
  }

  /** Asks for cells of so many pixels, whatever the window's size; 0 fits the board into it. */
  public BoardStyle withCellSize(int pixels) {
    if (pixels < 0) {
      throw new IllegalArgumentException("A cell's size is 0 or more, not " + pixels);
    }
    return changed(copy -> copy.cellSize = pixels);
  }

  /** Returns the side of a cell in pixels; 0 if the board is fitted into the window. */
  public int cellSize() {
    return cellSize;
  }

  /** Returns the room above and to the left; coordinates take its outer half cell. */
  public double marginBefore() {
    return coordinates ? Math.max(marginBefore, 0.5) : marginBefore;
  }

  /** Returns the room below and to the right. */
  public double marginAfter() {
    return marginAfter;
  }

  /** Returns whether the cells are hexagons. */
  public boolean hasHexagons() {
    return hexagons;
  }

  /** Returns whether the edges and corners between squares are cells too. */
  public boolean hasEdges() {
    return edges;
  }

  /** Returns whether the host writes coordinates. */
  public boolean showsCoordinates() {
    return coordinates;
  }

  /** Returns whether the host marks where legal moves begin. */
  public boolean showsLegalMoves() {
    return legalStarts;
  }

  /** Returns whether the host marks where a begun move may go on. */
  public boolean showsTargets() {
    return legalTargets;
  }

  /** Returns whether a seat's player sees the board upside down. */
  public boolean isTurnedFor(int seat) {
    return seat == seatAtTop;
  }

  /** Returns the tile of each seat, or nothing. */
  public List<Tile> seatTiles() {
    return seatTiles;
  }

  /** Returns the name of the overlay of chances, if the game offers one. */
  public Optional<String> chances() {
    return chances.isEmpty() ? Optional.empty() : Optional.of(chances);
  }

  private BoardStyle changed(Consumer<BoardStyle> change) {
    BoardStyle copy = new BoardStyle();
    copy.marginBefore = marginBefore;
    copy.marginAfter = marginAfter;
    copy.coordinates = coordinates;
    copy.legalStarts = legalStarts;
    copy.legalTargets = legalTargets;
    copy.seatAtTop = seatAtTop;
    copy.seatTiles = seatTiles;
    copy.chances = chances;
    copy.hexagons = hexagons;
    copy.edges = edges;
    copy.cellSize = cellSize;
    change.accept(copy);
    return copy;
  }
}
