package org.gridhall.noahsark.pairing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.core.Judgement.Verdict.BEST;
import static org.gridhall.core.Judgement.Verdict.BLUNDER;
import static org.gridhall.core.Judgement.Verdict.GOOD;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.PlayedMove;
import org.gridhall.noahsark.NoahsArk;
import org.gridhall.noahsark.Position;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Hints and verdicts, held to the {@link BruteForce}. */
class HintAndReviewTest {
  private static final NoahsArk GAME = new NoahsArk();
  private static final Option<PathRule> NAMES = Option.choice("path", "Path", PathRule.ANY);
  private static final Duration AMPLE = Duration.ofMinutes(10);

  @ParameterizedTest
  @EnumSource
  void noHintIsWrongOnRandomPositions(PathRule rule) {
    checkHints(rule, 250);
  }

  @Tag("long")
  @ParameterizedTest
  @EnumSource
  void noHintIsWrongOnAThousandPositions(PathRule rule) {
    checkHints(rule, 1000);
  }

  private static void checkHints(PathRule rule, int wanted) {
    // One advisor for all, so that what it remembers of one board is tried on the others.
    Advisor<Position> advisor = GAME.advisor();
    Dice dice = Dice.seeded(1);
    int positions = 0;
    int deadEnds = 0;
    while (positions < wanted) {
      Board<Animal> board = shuffle(rule, dice);
      for (Move move : randomGame(board, rule, dice)) {
        Hint hint =
            advisor.hint(Position.of(Reachability.of(board, rule)), Budget.of(AMPLE)).orElseThrow();
        check(hint, board, rule);
        deadEnds += hint.isDeadEnd() ? 1 : 0;
        positions++;
        board = after(board, move);
      }
    }
    assertThat(deadEnds).isBetween(wanted / 50, wanted * 9 / 10);
  }

  @ParameterizedTest
  @EnumSource
  void inRandomGamesExactlyThePairThatSpoilsTheBoardIsBlamed(PathRule rule) {
    Dice dice = Dice.seeded(2);
    int blunders = 0;
    for (int game = 0; game < 150; game++) {
      Board<Animal> start = shuffle(rule, dice);
      Advisor<Position> advisor = GAME.advisor();
      for (PlayedMove<Position> played : played(start, rule, randomGame(start, rule, dice))) {
        Judgement judgement = advisor.judge(played, Budget.of(AMPLE)).orElseThrow();
        Board<Animal> before = played.before().board();
        boolean safe = BruteForce.canClear(played.after().board(), rule);
        assertThat(judgement.verdict())
            .as("%s in %s", played.move(), before)
            .isEqualTo(safe ? BEST : BruteForce.canClear(before, rule) ? BLUNDER : GOOD);
        assertThat(judgement.standing()).hasValue(safe ? 1 : 0);
        if (judgement.verdict() == BLUNDER) {
          checkSafe(judgement.better().orElseThrow(), before, rule);
          blunders++;
        }
      }
    }
    assertThat(blunders).isGreaterThan(rule == PathRule.ANY ? 5 : 0);
  }

  @Test
  void aBlunderPlantedInAWellPlayedDealIsFound() {
    Scenario<Position> deal = Scenario.dealt(GAME, "", 70);
    List<Judgement> review = review(deal.playedMoves("i3-i4 e8-f8 i2-j3 j2-h4 h3-h5"), AMPLE);
    assertThat(review).map(Judgement::verdict).containsExactly(BEST, BEST, BLUNDER, GOOD, GOOD);
    assertThat(review.get(2).text()).contains("the rabbit on h2", "i2");
  }

  @Test
  void noMoveIsBlamedWhereTheCheckGivesUp() {
    List<PlayedMove<Position>> game = Scenario.given(GAME, "ccddabab").playedMoves("a1-b1 c1-d1");
    List<Judgement> review = review(game, Duration.ZERO);
    assertThat(review).map(Judgement::verdict).containsOnly(GOOD);
    assertThat(review).map(Judgement::text).allMatch(text -> text.contains("could not tell"));
  }

  @Test
  void aGameThatClearedTheBoardNeedsNoSearch() {
    ClearingPlan narrow = new Dealer(2, 26, 13, PathRule.ANY, Dice.seeded(1)).built();
    assertThat(review(played(narrow.start().board(), PathRule.ANY, narrow.line()), Duration.ZERO))
        .map(Judgement::verdict)
        .containsOnly(BEST);
  }

  private static void check(Hint hint, Board<Animal> board, PathRule rule) {
    assertThat(hint.isCertain()).isTrue();
    if (hint.isDeadEnd()) {
      assertThat(BruteForce.canClear(board, rule)).as("%s", board).isFalse();
      assertThat(hint.cells()).as("%s", board).noneMatch(cell -> canEverTake(cell, board, rule));
      return;
    }
    Move pair = hint.move().orElseThrow();
    checkSafe(pair, board, rule);
    assertThat(hint.cells())
        .startsWith(pair.cell())
        .endsWith(pair.lastCell())
        .allMatch(board::contains);
  }

  private static void checkSafe(Move pair, Board<Animal> board, PathRule rule) {
    assertThat(
            BruteForce.allows(board, rule, pair) && BruteForce.canClear(after(board, pair), rule))
        .as("%s in %s", pair, board)
        .isTrue();
  }

  private static boolean canEverTake(Cell cell, Board<Animal> board, PathRule rule) {
    return BruteForce.moves(board, rule).stream()
        .anyMatch(
            move -> move.cells().contains(cell) || canEverTake(cell, after(board, move), rule));
  }

  private static Board<Animal> shuffle(PathRule rule, Dice dice) {
    String kinds = rule == PathRule.ANY ? "aaaabbbbccdd" : "aaaabbccddee";
    List<Animal> tiles = kinds.chars().mapToObj(c -> Animal.KINDS.get(c - 'a')).toList();
    Iterator<Animal> order = dice.shuffled(tiles).iterator();
    // The ring clears any board of one row.
    int height = rule == PathRule.ANY ? 1 + dice.nextInt(3) : 3;
    return Board.of(tiles.size() / height, height, cell -> order.next());
  }

  private static List<Move> randomGame(Board<Animal> start, PathRule rule, Dice dice) {
    List<Move> game = new ArrayList<>();
    Board<Animal> board = start;
    for (List<Move> moves = BruteForce.moves(board, rule);
        !moves.isEmpty();
        moves = BruteForce.moves(board, rule)) {
      Move move = dice.pick(moves);
      game.add(move);
      board = after(board, move);
    }
    return game;
  }

  private static Board<Animal> after(Board<Animal> board, Move move) {
    return board.with(move.cells(), Animal.EMPTY);
  }

  private static List<PlayedMove<Position>> played(
      Board<Animal> start, PathRule rule, List<Move> moves) {
    return Scenario.given(GAME, start.text(), "path=" + NAMES.text(rule))
        .playedMoves(moves.stream().map(Move::toString).collect(Collectors.joining(" ")));
  }

  private static List<Judgement> review(List<PlayedMove<Position>> game, Duration time) {
    Advisor<Position> advisor = GAME.advisor();
    return game.stream().map(move -> advisor.judge(move, Budget.of(time)).orElseThrow()).toList();
  }
}
