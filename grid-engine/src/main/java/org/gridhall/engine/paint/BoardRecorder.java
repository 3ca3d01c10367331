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

  private record Look(Tile tile, Object look, Choices preferences) {}

  private List<Sprite> sprites = List.of();

  public <S> BoardDrawing record(Picture<S> picture) {
    Board<?> board = picture.board();
    if (Math.max(indices.size(), indicesOfTiles.size()) > picture.cells().size() + SPARE_SPRITES) {
      indices.clear();
      indicesOfTiles.clear();
      sprites = List.of();
    }
    List<Integer> tiles = picture.cells().stream().map(cell -> indexOf(picture, cell)).toList();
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
        tiles,
        above.record(picture, picture.renderer()::paintAbove));
  }

  private <S> Integer indexOf(Picture<S> picture, Cell cell) {
    Tile tile = picture.board().at(cell);
    Object key =
        LETS_TILES_PAINT_THEMSELVES.get(picture.renderer().getClass())
            ? tile
            : picture
                .renderer()
                .tileLook(picture, cell)
                .map(look -> new Look(tile, look, picture.preferences()))
                .orElse(null);
    return key == null
        ? paint(picture, cell)
        : indicesOfTiles.computeIfAbsent(key, unknown -> paint(picture, cell));
  }

  private Integer paint(Picture<?> picture, Cell cell) {
    Sprite sprite =
        new Sprite(
            picture.board().at(cell).spokenName(),
            picture.board().at(cell).isHole(),
            DrawOp.record(surface -> picture.paintTile(new SurfacePen(surface), cell)));
    return indices.computeIfAbsent(sprite, unknown -> indices.size());
  }
}
