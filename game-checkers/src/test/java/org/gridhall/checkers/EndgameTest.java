package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Budgets.ample;
import static org.gridhall.checkers.Budgets.looks;
import static org.gridhall.checkers.PlainSearch.loses;
import static org.gridhall.checkers.PlainSearch.wins;

import java.util.List;
import org.gridhall.checkers.opponent.EndgameTables;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.core.Solution.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the endgame tables, and the play from them, to the rules. */
class EndgameTest {
  /** Two kings against a king and a man: a win that is too long for a search. */
  private static final String LONG_WIN = "B:W21,K5:BK17,K14";

  private final CheckersRules rules = new CheckersRules();
  private final CheckersAdvisor advisor = new CheckersAdvisor();
  private final Dice dice = Dice.seeded(20);

  @Test
  void eachResultIsTheBestThatTheRulesMovesLeadTo() {
    for (int count = 0; count < 300; count++) {
      Position position = ending(2 + dice.nextInt(4));
      int best =
          rules.moves(position).stream()
              .mapToInt(move -> -result(rules.play(position, move)))
              .max()
              .orElseThrow();
      assertThat(result(position)).as(Fen.write(position)).isEqualTo(best);
    }
  }

  @Test
  @Tag("long")
  void whatAPlainSearchDecidesTheTablesDecideAlike() {
    int decided = 0;
    for (int count = 0; count < 1000; count++) {
      Position position = ending(2 + dice.nextInt(4));
      int found = wins(position, 4) ? 1 : loses(position, 3) ? -1 : 0;
      if (found != 0) {
        decided++;
        assertThat(result(position)).as(Fen.write(position)).isEqualTo(found);
      }
    }
    assertThat(decided).isGreaterThan(100);
  }

  @Test
  @Tag("long")
  void perfectPlayEndsAsTheTablesSay() {
    for (int count = 0; count < 40; count++) {
      Position start = ending(3 + count % 3);
      assertThat(playOut(start)).as(Fen.write(start)).isEqualTo(result(start));
    }
  }

  @Test
  void aWinBeyondAnySearchIsProven() {
    Solution solution = advisor.solve(Fen.read(LONG_WIN), ample()).orElseThrow();

    assertThat(solution.isProven()).isTrue();
    assertThat(solution.outcome()).contains(Outcome.WIN);
  }

  @Test
  @Tag("long")
  void aWinIsWonWithItsLastSparePlyAndIsADrawOnePlyLater() {
    Position fresh = Fen.read(LONG_WIN);
    int used = 0;
    while (outcome(late(fresh, used + 1)) == Outcome.WIN) {
      used++;
    }

    assertThat(playOut(late(fresh, used))).isEqualTo(1);
    assertThat(outcome(late(fresh, used + 1))).isEqualTo(Outcome.DRAW);
    assertThat(playOut(late(fresh, used + 1))).isZero();
  }

  @Test
  void theWinnerGoesRoundAPositionThatMayNotAriseAgain() {
    Position fresh = Fen.read("B:WK32:BK19,K23");
    Move quickest = advisor.choose(fresh, ample()).orElseThrow();
    Position next = rules.play(fresh, quickest);
    Position twice =
        next.afterQuietMove(Fen.read("B:WK32:BK1,K2").board())
            .afterQuietMove(next.board())
            .afterQuietMove(fresh.board());

    assertThat(rules.status(rules.play(twice, quickest)).isOver()).isTrue();
    assertThat(playOut(twice)).isEqualTo(1);
  }

  @Test
  void anEndingThatIsNotSolvedInTimeStillGetsAMoveThatKeepsTheWin() {
    Position position = Fen.read(LONG_WIN);

    Move move = advisor.choose(position, looks(1)).orElseThrow();

    assertThat(result(rules.play(position, move))).isEqualTo(-1);
  }

  private Outcome outcome(Position position) {
    return advisor.solve(position, ample()).orElseThrow().outcome().orElseThrow();
  }

  /** Returns a position with so many kings' steps behind it, none of which can matter again. */
  private static Position late(Position position, int plies) {
    Position earlier =
        new Position(
            Squares.EMPTY_BOARD, plies % 2 == 0 ? position.mover() : position.mover().other());
    for (int ply = 1; ply < plies; ply++) {
      earlier = earlier.afterQuietMove(Squares.EMPTY_BOARD);
    }
    return earlier.afterQuietMove(position.board());
  }

  /** Returns 1, 0 or -1 as the first mover wins, draws or loses, with both sides at their best. */
  private int playOut(Position start) {
    Position position = start;
    while (!rules.status(position).isOver()) {
      position = rules.play(position, advisor.choose(position, ample()).orElseThrow());
    }
    return rules.status(position).winner().stream()
        .map(seat -> seat == start.mover().seat() ? 1 : -1)
        .sum();
  }

  private static int result(Position position) {
    return EndgameTables.result(Bitboards.pieces(position));
  }

  /** Returns a random position that is not over, with at most three pieces a side. */
  private Position ending(int pieces) {
    int black = pieces == 5 ? 2 : 1 + dice.nextInt(pieces - 1);
    List<Cell> squares = dice.shuffled(Squares.DARK);
    Board<Piece> board = Squares.EMPTY_BOARD;
    for (int at = 0; at < pieces; at++) {
      Side side = at < black ? Side.BLACK : Side.WHITE;
      boolean king = side.crownsOn(squares.get(at)) || dice.nextInt(2) == 0;
      board = board.with(squares.get(at), king ? side.king() : side.man());
    }
    Position position = new Position(board, dice.pick(List.of(Side.values())));
    return rules.status(position).isOver() ? ending(pieces) : position;
  }
}
