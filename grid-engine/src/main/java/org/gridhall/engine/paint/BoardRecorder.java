package org.gridhall.engine.paint;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Renderer;
import org.gridhall.core.Tile;
import org.jspecify.annotations.Nullable;

/**
 * Turns one viewer's pictures into drawings. A sprite keeps its index from one to the next, so that
 * two drawings differ only where the boards do.
 */
public final class BoardRecorder {
  /** Past this many sprites more than the board has cells, the unused ones are forgotten. */
  private static final int SPARE_SPRITES = 500;

  private static final ClassValue<Boolean> LETS_TILES_PAINT_THEMSELVES =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> renderer) {
          return Stream.of(renderer.getMethods())
              .filter(method -> method.getName().equals("paintTile"))
              .allMatch(method -> method.getDeclaringClass() == Renderer.class);
        }
      };

  private final LayerRecorder below = new LayerRecorder();
  private final LayerRecorder above = new LayerRecorder();
  private final Map<Sprite, Integer> indices = new LinkedHashMap<>();

  /** A tile that looks the same on many cells is painted once. */
  private final Map<Object, Integer> indicesOfTiles = new HashMap<>();

  private record Look(Tile tile, Object look) {}

  private @Nullable Choices preferences;

  private List<Sprite> sprites = List.of();

  public <S> BoardDrawing record(Picture<S> picture) {
    Board<?> board = picture.board();
    if (Math.max(indices.size(), indicesOfTiles.size())
        > board.width() * board.height() + SPARE_SPRITES) {
      indices.clear();
      indicesOfTiles.clear();
      sprites = List.of();
    }
    if (!picture.preferences().equals(preferences)) {
      indicesOfTiles.clear();
      preferences = picture.preferences();
    }
    boolean plain = LETS_TILES_PAINT_THEMSELVES.get(picture.renderer().getClass());
    Integer[] tiles = new Integer[board.width() * board.height()];
    for (int at = 0; at < tiles.length; at++) {
      tiles[at] = indexOf(picture, new Cell(at % board.width(), at / board.width()), plain);
    }
    if (sprites.size() < indices.size()) {
      sprites = List.copyOf(indices.keySet());
    }
    BoardStyle style = picture.style();
    return new BoardDrawing(
        board.width(),
        board.height(),
        picture.shape(),
        style.marginBefore(),
        style.marginAfter(),
        picture.roomBelow(),
        style.cellSize(),
        style.showsCoordinates(),
        style.showsTargets(),
        below.record(picture, picture.renderer()::paintBelow),
        sprites,
        List.of(tiles),
        above.record(picture, picture.renderer()::paintAbove));
  }

  private <S> Integer indexOf(Picture<S> picture, Cell cell, boolean plain) {
    Tile tile = picture.board().at(cell);
    Object look = plain ? tile : picture.renderer().tileLook(picture, cell).orElse(null);
    if (look == null) {
      return paint(picture, cell);
    }
    Object key = plain ? tile : new Look(tile, look);
    Integer known = indicesOfTiles.get(key);
    if (known == null) {
      known = paint(picture, cell);
      indicesOfTiles.put(key, known);
    }
    return known;
  }

  private Integer paint(Picture<?> picture, Cell cell) {
    Sprite sprite =
        new Sprite(
            picture.nameAt(cell),
            picture.board().at(cell).isHole(),
            DrawOp.record(surface -> picture.paintTile(new SurfacePen(surface), cell)));
    return indices.computeIfAbsent(sprite, unknown -> indices.size());
  }
}
