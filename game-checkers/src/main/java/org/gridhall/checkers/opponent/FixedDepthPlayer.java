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
  private final int vagueness;
  private final double insight;
  private final long[][] moves = new long[SearchPath.LONGEST][Pieces.MOST_MOVES];

  /**
   * Makes a player.
   *
   * @param depth how many plies it looks ahead
   * @param vagueness by how much it may overrate a move; a man is about 100
   * @param insight how far it goes by the network and not by counting pieces, from 0 to 1
   */
  public FixedDepthPlayer(int depth, int vagueness, double insight) {
    this.evaluation = new Evaluation(Network.trained());
    this.depth = depth;
    this.vagueness = vagueness;
    this.insight = insight;
  }

  /**
   * Chooses a move in a game that is not over. Once the budget is spent it only glances at moves.
   */
  public long choose(PositionHistory pastPositions, Budget budget) {
    Dice dice = budget.dice();
    SearchPath branch = new SearchPath(pastPositions);
    long choice = Ply.NONE;
    int best = -Score.WIN;
    for (long ply : dice.shuffled(pastPositions.now().moves())) {
      int bias = dice.nextInt(vagueness + 1);
      Pieces next = branch.play(pastPositions.now(), ply, 0);
      int plies = budget.isSpent() ? 0 : depth - 1;
      int score = -search(branch, next, plies, 1, -Score.WIN, bias - best);
      int liking = Score.isDecisive(score) ? score : score + bias;
      if (liking > best) {
        best = liking;
        choice = ply;
      }
    }
    return choice;
  }

  private int search(SearchPath branch, Pieces pieces, int plies, int height, int alpha, int beta) {
    boolean captures = pieces.mustCapture();
    if (!captures && !pieces.canStep()) {
      return Score.lossAt(height);
    }
    if (branch.isDrawn(height)) {
      return 0;
    }
    if (plies <= 0 && !captures) {
      int plain = Evaluation.plainScore(pieces, branch.pliesLeft(height));
      int learned = evaluation.score(pieces, height, branch.pliesLeft(height));
      return plain + (int) (insight * (learned - plain));
    }
    int count = pieces.listMoves(moves[height]);
    int best = -Score.WIN;
    for (int place = 0; place < count && best < beta; place++) {
      Pieces next = branch.play(pieces, moves[height][place], height);
      best =
          Math.max(
              best, -search(branch, next, plies - 1, height + 1, -beta, -Math.max(alpha, best)));
    }
    return best;
  }
}
