package org.gridhall.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.checkers.opponent.Bits;
import org.gridhall.checkers.opponent.Engine;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.checkers.opponent.Ply;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;

/**
 * Lists Checkers' daily problems: random set-ups in which Black, with no more pieces than White,
 * has just one move that wins, and then ends the game within a few moves.
 */
final class CheckersDailyMaker implements Benchmark {
  private static final int FEWEST_TO_WIN = 3;
  private static final int MOST_TO_WIN = 5;
  private static final int FEWEST_MOVES = 4;

  /** Black's pieces, drawn anew for each set-up. The more there are, the rarer a problem is. */
  private static final List<Integer> ARMIES = List.of(3, 3, 4, 4, 4, 4, 5);

  /** Pieces that stand within so many squares, five rows, are near enough for a shot. */
  private static final int SPREAD = 20;

  private static final int ONE_KING_IN = 3;

  /** No other move may lead by this much, where a man is about 100, in a short search. */
  private static final int PROMISING = 40;

  /** The search looks at its budget every thousand positions or so. */
  private static final int LOOKS = 5;

  private static final long[] SQUARES = IntStream.rangeClosed(1, 32).mapToLong(Bits::of).toArray();
  private static final long BLACKS_BACK_ROW = Bits.of(1, 2, 3, 4);
  private static final long WHITES_BACK_ROW = Bits.of(29, 30, 31, 32);

  private final Dice dice = Dice.seeded(1);
  private final Engine engine = new Engine(Engine.LARGE_TABLE);

  @Override
  public void run(List<String> arguments) throws IOException {
    Set<String> problems = new LinkedHashSet<>();
    while (problems.size() < FrozenLists.DAYS) {
      Pieces pieces = setUp();
      if (isProblem(pieces)) {
        problems.add("B:W" + list(pieces.other(), pieces) + ":B" + list(pieces.own(), pieces));
      }
    }

    FrozenLists.write("checkers-daily.txt", List.copyOf(problems));
  }

  private Pieces setUp() {
    int army = dice.pick(ARMIES);
    int first = 4 * dice.nextInt((SQUARES.length - SPREAD) / 4 + 1);
    long own = place(army, first, 0);
    long other = place(army + dice.nextInt(2), first, own);
    long kings = (own & WHITES_BACK_ROW) | (other & BLACKS_BACK_ROW);
    for (long left = own | other; left != 0; left &= left - 1) {
      kings |= dice.nextInt(ONE_KING_IN) == 0 ? Long.lowestOneBit(left) : 0;
    }
    return new Pieces(own, other, kings);
  }

  private long place(int count, int first, long taken) {
    long placed = 0;
    while (Long.bitCount(placed) < count) {
      placed |= SQUARES[first + dice.nextInt(SPREAD)] & ~taken;
    }
    return placed;
  }

  private boolean isProblem(Pieces pieces) {
    if (pieces.mustCapture() || pieces.isThreatened()) {
      return false;
    }
    List<Long> moves = pieces.moves();
    List<Long> shots = moves.stream().filter(ply -> wins(pieces, ply, MOST_TO_WIN, true)).toList();
    if (moves.size() < FEWEST_MOVES
        || shots.size() != 1
        || wins(pieces, shots.get(0), FEWEST_TO_WIN - 1, false)) {
      return false;
    }
    List<Long> others = moves.stream().filter(ply -> !shots.contains(ply)).toList();
    return bestScore(pieces, others) < PROMISING
        && others.stream().noneMatch(ply -> wins(pieces, ply, MOST_TO_WIN, false));
  }

  /** Counts positions and not time, so that the list is the same on every machine. */
  private int bestScore(Pieces pieces, List<Long> moves) {
    AtomicInteger left = new AtomicInteger(LOOKS);
    Budget budget = Budget.of(Duration.ofDays(1)).cancelledBy(() -> left.decrementAndGet() < 0);
    engine.clear();
    return engine
        .best(new PositionHistory(List.of(pieces)), moves, budget, SearchResult::isDecisive)
        .score();
  }

  /**
   * Tells whether a move ends the game within so many of its side's moves, against any defence.
   *
   * @param forcing whether to try only moves that make the other side jump, until it has one piece
   */
  private static boolean wins(Pieces pieces, long ply, int moves, boolean forcing) {
    Pieces next = pieces.after(ply);
    if (forcing && Ply.captures(ply) == 0 && !next.mustCapture() && Long.bitCount(next.own()) > 1) {
      return false;
    }
    for (long reply : next.moves()) {
      if (moves == 1 || !wins(next.after(reply), moves - 1, forcing)) {
        return false;
      }
    }
    return true;
  }

  private static boolean wins(Pieces pieces, int moves, boolean forcing) {
    for (long ply : pieces.moves()) {
      if (wins(pieces, ply, moves, forcing)) {
        return true;
      }
    }
    return false;
  }

  private static String list(long side, Pieces pieces) {
    return IntStream.range(0, SQUARES.length)
        .filter(square -> (side & SQUARES[square]) != 0)
        .mapToObj(square -> ((pieces.kings() & SQUARES[square]) == 0 ? "" : "K") + (square + 1))
        .collect(Collectors.joining(","));
  }
}
