package org.gridhall.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaintTest {
  /** Notes where each symbol is written. */
  private static final class Symbols implements Surface {
    private final List<String> written = new ArrayList<>();

    @Override
    public void fill(Outline outline, Frame frame, Colour colour) {}

    @Override
    public void stroke(Outline outline, Frame frame, Colour colour, double width) {}

    @Override
    public void text(String text, double x, double y, double size, Colour colour) {
      written.add(text + " " + decimal(x) + " " + decimal(y));
    }
  }

  @ParameterizedTest
  @CsvSource({"0,0", "-0.00001,0", "1.5,1.5", "-0.05,-0.05", "0.99999,1", "1e7,10000000"})
  void decimalsAreShortAndPlain(double number, String text) {
    assertThat(decimal(number)).isEqualTo(text);
  }

  @Test
  void aTurnedBoardShowsItsFirstCellLast() {
    Fill game =
        new Fill() {
          @Override
          public BoardStyle style(Choices preferences) {
            return BoardStyle.plain().turnedFor(1);
          }
        };
    Picture<?> picture = Picture.of(game, Spot.board("o../..*"));
    assertThat(painted(picture.seenFrom(0))).containsExactly("o 0.5 0.5", "* 2.5 1.5");
    assertThat(painted(picture.seenFrom(1))).containsExactly("o 2.5 1.5", "* 0.5 0.5");
    assertThat(painted(picture.seenFrom(1).within(new Cell(-5, -5), new Cell(0, 0))))
        .containsExactly("* 0.5 0.5");
  }

  @Test
  void aSlidingTileIsInOnePlaceAtATime() {
    Motion slide = Motion.slide(List.of(new Cell(0, 0), new Cell(2, 0))).after(100);
    assertThat(during(slide, "o..", "..o", 50)).containsExactly("o 0.5 0.5");
    assertThat(during(slide, "o..", "..o", 200)).containsExactly("o 1.5 0.5");
    assertThat(during(slide, "o..", "..o", 300)).containsExactly("o 2.5 0.5");
  }

  @Test
  void aFlipShowsTheOldTileAndThenTheNew() {
    Motion flip = Motion.flip(new Cell(0, 0));
    assertThat(during(flip, "o", "*", 90)).containsExactly("o 0.5 0.5");
    assertThat(during(flip, "o", "*", 110)).containsExactly("* 0.5 0.5");
  }

  @Test
  void aTileDropsInFromOffTheBoard() {
    Motion drop = Motion.drop(new Cell(0, -1), new Cell(0, 1));
    assertThat(during(drop, "./.", "./o", 0)).isEmpty();
    assertThat(during(drop, "./.", "./o", 100)).containsExactly("o 0.5 0");
  }

  @Test
  void aDiagramHasCoordinates() {
    assertThat(Diagram.of(Spot.board("o./.*"))).isEqualTo("   a b\n 1 o .\n 2 . *");
  }

  private static List<String> painted(Picture<?> picture) {
    Symbols symbols = new Symbols();
    BoardPainter.paint(symbols, picture);
    return symbols.written;
  }

  private static List<String> during(Motion motion, String from, String to, double millis) {
    Fill game =
        new Fill() {
          @Override
          public List<Motion> motions(Board<Spot> before, Move move, Board<Spot> after) {
            return List.of(motion);
          }
        };
    Symbols symbols = new Symbols();
    new Transition<>(Picture.of(game, Spot.board(from)), Move.PASS, Spot.board(to))
        .paint(symbols, Picture.of(game, Spot.board(to)), millis);
    return symbols.written;
  }

  private static String decimal(double number) {
    StringBuilder text = new StringBuilder();
    Decimals.append(text, number);
    return text.toString();
  }
}
