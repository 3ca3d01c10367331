package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;

/** Plays and searches through the rules alone, as a check on the advisor. */
final class PlainPlay {
  private static final Rules<Position> RULES = new OthelloRules();

  private PlainPlay() {}

  /** Returns where a line leads, having checked that each of its moves is legal. */
  static Position replay(Position start, List<Move> line) {
    Position position = start;
    for (Move move : line) {
      assertThat(RULES.moves(position)).contains(move);
      position = RULES.play(position, move);
    }
    return position;
  }

  /** Returns the mover's final margin with best play, or a bound if that is outside the window. */
  static int margin(Position position, int alpha, int beta) {
    List<Move> moves = RULES.moves(position);
    if (moves.isEmpty()) {
      int lead = position.count(position.mover()) - position.count(position.mover().flipped());
      return lead + Integer.signum(lead) * position.count(Disc.NONE);
    }
    int best = alpha;
    for (int i = 0; i < moves.size() && best < beta; i++) {
      best = Math.max(best, -margin(RULES.play(position, moves.get(i)), -beta, -best));
    }
    return best;
  }
}
