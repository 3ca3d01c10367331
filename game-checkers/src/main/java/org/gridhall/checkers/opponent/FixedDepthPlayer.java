package org.gridhall.checkers.opponent;

import org.gridhall.core.Budget;
import org.gridhall.core.Dice;

/**
 * Plays as a person might: it looks a fixed number of plies ahead, follows captures to their end,
 * and misjudges each move a little. It remembers nothing, so the same dice give the same move.
 */
public final class FixedDepthPlayer {
  private final Evaluation evaluation;
  private final int depth;
  private final int error;
  private final double networkShare;
  private final long[][] moves = new long[SearchPath.LONGEST][Pieces.MOST_MOVES];

  /**
   * Makes a player.
   *
   * @param depth how many plies it looks ahead
   * @param error by how much it may overrate a move; a man is about 100
   * @param networkShare how far it goes by the network and not by counting pieces, from 0 to 1
   */
  public FixedDepthPlayer(int depth, int error, double networkShare) {
    this.evaluation = new Evaluation(Network.trained());
    this.depth = depth;
    this.error = error;
    this.networkShare = networkShare;
  }

  /**
   * Chooses a move in a game that is not over. Once the budget is spent it only glances at moves.
   */
  public long choose(PositionHistory game, Budget budget) {
    Dice dice = budget.dice();
    SearchPath path = new SearchPath(game);
    long choice = Ply.NONE;
    int best = -Score.WIN;
    for (long ply : dice.shuffled(game.now().moves())) {
      int bias = dice.nextInt(error + 1);
      Pieces next = path.play(game.now(), ply, 0);
      int plies = budget.isSpent() ? 0 : depth - 1;
      int score = -search(path, next, plies, 1, -Score.WIN, bias - best);
      int appeal = Score.isDecisive(score) ? score : score + bias;
      if (appeal > best) {
        best = appeal;
        choice = ply;
      }
    }
    return choice;
  }

  private int search(SearchPath path, Pieces pieces, int plies, int height, int alpha, int beta) {
    boolean captures = pieces.mustCapture();
    if (!captures && !pieces.canStep()) {
      return Score.lossAt(height);
    }
    if (path.isDrawn(height)) {
      return 0;
    }
    if (plies <= 0 && !captures) {
      int plain = Evaluation.plainScore(pieces, path.pliesLeft(height));
      int learned = evaluation.score(pieces, height, path.pliesLeft(height));
      return plain + (int) (networkShare * (learned - plain));
    }
    int count = pieces.listMoves(moves[height]);
    int best = -Score.WIN;
    for (int place = 0; place < count && best < beta; place++) {
      Pieces next = path.play(pieces, moves[height][place], height);
      best =
          Math.max(best, -search(path, next, plies - 1, height + 1, -beta, -Math.max(alpha, best)));
    }
    return best;
  }
}
