package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.core.Judgement.Verdict.BEST;
import static org.gridhall.core.Judgement.Verdict.BLUNDER;
import static org.gridhall.core.Judgement.Verdict.GOOD;
import static org.gridhall.core.Judgement.Verdict.GUESS;
import static org.gridhall.core.Judgement.Verdict.MISTAKE;
import static org.gridhall.takuzu.Puzzles.GAME;
import static org.gridhall.takuzu.Puzzles.RULES;
import static org.gridhall.takuzu.Puzzles.ample;
import static org.gridhall.takuzu.Puzzles.blank;
import static org.gridhall.takuzu.Puzzles.deal;
import static org.gridhall.takuzu.Puzzles.hintsToTheEnd;
import static org.gridhall.takuzu.Puzzles.solved;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gridhall.core.Advisor;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.takuzu.solver.Logic;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewTest {
  /** Its solution is 0110/1001/0011/1100. */
  private static final String SMALL = ".1.0/..0./.0../11.0";

  private static final String SIX = "1...../1..1../..0..0/....../.0.11./.....0";

  @Test
  void aCellThatFollowedIsToldWhy() {
    Judgement judgement = review(SMALL, "blue:c4").get(0);
    assertThat(judgement.verdict()).isEqualTo(BEST);
    assertThat(judgement.text()).contains("A third red beside a4 and b4");
    assertThat(judgement.cells()).map(Cell::toString).containsExactly("a4", "b4");
  }

  @Test
  void aLuckyGuessIsAMistakeWhileASureMoveExists() {
    Puzzle puzzle = Puzzles.read(SIX);
    Cell far = Cell.parse("e1");
    Judgement judgement = review(SIX, solved(puzzle).at(far).verb() + ":" + far).get(0);
    assertThat(judgement.verdict()).isEqualTo(MISTAKE);
    assertThat(judgement.better()).isEqualTo(Puzzles.hint(puzzle).move());
    assertThat(judgement.standing()).hasValue(1);
  }

  @Test
  void aGuessIsNotBlamedWhenNoStepGoesOn() {
    String beyondHard = "01001011/1...0.10/.0..0101/...01.01/01011010/10..0101/.......0/.......0";
    Judgement lucky = review(beyondHard, "red:d6").get(0);
    Judgement unlucky = review(beyondHard, "blue:d6").get(0);
    assertThat(List.of(lucky, unlucky)).map(Judgement::verdict).containsOnly(GUESS);
    assertThat(lucky.standing()).hasValue(1);
    assertThat(unlucky.standing()).hasValue(0.5);
  }

  @Test
  void aCellOneStepAheadIsNoGuess() {
    Judgement judgement = review(SIX, "red:b3").get(0);
    assertThat(judgement.verdict()).isEqualTo(BEST);
    assertThat(judgement.text()).contains("Suppose b3 is blue");
  }

  @Test
  void theFirstWrongCellIsTheBlunderAndWhatFollowsFromItIsNotBlamed() {
    List<Judgement> review = review(SMALL, "red:a1 blue:c1 blue:d2 blue:a1");
    assertThat(review).map(Judgement::verdict).containsExactly(BLUNDER, GOOD, MISTAKE, BEST);
    assertThat(review.get(1).text()).contains("a1 is wrong");
    assertThat(review.get(2).better()).contains(Move.parse("red:d2"));
    assertThat(review.get(3).text()).startsWith("This puts a wrong cell right.");
    assertThat(review)
        .map(judgement -> judgement.standing().orElseThrow())
        .containsExactly(1 / 2.0, 1 / 3.0, 1 / 4.0, 1 / 3.0);
  }

  @Test
  void theRedOnTheWayToBlueIsNotBlamed() {
    List<Judgement> review = review(SMALL, "red:c4 blue:c4");
    assertThat(review).map(Judgement::verdict).containsExactly(GOOD, BEST);
    assertThat(review).allMatch(judgement -> judgement.standing().orElseThrow() == 1);
    assertThat(review.get(1).text()).startsWith("A sure move.");
  }

  @Test
  void aClickPastTheRightColourIsTheBlunder() {
    List<Judgement> review = review(SMALL, "red:d2 blue:d2");
    assertThat(review).map(Judgement::verdict).containsExactly(GOOD, BLUNDER);
    assertThat(review.get(1).text()).contains("d2 was right before this click");
  }

  @Test
  void clicksAllTheWayRoundDecideNothing() {
    assertThat(review(SMALL, "red:c4 blue:c4 clear:c4")).map(Judgement::verdict).containsOnly(GOOD);
  }

  @Test
  void aChangeThatNoClickMakesIsASecondDecision() {
    assertThat(review(SMALL, "red:c4 clear:c4"))
        .map(Judgement::verdict)
        .containsExactly(BLUNDER, BEST);
  }

  @Test
  void amongSeveralSolutionsOnlyTheCellThatLeavesNoneIsBlamed() {
    assertThat(review(blank(4), "red:a1 red:b1 blue:c1 red:d1 blue:a4 clear:d1"))
        .map(Judgement::verdict)
        .containsExactly(GOOD, GOOD, BEST, BLUNDER, GOOD, BEST);
  }

  @Test
  void noMoveIsBlamedInAPuzzleWithoutASolution() {
    assertThat(review("11.1/..../..../....", "red:c1").get(0).verdict()).isEqualTo(GOOD);
  }

  @ParameterizedTest
  @EnumSource(Logic.class)
  void aBlunderPlantedInAWellPlayedGameIsFoundAndNothingElse(Logic logic) {
    Puzzle puzzle = deal(8, logic, 0);
    List<Move> moves = new ArrayList<>();
    hintsToTheEnd(puzzle).forEach(hint -> moves.add(hint.move().orElseThrow()));
    assertThat(review(puzzle, moves)).map(Judgement::verdict).containsOnly(BEST);

    int planted = Dice.seeded(0).nextInt(moves.size() - 1);
    Move right = moves.get(planted);
    moves.set(planted, Move.of(right.verb().equals("red") ? "blue" : "red", right.cell()));
    moves.add(right);
    List<Judgement> review = new ArrayList<>(review(puzzle, moves));
    Judgement blunder = review.remove(planted);
    assertThat(blunder.verdict()).isEqualTo(BLUNDER);
    assertThat(blunder.better()).contains(right);
    assertThat(review).map(Judgement::verdict).doesNotContain(BLUNDER);
  }

  @Test
  void inRandomPlayEveryBetterMoveIsLegalAndRight() {
    for (int seed = 0; seed < 12; seed++) {
      Dice dice = Dice.seeded(seed);
      Puzzle puzzle = deal(6, Logic.values()[seed % 3], seed);
      Puzzle solution = solved(puzzle);
      List<Cell> free = puzzle.emptyCells();
      List<Move> moves = new ArrayList<>();
      Puzzle board = puzzle;
      Cell cell = dice.pick(free);
      while (moves.size() < 25) {
        cell = dice.nextInt(2) == 0 ? cell : dice.pick(free);
        moves.add(dice.pick(RULES.movesFrom(board, cell)));
        board = RULES.play(board, moves.get(moves.size() - 1));
      }
      for (Judgement judgement : review(puzzle, moves)) {
        judgement
            .better()
            .ifPresent(move -> assertThat(move.verb()).isEqualTo(solution.at(move.cell()).verb()));
      }
    }
  }

  private static List<Judgement> review(Puzzle puzzle, List<Move> moves) {
    return review(
        puzzle.board().text(), moves.stream().map(Move::toString).collect(Collectors.joining(" ")));
  }

  /** Judges each move in turn, and checks what holds for every judgement. */
  private static List<Judgement> review(String position, String moves) {
    Advisor<Puzzle> advisor = GAME.advisor();
    List<Judgement> review = new ArrayList<>();
    for (PlayedMove<Puzzle> played : Scenario.given(GAME, position).playedMoves(moves)) {
      Judgement judgement = advisor.judge(played, ample()).orElseThrow();
      assertThat(judgement.standing()).isPresent();
      judgement
          .better()
          .ifPresent(
              better ->
                  assertThat(better)
                      .isIn(RULES.movesFrom(played.before(), better.cell()))
                      .isNotEqualTo(played.move()));
      review.add(judgement);
    }
    return review;
  }
}
