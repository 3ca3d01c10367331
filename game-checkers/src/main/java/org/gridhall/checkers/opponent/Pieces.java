package org.gridhall.checkers.opponent;

import static org.gridhall.checkers.opponent.Bits.LEFT;
import static org.gridhall.checkers.opponent.Bits.RIGHT;

import java.util.Arrays;
import java.util.List;

/**
 * A position in {@link Bits}, as the side to move sees it: its men always head for square 32.
 *
 * @param own the mover's pieces
 * @param other the opponent's pieces
 * @param kings the kings of both sides
 */
public record Pieces(long own, long other, long kings) {
  /** The start of a game. */
  public static final Pieces START = new Pieces(Bits.range(1, 12), Bits.range(21, 32), 0);

  /** Room for the moves of any set-up. */
  static final int MOST_MOVES = 128;

  /** Returns the legal moves, each a {@link Ply}. A ring is listed once for each direction. */
  public List<Long> moves() {
    long[] moves = new long[MOST_MOVES];
    return Arrays.stream(moves, 0, listMoves(moves)).boxed().toList();
  }

  /** Returns the position after a legal move, as the next player sees it. */
  public Pieces after(long ply) {
    long from = Ply.from(ply);
    long to = Ply.to(ply);
    long captured = Ply.captured(ply);
    long landedKing = (kings & from) != 0 ? to : to & Bits.FAR_ROW;
    return new Pieces(
        Bits.turned(other & ~captured),
        Bits.turned((own & ~from) | to),
        Bits.turned((kings & ~(from | captured)) | landedKing));
  }

  /** Tells whether the mover has a capture. */
  public boolean mustCapture() {
    return jumpers(own, own & kings, other) != 0;
  }

  /** Tells whether the opponent would have a capture if it were to move. */
  public boolean isThreatened() {
    return jumpers(other & kings, other, own) != 0;
  }

  /** Tells whether a move makes a king. */
  public boolean crowns(long ply) {
    return (Ply.from(ply) & kings) == 0 && (Ply.to(ply) & Bits.FAR_ROW) != 0;
  }

  /** Returns the number of pieces of both sides. */
  public int count() {
    return Long.bitCount(own | other);
  }

  /** Tells whether a move is a king's step, which brings the draws nearer. */
  boolean isQuiet(long ply) {
    return (Ply.from(ply) & kings) != 0 && Ply.captured(ply) == 0;
  }

  boolean canStep() {
    return ((Bits.ahead(own) | Bits.behind(own & kings)) & empty()) != 0;
  }

  /** Returns the same board with the other side to move. */
  Pieces turned() {
    return new Pieces(Bits.turned(other), Bits.turned(own), Bits.turned(kings));
  }

  long empty() {
    return Bits.BOARD & ~(own | other);
  }

  long key() {
    return mixed(mixed(own ^ (kings << 40)) + (other ^ (kings >>> 24 << 40)));
  }

  /** Writes the legal moves into an array, and returns how many there are. */
  int listMoves(long[] moves) {
    long jumpers = jumpers(own, own & kings, other);
    int count = 0;
    if (jumpers == 0) {
      count = addSteps(own, LEFT, moves, count);
      count = addSteps(own, RIGHT, moves, count);
      count = addSteps(own & kings, -LEFT, moves, count);
      return addSteps(own & kings, -RIGHT, moves, count);
    }
    for (; jumpers != 0; jumpers &= jumpers - 1) {
      long from = Long.lowestOneBit(jumpers);
      count = addJumps(from, from, 0, moves, count);
    }
    return count;
  }

  private int addSteps(long movers, int shift, long[] moves, int listed) {
    int count = listed;
    for (long ends = Long.rotateLeft(movers, shift) & empty(); ends != 0; ends &= ends - 1) {
      long to = Long.lowestOneBit(ends);
      moves[count++] = Ply.of(Long.rotateRight(to, shift), to, 0);
    }
    return count;
  }

  private int addJumps(long from, long at, long captured, long[] moves, int listed) {
    int count = listed;
    int directions = (from & kings) == 0 ? 2 : 4;
    for (int direction = 0; direction < directions; direction++) {
      int shift = (direction % 2 == 0 ? LEFT : RIGHT) * (direction < 2 ? 1 : -1);
      long over = Long.rotateLeft(at, shift) & other & ~captured;
      long to = Long.rotateLeft(over, shift) & (empty() | from);
      if (to != 0) {
        count = addJumps(from, to, captured | over, moves, count);
      }
    }
    if (count == listed) {
      moves[count++] = Ply.of(from, at, captured);
    }
    return count;
  }

  private long jumpers(long forward, long backward, long prey) {
    long empty = empty();
    long preyAhead = (empty >>> LEFT & prey) >>> LEFT | (empty >>> RIGHT & prey) >>> RIGHT;
    long preyBehind = (empty << LEFT & prey) << LEFT | (empty << RIGHT & prey) << RIGHT;
    return (forward & preyAhead) | (backward & preyBehind);
  }

  static long mixed(long bits) {
    long spread = (bits ^ (bits >>> 31)) * 0x9e3779b97f4a7c15L;
    spread = (spread ^ (spread >>> 29)) * 0x9e3779b97f4a7c15L;
    return spread ^ (spread >>> 32);
  }
}
