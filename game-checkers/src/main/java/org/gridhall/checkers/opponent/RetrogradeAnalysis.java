package org.gridhall.checkers.opponent;

import java.util.function.BooleanSupplier;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;

/**
 * Solves all positions that kings' steps lead to from one, by working back from the decided ones.
 * It finds how many plies the winner needs until a conversion: a capture, a man's move or the end
 * of the game. That is the distance which the 40-move rule limits.
 *
 * <p>Turn 0 has the first position's mover to move, and turn 1 its opponent.
 */
final class RetrogradeAnalysis {
  private static final int POSITIONS_BETWEEN_CHECKS = 1024;

  /** Added to the open moves of a position that a conversion draws, so that they never run out. */
  private static final int CANNOT_LOSE = 64;

  /** Marks a position that is known to be drawn before its moves are looked at. */
  private static final byte DRAWN = -1;

  private final Turn[] turns;
  private final ToIntFunction<Pieces> converted;
  private final long[] moves = new long[Pieces.MOST_MOVES];
  private final int size;

  // How far the work has come, so that it can go on after a stop. Pass -1 tries the
  // conversions, and each later pass steps back from the positions at that distance.
  private int pass = -1;
  private int next;
  private int longest;

  /** The positions with one side to move. */
  private static final class Turn {
    final long ownMen;
    final long otherMen;
    final int ownKings;
    final int otherKings;
    final int otherSets;

    /** Zero for a draw; else one more than the distance, negative if the mover loses. */
    final byte[] values;

    /** How many of an undecided position's steps are not yet known to lose. */
    final byte[] openMoves;

    Turn(Pieces pieces) {
      ownMen = pieces.own() & ~pieces.kings();
      otherMen = pieces.other() & ~pieces.kings();
      ownKings = Long.bitCount(pieces.own() & pieces.kings());
      otherKings = Long.bitCount(pieces.other() & pieces.kings());
      otherSets = SquareSets.count(SquareSets.SQUARES, otherKings);
      values = new byte[SquareSets.count(SquareSets.SQUARES, ownKings) * otherSets];
      openMoves = new byte[values.length];
    }

    int index(long own, long other) {
      return SquareSets.rank(own) * otherSets + SquareSets.rank(other);
    }

    int index(Pieces pieces) {
      return index(pieces.own() & pieces.kings(), pieces.other() & pieces.kings());
    }

    Pieces position(int index) {
      long own = SquareSets.withRank(ownKings, index / otherSets);
      long other = SquareSets.withRank(otherKings, index % otherSets);
      return new Pieces(own | ownMen, other | otherMen, own | other);
    }

    boolean isPossible(Pieces pieces) {
      return pieces.count() == Long.bitCount(ownMen | otherMen) + ownKings + otherKings;
    }
  }

  /** Takes what gives the result after a conversion: 1, 0 or -1 for the side then to move. */
  RetrogradeAnalysis(Pieces first, ToIntFunction<Pieces> converted) {
    this.turns = new Turn[] {new Turn(first), new Turn(first.turned())};
    this.converted = converted;
    this.size = turns[0].values.length;
  }

  /** Tells whether a position is among those of a turn. */
  boolean holds(int turn, Pieces pieces) {
    Turn held = turns[turn];
    return (pieces.own() & ~pieces.kings()) == held.ownMen
        && (pieces.other() & ~pieces.kings()) == held.otherMen
        && Long.bitCount(pieces.own() & pieces.kings()) == held.ownKings
        && Long.bitCount(pieces.other() & pieces.kings()) == held.otherKings;
  }

  /** Makes a position a draw whatever its moves are. Call it before solving. */
  void markDrawn(int turn, Pieces pieces) {
    turns[turn].openMoves[turns[turn].index(pieces)] = DRAWN;
  }

  /** Works until all is solved or it must stop, and tells which. It can be called again. */
  boolean solve(BooleanSupplier mustStop) {
    int work = 0;
    for (; pass <= longest && pass < PositionHistory.DRAWING_PLIES; pass++, next = 0) {
      for (; next < size; next++) {
        if (work >= POSITIONS_BETWEEN_CHECKS) {
          work = 0;
          if (mustStop.getAsBoolean()) {
            return false;
          }
        }
        for (int turn = 0; turn < turns.length; turn++) {
          if (pass < 0) {
            tryConversions(turns[turn], next);
            work++;
          } else if (Math.abs(turns[turn].values[next]) == pass + 1) {
            stepBack(turns[turn], turns[1 - turn], next);
            work++;
          }
        }
      }
    }
    return true;
  }

  /** Returns 1, 0 or -1 as the mover wins, draws or loses with all 40 moves left. */
  int result(int turn, Pieces pieces) {
    return Integer.signum(turns[turn].values[turns[turn].index(pieces)]);
  }

  /** Returns the plies until a conversion in a position that is won or lost. */
  int distance(int turn, Pieces pieces) {
    return Math.abs(turns[turn].values[turns[turn].index(pieces)]) - 1;
  }

  /** Hands over every position with its result. */
  void forEach(ObjIntConsumer<Pieces> action) {
    for (Turn turn : turns) {
      for (int index = 0; index < size; index++) {
        Pieces pieces = turn.position(index);
        if (turn.isPossible(pieces)) {
          action.accept(pieces, Integer.signum(turn.values[index]));
        }
      }
    }
  }

  private void tryConversions(Turn turn, int index) {
    Pieces pieces = turn.position(index);
    if (!turn.isPossible(pieces) || turn.openMoves[index] == DRAWN) {
      return;
    }
    int count = pieces.listMoves(moves);
    int steps = 0;
    int best = -1;
    for (int place = 0; place < count && best < 1; place++) {
      if (pieces.isQuiet(moves[place])) {
        steps++;
      } else {
        best = Math.max(best, -converted.applyAsInt(pieces.after(moves[place])));
      }
    }
    if (best > 0 || steps == 0) {
      decide(turn, index, best, count == 0 ? 0 : 1);
    } else {
      turn.openMoves[index] = (byte) (best == 0 ? steps + CANNOT_LOSE : steps);
    }
  }

  /** Passes a position's result on to those one king's step earlier. */
  private void stepBack(Turn turn, Turn earlier, int index) {
    int result = -Integer.signum(turn.values[index]);
    Pieces board = turn.position(index).turned();
    long kings = board.own() & board.kings();
    for (long rest = kings; rest != 0; rest &= rest - 1) {
      long to = Long.lowestOneBit(rest);
      for (long froms = Bits.around(to) & board.empty(); froms != 0; froms &= froms - 1) {
        int before = earlier.index(kings ^ to ^ Long.lowestOneBit(froms), board.kings() ^ kings);
        if (earlier.openMoves[before] > 0 && (result > 0 || --earlier.openMoves[before] == 0)) {
          decide(earlier, before, result, pass + 1);
        }
      }
    }
  }

  private void decide(Turn turn, int index, int result, int distance) {
    turn.values[index] = (byte) (result * (distance + 1));
    turn.openMoves[index] = 0;
    longest = Math.max(longest, distance);
  }
}
