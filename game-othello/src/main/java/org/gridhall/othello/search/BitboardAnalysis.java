package org.gridhall.othello.search;

import static org.gridhall.othello.search.TranspositionTable.NO_MOVE;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.gridhall.core.Budget;

/** Answers the questions about an 8 by 8 position. */
final class BitboardAnalysis implements Analysis {
  private final long own;
  private final long other;
  private final TranspositionTable table;

  BitboardAnalysis(Discs discs, TranspositionTable table) {
    this.own = discs.own();
    this.other = discs.other();
    this.table = table;
  }

  @Override
  public Deepening among(List<Integer> squares) {
    long moves = 0;
    for (int square : squares) {
      moves |= 1L << square;
    }
    return new BitboardDeepening(own, other, moves, table);
  }

  @Override
  public List<Integer> line(SearchResult result) {
    boolean seesEnd = result.depth() >= Bitboard.empties(own, other);
    List<Integer> line = new ArrayList<>();
    Discs position = new Discs(own, other);
    for (int square = result.square(); square != NO_MOVE && line.size() < result.depth(); ) {
      line.add(square);
      Discs next = position.after(square);
      position = next.squares().isEmpty() ? next.passed() : next;
      long key =
          seesEnd
              ? TranspositionTable.key(position.own(), position.other())
              : Midgame.key(position.own(), position.other());
      square = TranspositionTable.move(table.find(key));
    }
    return line;
  }

  @Override
  public OptionalInt moveSecuring(int margin, Budget budget) {
    Endgame solver =
        new Midgame(Weights.TRAINED, table, new BusyPositions(), budget).endgame(Confidence.EXACT);
    long moves = Bitboard.moves(own, other);
    return OutOfTime.unless(() -> solver.reach(own, other, moves, margin, NO_MOVE))
        .map(pick -> OptionalInt.of(pick.square()))
        .orElse(OptionalInt.empty());
  }

  @Override
  public List<ScoredMove> scoreEach(int depth, Budget budget) {
    Midgame search = new Midgame(Weights.TRAINED, budget);
    MoveList moves = new MoveList();
    moves.fill(own, other, Bitboard.moves(own, other), NO_MOVE);
    return OutOfTime.unless(() -> scoreEach(moves, search, depth)).orElse(List.of());
  }

  private static List<ScoredMove> scoreEach(MoveList moves, Midgame search, int depth) {
    List<ScoredMove> scored = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      int reply = search.score(moves.nextOwn(i), moves.nextOther(i), depth - 1);
      scored.add(new ScoredMove(moves.square(i), -reply));
    }
    return scored;
  }
}
