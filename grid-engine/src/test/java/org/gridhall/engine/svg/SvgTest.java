package org.gridhall.engine.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.core.View;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.Picture;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class SvgTest {
  private final Picture<?> picture = Picture.of(new Fill(), Spot.board("o./.*"));

  @Test
  void aGamesTextStaysText() throws Exception {
    Fill game =
        new Fill() {
          @Override
          public void paintAbove(Pen pen, View<Board<Spot>> view) {
            pen.text("<b a=\"'\">&\0\uFFFF", 0, 0, 1, Colour.TEXT);
            pen.path("M0 0\"/><b").fill(Colour.TEXT);
          }
        };
    Element svg = parse(Svg.of(Picture.of(game, Spot.board(".")), Map.of(), false));
    assertThat(svg.getElementsByTagName("b").getLength()).isZero();
    assertThat(svg.getTextContent().strip()).isEqualTo("<b a=\"'\">&");
  }

  @Test
  void thePictureHasItsMarginAndItsThemesBackground() throws Exception {
    String light = Svg.of(picture, Map.of(), false);
    assertThat(parse(light).getAttribute("viewBox")).isEqualTo("-0.1 -0.1 2.2 2.2");
    assertThat(light).contains("#ffffff").doesNotContain("#161b22");
    assertThat(Svg.of(picture, Map.of(), true)).contains("#161b22");
  }

  @Test
  void everyMarkLooksDifferent() {
    List<Cell> cells = List.of(new Cell(0, 0), new Cell(1, 1));
    // The move under review is drawn like one that is being entered, and never beside one.
    assertThat(
            Stream.of(Mark.values())
                .filter(mark -> mark != Mark.PLAYED)
                .map(mark -> Svg.of(picture, Map.of(mark, cells), false)))
        .doesNotHaveDuplicates()
        .doesNotContain(Svg.of(picture, Map.of(), false));
  }

  @Test
  void coordinatesAreLightAndHidingThemMovesNothing() throws Exception {
    Fill game =
        new Fill() {
          @Override
          public BoardStyle style(Choices preferences) {
            return BoardStyle.plain().withCoordinates();
          }
        };
    BoardDrawing drawing = new BoardRecorder().record(Picture.of(game, Spot.board("../..")));
    String shown = Svg.of(drawing.picture(false), Map.of(), false);
    String hidden = Svg.of(drawing.withoutCoordinates().picture(false), Map.of(), false);
    assertThat(shown).contains(">b</text>", ">2</text>", "font-weight=\"normal\"");
    assertThat(hidden).doesNotContain(">b</text>");
    assertThat(parse(hidden).getAttribute("viewBox"))
        .isEqualTo(parse(shown).getAttribute("viewBox"));
  }

  private static Element parse(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg)))
        .getDocumentElement();
  }
}
