package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.minesweeper.Fields.ample;
import static org.gridhall.minesweeper.Fields.hint;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.util.List;
import java.util.Map;
import org.gridhall.core.Advisor;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class ReviewTest {

  /** b1 is a mine, d1 is safe, and the last three cells hide one more. */
  private static final String ROW = "1*1..*.";

  private static List<Judgement> review(Scenario<Field> start, String moves) {
    Advisor<Field> advisor = GAME.advisor();
    return start.playedMoves(moves).stream()
        .map(played -> advisor.judge(played, ample()).orElseThrow())
        .toList();
  }

  private static Judgement last(String position, String moves) {
    List<Judgement> all = review(given(GAME, position), moves);
    return all.get(all.size() - 1);
  }

  @Test
  void aBlunderPlantedInAWellPlayedGameIsFound() {
    Scenario<Field> start = dealt(GAME, "width=16 height=16 mines=50", 3);
    Scenario<Field> game = start;
    StringBuilder moves = new StringBuilder();
    for (int played = 0; played < 30; played++) {
      Move move = hint(game).move().orElseThrow();
      moves.append(move).append(' ');
      game = game.play(move);
    }
    Cell mine = game.state().board().cells(Square::isMine).get(0);
    List<Judgement> review = review(start, moves.toString() + mine);
    assertThat(review.subList(0, 30))
        .allMatch(sure -> sure.verdict() == Verdict.BEST && sure.standing().orElseThrow() == 1);
    assertThat(review.get(30).verdict()).isEqualTo(Verdict.BLUNDER);
    assertThat(review.get(30).better()).isEqualTo(hint(game).move());
    assertThat(review.get(30).standing()).hasValue(0);
  }

  @Test
  void luckDoesNotExcuseANeedlessGuess() {
    List<Judgement> review = review(given(GAME, ROW), "g1 d1");
    assertThat(review.get(0).toString())
        .startsWith(
            "MISTAKE (better: d1): Opening g1 runs a risk of 33.3%, with no need to guess. d1 is");
    assertThat(review.get(1).verdict()).isEqualTo(Verdict.BEST);
    assertThat(review.get(1).standing().orElseThrow()).isCloseTo(2.0 / 3, within(1e-9));
  }

  @Test
  void aKnownMineIsABlunder() {
    assertThat(last(ROW, "b1"))
        .hasToString(
            "BLUNDER (better: d1): b1 must be a mine: the 1 at a1 touches only one covered cell.");
  }

  @Test
  void aForcedGuessIsNoFaultEvenIfItLoses() {
    assertThat(last("*100/.100", "a1"))
        .hasToString(
            "GUESS: Nothing is certain here. Opening a1 runs a risk of 50.0%, and no cell is safer.");
  }

  @Test
  void aPoorGuessIsShownTheBestRisk() {
    Judgement guess = last("1*../..../..../...*", "a2");
    assertThat(guess.verdict()).isEqualTo(Verdict.GUESS);
    assertThat(guess.text()).contains("33.3%", guess.better().orElseThrow() + ", has 8.3%");
    assertThat(guess.standing().orElseThrow()).isCloseTo(8.0 / 11, within(1e-9));
  }

  @Test
  void aFlagIsJudgedByWhatCouldBeProven() {
    assertThat(review(given(GAME, ROW), "flag:b1 flag:b1 flag:d1 flag:d1 flag:f1 flag:g1"))
        .extracting(Judgement::verdict)
        .containsExactly(
            Verdict.BEST, Verdict.GOOD, Verdict.MISTAKE, Verdict.BEST, Verdict.GOOD, Verdict.GOOD);
  }

  @Test
  void aChordIsJudgedByAllTheCellsThatItOpens() {
    assertThat(last(ROW, "flag:b1 chord:c1").verdict()).isEqualTo(Verdict.BEST);
    assertThat(last(ROW, "flag:d1 chord:c1").toString())
        .startsWith("BLUNDER (better: flag:d1): The chord trusts a wrong flag. b1 must be");
    assertThat(last("1*../..../..../...*", "flag:b1 chord:a1").text()).contains("66.7%");
    // Neither a4 nor b2 is a mine for certain, but one of them is.
    assertThat(last("1*..*/1..../1f*../*2..*", "chord:a3").text())
        .isEqualTo("It hits a mine in every layout that fits the numbers.");
  }

  @Test
  void everyVerdictAgreesWithBruteForce() {
    for (int seed = 0; seed < 40; seed++) {
      Field field = Fields.small(seed, 0);
      Cell cell = Dice.seeded(seed).pick(field.board().cells(Square::canOpen));
      Map<Cell, Double> risks = new BruteForce(Fields.visible(field)).risks();
      Verdict needless = field.board().at(cell).isMine() ? Verdict.BLUNDER : Verdict.MISTAKE;
      Verdict gamble = risks.containsValue(0.0) ? needless : Verdict.GUESS;
      Verdict expected =
          Map.of(0.0, Verdict.BEST, 1.0, Verdict.BLUNDER).getOrDefault(risks.get(cell), gamble);
      if (field.board().count(Square::isNumber) > 0) {
        assertThat(last(field.board().text(), cell.toString()).verdict())
            .as("%s in %s", cell, field)
            .isEqualTo(expected);
      }
    }
  }
}
