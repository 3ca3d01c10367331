package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.util.List;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealTest {

  @ParameterizedTest
  @CsvSource({"9,9,10", "16,16,40", "30,16,99", "30,16,170", "1,20,2", "20,1,8", "2,12,6", "5,5,9"})
  void noGuessBoardsNeedNoGuess(int width, int height, int mines) {
    checkDeals(width, height, mines, mines > 100 ? 1 : 4);
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource({"9,9,10", "16,16,40", "30,16,99"})
  void twoHundredSeedsOfEachPresetNeedNoGuess(int width, int height, int mines) {
    checkDeals(width, height, mines, 200);
  }

  @Test
  void theCheckerKnowsAGuessAndUsesTheCount() {
    assertThat(new ReferenceSolver("*.../....").clearsFrom(3)).isFalse();
    assertThat(new ReferenceSolver(".*.../**.../...../...../.....").clearsFrom(24)).isTrue();
    assertThat(new ReferenceSolver(".*../....").clearsFrom(3)).isFalse();
  }

  @Test
  void theMinesDependOnTheSeedAndTheFirstCell() {
    String board = dealt(GAME, "", 1).play("a1").position();
    assertThat(dealt(GAME, "", 1).play("a1").position()).isEqualTo(board);
    assertThat(dealt(GAME, "", 2).play("a1").position()).isNotEqualTo(board);
  }

  @Test
  void aRandomDealBeginsWithABlankWhereThereIsRoom() {
    dealt(GAME, "width=5 height=5 mines=16 deal=random", 1)
        .play("c3")
        .expect("*****/*535*/*303*/*535*/*****");
  }

  @Test
  void withoutRoomTheFirstClickIsMerelySafe() {
    for (int seed = 0; seed < 20; seed++) {
      Field field = dealt(GAME, "width=5 height=5 mines=17 deal=random", seed).play("c3").state();
      assertThat(field.board().at(2, 2).symbol()).isBetween('1', '8');
    }
  }

  @ParameterizedTest
  @CsvSource({"width=5 height=5 mines=17,c3", "width=2 height=2 mines=1,a1"})
  void anImpossibleNoGuessBoardIsRefusedWithAnOffer(String options, String first) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> dealt(GAME, options, 1).play(Move.parse(first)))
        .withMessageContaining("needs no guess")
        .satisfies(no -> assertThat(no.alternative()).isEqualTo(Map.of("deal", "random")));
  }

  @Test
  void nineByNineWithSeventyMinesIsDealt() {
    String layout = laid("mines=70", 1, new Cell(4, 4));
    assertThat(new ReferenceSolver(layout).clearsFrom(40)).isTrue();
  }

  @Test
  void theLargestBoardWithOneMineOpensAtAClick() {
    Field field = dealt(GAME, "width=100 height=100 mines=1", 1).play("a1").state();
    assertThat(field.stage()).isEqualTo(Field.Stage.WON);
  }

  @Test
  void threeByThreeWithEightMinesIsWonAtOnce() {
    Scenario<Field> game = dealt(GAME, "width=3 height=3 mines=8", 1);
    assertThat(game.play("b2").expect("***/*8*/***").status().winner()).hasValue(0);
    assertThat(game.play("a1").expect("3**/***/***").status().winner()).hasValue(0);
  }

  @ParameterizedTest
  @CsvSource({"'',10", "width=16 height=16,40", "width=30 height=16,99", "width=2 height=1,1"})
  void theMinesFitTheBoardByDefault(String options, int mines) {
    assertThat(dealt(GAME, options, 1).state().mines()).isEqualTo(mines);
  }

  @ParameterizedTest
  @CsvSource({"width=1 height=1,two cells", "mines=81,1 to 80", "mines=0,from 1", "width=101,100"})
  void optionsThatDoNotFitAreRefused(String options, String cause) {
    assertThatThrownBy(() -> dealt(GAME, options, 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  /** Deals each seed for a click in a corner, on an edge and in the middle. */
  private static void checkDeals(int width, int height, int mines, int seeds) {
    String options = "width=%s height=%s mines=%s".formatted(width, height, mines);
    for (int seed = 0; seed < seeds; seed++) {
      int column = seed % 2 * (width - 1);
      int row = seed / 2 % 2 * (height - 1);
      Cell edge = seed % 8 < 4 ? new Cell(width / 2, row) : new Cell(column, height / 2);
      for (Cell first : List.of(new Cell(column, row), edge, new Cell(width / 2, height / 2))) {
        String layout = laid(options, seed, first);
        assertThat(layout.replaceAll("[./]", "")).hasSize(mines);
        assertThat(given(GAME, layout).state().minesAround(first)).isZero();
        assertThat(new ReferenceSolver(layout).clearsFrom(first.row() * width + first.column()))
            .as("%s from %s", layout, first)
            .isTrue();
      }
    }
  }

  private static String laid(String options, long seed, Cell first) {
    Start<Field> start = Start.deal(GAME, Options.parse(options), seed);
    return start.dealtFor(Move.of(first)).state().board().text();
  }
}
