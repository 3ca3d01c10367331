package org.gridhall.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.checkers.opponent.Bits;
import org.gridhall.checkers.opponent.Network;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.checkers.opponent.Ply;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.checkers.opponent.Search;

/** Lists Checkers' balanced openings: the positions after three plies that a search finds level. */
final class CheckersOpeningsMaker implements Benchmark {
  private static final int PLIES = 3;
  private static final int TABLE_BITS = 20;

  /** A short search first sorts out the lines that lose a man, which is worth about 100. */
  private static final int FEW_NODES = 20_000;

  private static final int LOST = 70;
  private static final int NODES = 1_000_000;

  /** The limit is strict, since a line can be lost long before a search sees a man go. */
  private static final int LEVEL = 15;

  @Override
  public void run(List<String> arguments) throws IOException {
    Map<Pieces, String> lines = new LinkedHashMap<>();
    collect(Pieces.START, List.of(), lines);
    Search search = new Search(Network.trained(), TABLE_BITS);
    List<String> level = new ArrayList<>();
    lines.forEach(
        (pieces, moves) -> {
          PositionHistory game = new PositionHistory(List.of(pieces));
          int score = search.run(game, pieces.moves(), FEW_NODES).score();
          if (Math.abs(score) < LOST) {
            score = search.run(game, pieces.moves(), NODES).score();
          }
          System.out.println(moves + "\t" + score);
          if (Math.abs(score) <= LEVEL) {
            level.add(moves);
          }
        });
    FrozenLists.write("checkers-openings.txt", level.stream().sorted().toList());
  }

  private static void collect(Pieces pieces, List<String> moves, Map<Pieces, String> lines) {
    if (moves.size() == PLIES) {
      lines.putIfAbsent(pieces, String.join(" ", moves));
      return;
    }
    for (long ply : pieces.moves()) {
      Pieces next = pieces.after(ply);
      long moved = Bits.turned(next.other());
      boolean byWhite = moves.size() % 2 == 1;
      // No jump has a second hop this early, so a move's ends say it all.
      String move =
          number(pieces.own() & ~moved, byWhite)
              + (Ply.captures(ply) == 0 ? "-" : "x")
              + number(moved & ~pieces.own(), byWhite);
      collect(next, Stream.concat(moves.stream(), Stream.of(move)).toList(), lines);
    }
  }

  private static int number(long square, boolean seenByWhite) {
    long seenByBlack = seenByWhite ? Bits.turned(square) : square;
    return IntStream.rangeClosed(1, 32)
        .filter(number -> Bits.of(number) == seenByBlack)
        .findFirst()
        .orElseThrow();
  }
}
