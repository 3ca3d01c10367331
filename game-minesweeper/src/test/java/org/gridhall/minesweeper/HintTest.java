package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.minesweeper.Fields.ample;
import static org.gridhall.minesweeper.Fields.hint;
import static org.gridhall.minesweeper.Fields.winByHints;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gridhall.core.Advisor;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class HintTest {

  @Test
  void theCountClearsACellBehindTheMines() {
    Hint hint = hint(given(GAME, ".*.../**.../...../...../.....").play("e5"));
    assertThat(hint)
        .hasToString("a1: a1 is safe: all 3 mines are accounted for, on b1, a2 and b2.");
    assertThat(hint.isCertain()).isTrue();
    assertThat(hint.cells()).contains(Cell.parse("b1"), Cell.parse("a2"), Cell.parse("b2"));
  }

  @Test
  void oneNumberIsTriedFirst() {
    assertThat(hint(given(GAME, "1*1..*")).text())
        .isEqualTo(
            "d1 is safe: the 1 at c1 already has its mine, b1. The 1 at a1 touches only one covered cell, so b1 is a mine.");
  }

  @Test
  void twoNumbersAreCompared() {
    assertThat(hint(given(GAME, "*..*/1111/0000")).text())
        .isEqualTo(
            "b1 is safe: the 1 at d2 needs 1 mine, on c1 or d1. The 1 at c2 touches those cells"
                + " too, and that gives it all its mines.");
  }

  @Test
  void aWrongFlagIsPointedOutFirst() {
    Hint hint = hint(given(GAME, "*.f*/1111/0000"));
    assertThat(hint.move()).contains(Move.parse("flag:c1"));
    assertThat(hint.text()).startsWith("The flag on c1 is wrong.");
  }

  @Test
  void flagsAreNotTrusted() {
    assertThat(hint(given(GAME, "F100/.100")).isCertain()).isFalse();
  }

  @Test
  void flagsThatCannotAllBeRightArePointedOut() {
    assertThat(hint(given(GAME, "1F../f.../..../...*")).text())
        .endsWith("Check your flags: the 1 at a1 has too many beside it.");
  }

  @Test
  void hintsOnRandomPositionsAgreeWithCountingEveryLayout() {
    agreeWithCounting(0, 60);
  }

  @Tag("long")
  @Test
  void hintsOnAThousandPositionsAgreeWithCountingEveryLayout() {
    agreeWithCounting(60, 1060);
  }

  private static void agreeWithCounting(int firstSeed, int endSeed) {
    for (int seed = firstSeed; seed < endSeed; seed++) {
      Field field = Fields.visible(Fields.small(seed, seed % 3));
      Hint hint = hint(field);
      Map<Cell, Double> risks = new BruteForce(field).risks();
      double risk = Objects.requireNonNull(risks.get(hint.move().orElseThrow().cell()));
      assertThat(hint.isCertain()).as("%s", field).isEqualTo(risks.containsValue(0.0));
      assertThat(hint.isCertain()).as("%s", field).isEqualTo(risk == 0);
      if (!hint.isCertain()) {
        assertThat(hint.text()).contains(String.format(Locale.ROOT, "is %.1f%%", 100 * risk));
      }
      assertThat(hint.text().startsWith("The flag on "))
          .isEqualTo(
              field.board().cells(Square::isFlagged).stream()
                  .map(risks::get)
                  .toList()
                  .contains(0.0));
    }
  }

  @Tag("long")
  @Test
  void noCertainHintOnALargeBoardIsAMine() {
    for (int seed = 0; seed < 1000; seed++) {
      Dice dice = Dice.seeded(seed);
      Field field = Fields.random(30, 16, 130, 1 + dice.nextInt(60), seed % 4, dice);
      Hint hint = hint(Fields.visible(field));
      Square advised = field.board().at(hint.move().orElseThrow().cell());
      assertThat(hint.isCertain() && advised.isMine()).as("%s", field).isFalse();
    }
  }

  @Test
  void boardsThatLookAlikeGetTheSameHint() {
    MinesweeperRules rules = new MinesweeperRules();
    Advisor<Field> used = GAME.advisor();
    int different = 0;
    for (int seed = 0; seed < 30; seed++) {
      Field one = Fields.random(9, 9, 20, 6, seed % 2, Dice.seeded(seed));
      Field other = rules.imagine(Fields.visible(one), Dice.seeded(seed));
      MinesweeperNotation.requireTrueNumbers(other);
      different += one.equals(other) ? 0 : 1;
      // Even with the mines in plain view, other dice, and an advisor that has seen other games.
      assertThat(used.hint(other, ample().withSeed(seed)).orElseThrow())
          .usingRecursiveComparison()
          .isEqualTo(hint(one));
    }
    assertThat(different).isGreaterThan(20);
  }

  @Test
  void hintsWinOurOwnDeals() {
    for (int seed = 0; seed < 5; seed++) {
      winByHints(dealt(GAME, "mines=25", seed));
    }
  }

  @Test
  void anAdvisorThatHasSeenOtherBoardsStillChoosesOnlySafeCells() {
    Advisor<Field> used = GAME.advisor();
    int chosen = 0;
    for (int seed = 0; seed < 100; seed++) {
      Field field = Fields.small(seed, seed % 3);
      for (int moves = 0; moves < 2 && !field.isOver(); moves++) {
        Field visible = Fields.visible(field);
        Optional<Move> move = used.choose(visible, ample());
        if (move.isPresent()) {
          assertThat(new BruteForce(visible).risk(move.get().cell())).as("%s", field).isZero();
          field = GAME.rules().play(field, move.get());
          chosen++;
        }
      }
    }
    assertThat(chosen).isGreaterThan(50);
  }
}
