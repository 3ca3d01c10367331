package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.takuzu.Puzzles.GAME;
import static org.gridhall.takuzu.Puzzles.blank;
import static org.gridhall.takuzu.Puzzles.read;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.core.View;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.svg.Svg;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.takuzu.solver.CellColour;
import org.gridhall.takuzu.solver.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TakuzuRendererTest {
  @Test
  void theMarginCountsALineAndFollowsAnUndo() {
    Table<Puzzle> table = new Table<>(Start.read(GAME, blank(14), Map.of(), 0));
    table.playAll("red:a1 red:c1 red:e1 red:g1 red:i1");
    assertThat(counts(table.state(), "")).contains("5").doesNotContain("4");
    assertThat(counts(table.state(), "counts=off")).isEmpty();
    table.undo();
    assertThat(counts(table.state(), "")).contains("4").doesNotContain("5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "paper=on"})
  void aTentativeCellDiffersInShapeAlone(String preferences) {
    for (Square square : List.of(Square.EMPTY, Square.RED, Square.BLUE)) {
      Picture<Puzzle> kept = picture(read(blank(4)).with(new Cell(0, 0), square), preferences);
      assertThat(shapes(kept.withTentative(Set.of(new Cell(0, 0))))).isNotEqualTo(shapes(kept));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 6, 30})
  void aWinSendsABriefWaveFromTheLastCell(int size) {
    Puzzle solved = Puzzles.solved(read(blank(size)));
    Cell last = new Cell(0, 0);
    List<Motion> wave =
        GAME.renderer()
            .motions(
                solved.with(last, Square.EMPTY), Move.of(solved.at(last).verb(), last), solved);
    assertThat(wave)
        .hasSize(Math.min(500, size * size))
        .allMatch(motion -> motion.delay() + motion.duration() <= 1500);
    assertThat(wave.get(0).path()).containsExactly(last);
  }

  @Test
  void digitsShowOnlyOnRequest() {
    assertThat(svg(read("0./.."), "counts=off")).doesNotContain(">0<");
    assertThat(svg(read("0./.."), "counts=off digits=on")).contains(">0<");
  }

  @Test
  void mistakesShowByDefault() {
    assertThat(GAME.renderer().preferences().resolve(Map.of()).get(View.SHOW_MISTAKES)).isTrue();
  }

  @Test
  void givensAndBothColoursDifferInShapeAlone() {
    List<String> shapes =
        Stream.of(Square.values())
            .map(
                square ->
                    shapes(
                        picture(
                            new Puzzle(Board.filled(2, 2, square), Twins.FORBIDDEN), "counts=off")))
            .toList();
    assertThat(shapes).doesNotHaveDuplicates();
  }

  @Test
  void blueIsFarLighterThanRed() {
    assertThat(grey(CellColour.BLUE) - grey(CellColour.RED)).isGreaterThan(60);
  }

  private static double grey(CellColour colour) {
    int rgb = SquarePainter.swatch(colour).rgb(false);
    return 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 0xFF) + 0.114 * (rgb & 0xFF);
  }

  private static List<String> counts(Puzzle board, String preferences) {
    return Pattern.compile(
            "fill=\"#%06x\"[^>]*>(\\d+)<".formatted(SquarePainter.text(CellColour.RED).rgb(false)))
        .matcher(svg(board, preferences))
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  private static String shapes(Picture<Puzzle> picture) {
    return Svg.of(picture, Map.of(), false).replaceAll("#\\p{XDigit}{3,8}", "");
  }

  private static String svg(Puzzle board, String preferences) {
    return Svg.of(picture(board, preferences), Map.of(), false);
  }

  private static Picture<Puzzle> picture(Puzzle board, String preferences) {
    return Picture.of(
        GAME, board, GAME.renderer().preferences().resolve(Options.parse(preferences)));
  }
}
