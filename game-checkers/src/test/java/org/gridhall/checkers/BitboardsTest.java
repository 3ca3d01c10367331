package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.junit.jupiter.api.Test;

class BitboardsTest {
  private final CheckersRules rules = new CheckersRules();

  @Test
  void theFastGeneratorAgreesWithTheRulesThroughRandomGames() {
    Dice dice = Dice.seeded(1);
    for (int game = 0; game < 20; game++) {
      follow(CheckersRules.START, 150, dice);
    }
  }

  @Test
  void theFastGeneratorAgreesWithTheRulesOnRandomSetUps() {
    Dice dice = Dice.seeded(2);
    for (int setUp = 0; setUp < 300; setUp++) {
      Board<Piece> board = Squares.EMPTY_BOARD;
      for (Cell square : dice.shuffled(Squares.DARK).subList(0, 2 + dice.nextInt(26))) {
        Side side = dice.pick(List.of(Side.values()));
        board =
            board.with(
                square, side.crownsOn(square) || dice.nextInt(2) == 0 ? side.king() : side.man());
      }
      follow(new Position(board, dice.pick(List.of(Side.values()))), 3, dice);
    }
  }

  @Test
  void theFastGeneratorAgreesWithTheRulesOnRings() {
    follow(Fen.read("B:W6,7,14,15,22,23:BK2"), 1, Dice.seeded(3));
    follow(Fen.read("W:WK10:B6,7,8,14,15,16,22,23,24"), 1, Dice.seeded(3));
  }

  private void follow(Position start, int plies, Dice dice) {
    Position position = start;
    for (int ply = 0; ply < plies && !rules.status(position).isOver(); ply++) {
      Side mover = position.mover();
      PositionHistory game = Bitboards.history(position);
      Pieces pieces = game.now();
      List<Move> moves = rules.moves(position);
      assertThat(pieces.moves().stream().sorted().toList())
          .isEqualTo(moves.stream().map(move -> Bitboards.ply(mover, move)).sorted().toList());
      assertThat(pieces.mustCapture()).isEqualTo(Routes.isJump(moves.get(0)));
      assertThat(pieces.isThreatened())
          .isEqualTo(
              new Position(position.board(), mover.other())
                  .moves().stream().anyMatch(Routes::isJump));
      Move move = dice.pick(moves);
      position = rules.play(position, move);
      assertThat(game.after(Bitboards.ply(mover, move))).isEqualTo(Bitboards.history(position));
    }
  }
}
