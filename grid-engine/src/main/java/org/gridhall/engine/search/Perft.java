package org.gridhall.engine.search;

import java.util.List;
import java.util.function.IntConsumer;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/** Counts sequences of moves, by which a game's rules can be checked against published counts. */
public final class Perft {
  /** Far more than can be counted, and far less than overflows the stack. */
  public static final int MAX_DEPTH = 200;

  private Perft() {}

  /**
   * Counts the sequences of so many moves from a table's position. A pass is a move, and a game
   * that ends sooner counts as one.
   *
   * @param progress is told what percentage of the first moves is done
   */
  public static <S> long count(Table<S> table, int depth, IntConsumer progress) {
    Rules<S> rules = table.game().rules();
    List<Move> moves = table.moves();
    if (depth == 0 || moves.isEmpty()) {
      return 1;
    }
    if (depth == 1) {
      return moves.size();
    }
    Start<S> start = table.start();
    long nodes = 0;
    for (int done = 0; done < moves.size(); done++) {
      progress.accept((int) (100L * done / moves.size()));
      Move move = moves.get(done);
      S state = start.awaitsDeal() ? start.dealtFor(move).state() : table.state();
      nodes += count(rules, rules.play(state, move), depth - 1);
    }
    return nodes;
  }

  private static <S> long count(Rules<S> rules, S state, int depth) {
    List<Move> moves = rules.moves(state);
    if (depth == 1 || moves.isEmpty()) {
      return Math.max(1, moves.size());
    }
    long nodes = 0;
    for (Move move : moves) {
      nodes += count(rules, rules.play(state, move), depth - 1);
    }
    return nodes;
  }
}
