package org.gridhall.checkers.opponent;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Good moves for the first positions of a game, so that games vary and start soundly. */
public final class OpeningBook {
  /** The name of the file among this package's resources. */
  public static final String FILE = "book.bin";

  /** A move's entry is the mover's men, the other men and the {@link Ply}. */
  private static final int ENTRY_BYTES = 3 * Long.BYTES;

  private static final class Loaded {
    /** Matches between engines turn the book off. */
    static final byte[] ENTRIES =
        "false".equals(System.getProperty("gridhall.books")) ? new byte[0] : Resources.read(FILE);
  }

  private OpeningBook() {}

  /** Returns a position's moves; none if the book does not have it. */
  public static List<Long> moves(Pieces pieces) {
    List<Long> moves = new ArrayList<>();
    for (ByteBuffer entries = ByteBuffer.wrap(Loaded.ENTRIES); entries.hasRemaining(); ) {
      long own = entries.getLong();
      long other = entries.getLong();
      long ply = entries.getLong();
      if (own == pieces.own() && other == pieces.other() && pieces.kings() == 0) {
        moves.add(ply);
      }
    }
    return moves;
  }

  /** Returns what the file holds for a move in a position without kings. */
  public static byte[] entry(Pieces pieces, long ply) {
    return ByteBuffer.allocate(ENTRY_BYTES)
        .putLong(pieces.own())
        .putLong(pieces.other())
        .putLong(ply)
        .array();
  }
}
