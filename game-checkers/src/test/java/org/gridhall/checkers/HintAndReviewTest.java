package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gridhall.checkers.Budgets.looks;
import static org.gridhall.checkers.PlainSearch.loses;
import static org.gridhall.checkers.PlainSearch.wins;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridhall.checkers.opponent.Engine;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds hints and verdicts to a plain search through the rules. */
class HintAndReviewTest {
  private static final int KINDS_OF_CLAIM = 20;
  private static final Pattern WIN = Pattern.compile("wins within (\\d+) moves,|wins the game");

  /** The plain search follows a proof for at most so many moves of the winner. */
  private static final int MOST_MOVES = 4;

  private final CheckersRules rules = new CheckersRules();
  private final CheckersAdvisor advisor = new CheckersAdvisor();
  private final Engine engine = new Engine(Engine.LARGE_TABLE);
  private final Dice dice = Dice.seeded(8);

  @Test
  void certainHintsAreRight() {
    checkProofs(15);
  }

  @Test
  @Tag("long")
  void aThousandCertainHintsAreRight() {
    checkProofs(1000);
  }

  @Test
  @Tag("long")
  void aKingAgainstAKingIsCalledADrawJustWhenNeitherCanForceAWin() {
    for (int count = 0; count < 200; count++) {
      List<Integer> squares = dice.shuffled(IntStream.rangeClosed(1, 32).boxed().toList());
      Position position = Fen.read("B:WK%s:BK%s".formatted(squares.get(0), squares.get(1)));
      Solution solution = advisor.solve(position, looks(1000)).orElseThrow();
      Position next = rules.play(position, solution.line().get(0));

      assertThat(solution.isProven()).isTrue();
      assertThat(solution.outcome().orElseThrow() == Solution.Outcome.DRAW)
          .as(Fen.write(position))
          .isEqualTo(!wins(position, 6) && !wins(next, 6));
    }
  }

  @Test
  void whatAHintSaysOfTheBoardIsTrue() {
    checkClaims(1);
  }

  @Test
  @Tag("long")
  void everyKindOfClaimIsTrueInOverAThousandPositions() {
    assertThat(checkClaims(30)).hasSize(KINDS_OF_CLAIM);
  }

  @Test
  void aReviewFindsAManThrownAwayInAWellPlayedGame() {
    String sound = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20";
    Position position = Diagrams.opening().play(sound).state();
    List<String> moves = List.of((sound + " 12-16").split(" ", -1));

    List<Judgement> review = review(moves, 15);

    Judgement last = review.get(moves.size() - 1);
    assertThat(review.subList(0, moves.size() - 1))
        .map(Judgement::verdict)
        .isSubsetOf(Verdict.BEST, Verdict.GOOD);
    assertThat(last.verdict()).as("%s", review).isEqualTo(Verdict.BLUNDER);
    assertThat(last.text()).contains("take one man for nothing", "Better was");
    assertThat(last.better().orElseThrow()).isIn(rules.moves(position));
    assertThat(last.standing().orElseThrow()).isLessThan(0.3);
  }

  @Test
  void theGraphMovesOnlyWhereTheMoverErredAndOnlyAgainstIt() {
    List<String> moves = new ArrayList<>();
    Position position = Diagrams.opening().state();
    while (moves.size() < 40 && !rules.status(position).isOver()) {
      Budget easy = looks(100).withLevel(Level.EASY).withSeed(moves.size());
      Move move = advisor.choose(position, easy).orElseThrow();
      moves.add(Routes.text(move));
      position = rules.play(position, move);
    }

    List<Judgement> review = review(moves, 2);

    assertThat(review).map(Judgement::verdict).contains(Verdict.BEST, Verdict.BLUNDER);
    for (int index = 1; index < review.size(); index++) {
      Judgement move = review.get(index);
      double before = 1 - review.get(index - 1).standing().orElseThrow();
      double fall = before - move.standing().orElseThrow();
      switch (move.verdict()) {
        case BEST -> assertThat(fall).isCloseTo(0, within(1e-9));
        case GOOD -> assertThat(fall).isBetween(-1e-9, 0.125);
        default -> assertThat(fall).isGreaterThanOrEqualTo(0.1);
      }
    }
  }

  @Test
  void aSlowerWinIsNoMistakeButADrawThrownAwayIsABlunder() {
    assertThat(judge("B:WK32:BK19,K23", "19-15").verdict()).isIn(Verdict.BEST, Verdict.GOOD);
    assertThat(judge("B:WK9:BK1", "1-6").verdict()).isEqualTo(Verdict.BLUNDER);
    assertThat(judge("B:WK9:BK1", "1-6").text()).contains("White can now force a win.");
  }

  /** Judges from the last move to the first, as the host does. */
  private List<Judgement> review(List<String> moves, int looksEach) {
    List<PlayedMove<Position>> played = Diagrams.opening().playedMoves(String.join(" ", moves));
    List<Judgement> review = new ArrayList<>();
    for (int index = played.size() - 1; index >= 0; index--) {
      review.add(0, advisor.judge(played.get(index), looks(looksEach)).orElseThrow());
    }
    return review;
  }

  private Judgement judge(String fen, String move) {
    return advisor.judge(Diagrams.given(fen).playedMoves(move).get(0), looks(50)).orElseThrow();
  }

  private Set<String> checkClaims(int games) {
    Set<String> kinds = new HashSet<>();
    for (int count = 0; count < games; count++) {
      for (Position position : randomGame()) {
        kinds.addAll(HintChecker.check(position, advisor.hint(position, looks(2)).orElseThrow()));
      }
    }
    return kinds;
  }

  /** Checks the hints near the ends of random games, where proofs are short enough to follow. */
  private void checkProofs(int count) {
    int checked = 0;
    while (checked < count) {
      List<Position> game = randomGame();
      for (Position position : game.subList(game.size() - 10, game.size())) {
        checked += rules.moves(position).size() > 1 && checkProof(position) ? 1 : 0;
      }
    }
  }

  private boolean checkProof(Position position) {
    Hint hint = advisor.hint(position, looks(2)).orElseThrow();
    Matcher win = WIN.matcher(hint.text());
    if (win.find()) {
      int moves = win.group(1) == null ? 1 : Integer.parseInt(win.group(1));
      Position next = rules.play(position, hint.move().orElseThrow());
      assertThat(hint.isCertain()).isTrue();
      assertThat(moves > MOST_MOVES || loses(next, moves - 1))
          .as("%s in %s", hint, position)
          .isTrue();
      return moves <= MOST_MOVES;
    }
    if (hint.text().startsWith("Every move loses")) {
      // The hint does not say how far off the end is, so the search is asked.
      engine.clear();
      SearchResult found = engine.play(Bitboards.history(position), looks(2));
      int moves = found.reachesEnd() ? found.pliesToEnd() / 2 : Integer.MAX_VALUE;
      assertThat(moves > MOST_MOVES || loses(position, moves))
          .as("%s in %s", hint, position)
          .isTrue();
      return moves <= MOST_MOVES;
    }
    assertThat(hint.isCertain())
        .isEqualTo(hint.text().contains("keeps the draw") || hint.text().contains("this wins,"));
    return false;
  }

  private List<Position> randomGame() {
    List<Position> positions = new ArrayList<>();
    Position position = CheckersRules.START;
    while (!rules.status(position).isOver()) {
      positions.add(position);
      position = rules.play(position, dice.pick(rules.moves(position)));
    }
    return positions;
  }
}
