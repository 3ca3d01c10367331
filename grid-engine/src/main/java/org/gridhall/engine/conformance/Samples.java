package org.gridhall.engine.conformance;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;

/**
 * The moves and cells to try at one position: all on a small board, a few on a large one. Work is
 * counted in {@linkplain GamePosition#weight weight}.
 */
final class Samples {
  /** The weight of the positions in one playout at which moves are tried one by one. */
  static final int PER_PLAYOUT = 1_000;

  /** Trying a move may cost as much as listing them all. */
  private static final int PER_POSITION = 3_000;

  private static final int FEWEST = 2;

  private Samples() {}

  /** Returns some legal moves, among them the longest and one of each verb. */
  static List<Move> moves(GamePosition<?> position) {
    List<Move> moves = position.moves();
    Set<Move> sample =
        new LinkedHashSet<>(some(moves, position.weight(moves.size()), position.dice()));
    moves.stream().max(Comparator.comparingInt(move -> move.cells().size())).ifPresent(sample::add);
    Set<String> verbs = sample.stream().map(Move::verb).collect(Collectors.toSet());
    for (Move move : moves) {
      if (verbs.add(move.verb())) {
        sample.add(move);
      }
    }
    return List.copyOf(sample);
  }

  static List<Cell> cells(GamePosition<?> position) {
    return some(
        position.board().cells(), position.weight(position.moves().size()), position.dice());
  }

  private static <T> List<T> some(List<T> items, int weight, Dice dice) {
    int count = Math.max(FEWEST, PER_POSITION / weight);
    return count >= items.size()
        ? items
        : Stream.generate(() -> dice.pick(items)).limit(count).distinct().toList();
  }
}
