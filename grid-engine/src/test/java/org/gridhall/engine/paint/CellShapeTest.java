package org.gridhall.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.core.Options;
import org.gridhall.core.Renderer;
import org.gridhall.core.Tile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CellShapeTest {
  private enum Floor implements Tile {
    CELL,
    HOLE;

    @Override
    public char symbol() {
      return isHole() ? '_' : '.';
    }

    @Override
    public boolean isHole() {
      return this == HOLE;
    }
  }

  private static Picture<BoardDrawing> picture(CellShape shape, String rows, boolean turned) {
    Renderer<Board<Floor>> renderer =
        new Renderer<>() {
          @Override
          public Board<?> board(Board<Floor> board) {
            return board;
          }

          @Override
          public BoardStyle style(Choices preferences) {
            return shape.applyTo(BoardStyle.plain());
          }
        };
    Picture<?> own =
        Picture.of(
            renderer, Board.parse(rows, List.of(Floor.values())), Options.of().resolve(Map.of()));
    return new BoardRecorder().record(own).picture(turned);
  }

  private static Picture<BoardDrawing> full(CellShape shape, boolean turned) {
    return picture(shape, String.join("/", Collections.nCopies(21, ".".repeat(20))), turned);
  }

  @ParameterizedTest
  @EnumSource
  void aPointHitsTheCellWhoseOutlineHoldsIt(CellShape shape) {
    for (Cell cell : full(shape, false).cells()) {
      for (Point corner : shape.corners(cell, 0.001)) {
        assertThat(shape.cellAt(corner)).isEqualTo(cell);
      }
      for (Point corner : shape.corners(cell, -0.001)) {
        assertThat(shape.cellAt(corner)).isNotEqualTo(cell);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSideIsSharedWithTheNeighbourInItsDirection(CellShape shape) {
    Cell cell = new Cell(3, 2);
    List<Point> corners = shape.corners(cell, 0);
    for (int side = 0; side < corners.size(); side++) {
      Cell neighbour = cell.step(shape.sides().get(side));
      for (Point end : List.of(corners.get(side), corners.get((side + 1) % corners.size()))) {
        assertThat(Math.abs(shape.distance(neighbour, end))).isLessThan(1e-9);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void whatIsHitInAPartOfTheScreenIsPaintedThereOnATurnedBoardToo(CellShape shape) {
    Dice dice = Dice.seeded(1);
    for (int round = 0; round < 60; round++) {
      Picture<?> picture = full(shape, round % 2 == 0);
      Point corner = new Point(12 * dice.nextDouble(), 8 * dice.nextDouble());
      List<Cell> painted =
          picture.within(corner, new Point(corner.x() + 5, corner.y() + 9)).cells();
      for (Cell cell : picture.cells()) {
        Point centre = picture.centreOf(cell);
        assertThat(picture.cellAt(centre)).isEqualTo(cell);
        if (Math.abs(centre.x() - corner.x() - 2.5) < 2.7
            && Math.abs(centre.y() - corner.y() - 4.5) < 4.7) {
          assertThat(painted.contains(cell)).as("%s", cell).isTrue();
        }
      }
    }
  }

  @Test
  void theCursorReachesEveryCellAndNoHole() {
    Picture<?> picture = picture(CellShape.SQUARES, "_____/_._._/__.__/_____/._._.", false);
    Cell corner = new Cell(0, 0);
    List<Cell> reached = new ArrayList<>(List.of(picture.landing(corner, corner)));
    for (int next = 0; next < reached.size(); next++) {
      Cell from = reached.get(next);
      Direction.SIDES.stream()
          .map(way -> picture.landing(from, from.step(way)))
          .filter(cell -> !reached.contains(cell))
          .forEach(reached::add);
    }
    assertThat(reached)
        .map(Cell::toString)
        .containsExactlyInAnyOrder("b2", "d2", "c3", "a5", "c5", "e5");
  }

  @Test
  void aHoleGetsNoGround() {
    assertThat(picture(CellShape.HEXAGONS, "._/_.", false).state().below()).hasSize(2);
  }
}
