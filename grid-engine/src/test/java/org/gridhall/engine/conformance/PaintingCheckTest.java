package org.gridhall.engine.conformance;

import static org.gridhall.engine.conformance.ConformanceAssertions.assertBreaks;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Colour;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.core.Pen;
import org.gridhall.core.View;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class PaintingCheckTest {
  @Test
  void aPreferenceThatCannotBePaintedIsReported() {
    assertBreaks(
        Check.PAINTING,
        "preferences: zoom=0",
        new Fill() {
          private final Option<Integer> zoom = Option.number("zoom", "Zoom", 0, 2, 1);

          @Override
          public Options preferences() {
            return Options.of(zoom);
          }

          @Override
          public void paintAbove(Pen pen, View<Board<Spot>> view) {
            pen.circle(0, 0, 1.0 / view.get(zoom)).fill(Colour.TEXT);
          }
        });
  }

  @Test
  void aPreferenceForPaperThatDoesNotExistIsReported() {
    assertBreaks(
        Check.PAINTING,
        "There is no option 'ink'",
        new Fill() {
          @Override
          public String preferencesOnPaper() {
            return "ink=on";
          }
        });
  }

  @Test
  void aPathThatIsNoPathIsReported() {
    assertBreaks(
        Check.PAINTING,
        "not SVG path data",
        new Fill() {
          @Override
          public void paintAbove(Pen pen, View<Board<Spot>> view) {
            pen.path("M0 0LNaN 1").fill(Colour.TEXT);
          }
        });
  }

  @Test
  void aMotionOffTheBoardIsReported() {
    assertBreaks(
        Check.PAINTING,
        "A motion has a cell off",
        new Fill() {
          @Override
          public List<Motion> motions(Board<Spot> before, Move move, Board<Spot> after) {
            return List.of(Motion.appear(move.cell().plus(0, -1)));
          }
        });
  }

  @Test
  void aBoardThatGrowsIsReported() {
    assertBreaks(
        Check.PAINTING,
        "changes its size",
        new Fill() {
          @Override
          public Board<?> board(Board<Spot> board) {
            return Board.filled(board.width(), 1 + board.count(Spot.STONE::equals), Spot.EMPTY);
          }
        });
  }

  @Test
  void aMarginThatChangesDuringAGameIsReported() {
    assertBreaks(
        Check.PAINTING,
        "The margin changes",
        new Fill() {
          @Override
          public double margin(Board<Spot> board) {
            return board.count(Spot.STONE::equals);
          }
        });
  }
}
