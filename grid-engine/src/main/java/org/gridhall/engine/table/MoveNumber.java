package org.gridhall.engine.table;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;

/**
 * A move's number by its game's convention, for every list and sentence.
 *
 * @param paired whether a number goes to a move of each of two seats
 * @param count how many numbers have been given out, up to and with this move
 * @param unnumbered whether the move is a pass that has no number
 */
public record MoveNumber(boolean paired, int count, int seat, boolean unnumbered) {
  /** Returns what comes before a game's first move. */
  public static MoveNumber start(Game<?> game) {
    boolean each = game.notation().map(Notation::numbersEachMove).orElse(false);
    return new MoveNumber(game.about().seats().size() == 2 && !each, 0, 1, true);
  }

  /** Returns the number of each move of a game, from its first. */
  public static List<MoveNumber> of(Game<?> game, List<RecordedMove> moves) {
    List<MoveNumber> numbers = new ArrayList<>();
    MoveNumber number = start(game);
    for (RecordedMove move : moves) {
      number = number.next(move.seat(), move.move().equals(Move.PASS));
      numbers.add(number);
    }
    return numbers;
  }

  /** Returns the number of the move that follows. A seat that moves again begins a new pair. */
  public MoveNumber next(int mover, boolean pass) {
    boolean counts = paired ? mover <= seat : !pass;
    return new MoveNumber(paired, count + (counts ? 1 : 0), mover, pass && !paired);
  }

  /** Returns whether this is the second seat's half of a pair. */
  public boolean isReply() {
    return paired && seat == 1;
  }

  /** Returns "12.", for the second half of a pair "12…", or nothing. */
  public String label() {
    return unnumbered ? "" : count + (isReply() ? "…" : ".");
  }

  /** Returns a move's text with this number before it. */
  public String before(String move) {
    return (label() + " " + move).strip();
  }
}
