package org.gridhall.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.gridhall.core.Solution.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * What an {@linkplain Advisor#analyse analysis} says of one legal move. All of it is for the player
 * who makes the move. Immutable: each refinement returns a changed copy.
 */
public final class MoveValue {
  /** The most characters in a label, which has to fit into a cell. */
  private static final int LONGEST_LABEL = 6;

  private final List<Move> line;
  private final double value;
  private int depth;
  private boolean exact;
  private @Nullable Outcome outcome;
  private OptionalDouble standing = OptionalDouble.empty();
  private @Nullable Phrase label;

  private MoveValue(List<Move> line, double value) {
    this.line = line;
    this.value = value;
  }

  /**
   * Returns an estimate.
   *
   * @param line the move, then the best play found after it, with its passes. It may stop anywhere.
   * @param value a finite number in the game's own unit, where more is better: against others the
   *     mover's lead, such as discs at the end; alone, the final score without any time bonus
   */
  public static MoveValue of(List<Move> line, double value) {
    if (line.isEmpty()) {
      throw new IllegalArgumentException("A line begins with the move that it values");
    }
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("A value is a finite number, not " + value);
    }
    return new MoveValue(List.copyOf(line), value);
  }

  /** Says how many moves the search looked ahead, this one and both sides' included. */
  public MoveValue withDepth(int moves) {
    if (moves < 0) {
      throw new IllegalArgumentException("A depth is 0 or more, not " + moves);
    }
    return changed(copy -> copy.depth = moves);
  }

  /** Says that the value is proven: it is no estimate and no bound, and will not change. */
  public MoveValue exact() {
    return changed(copy -> copy.exact = true);
  }

  /** Adds how the game ends with best play. That must be proven, but the value need not be. */
  public MoveValue withOutcome(Outcome end) {
    return changed(copy -> copy.outcome = end);
  }

  /**
   * Says how the mover stands after the move, from 0 for lost to 1 for won, on the scale of {@link
   * Judgement#withStanding}. The best move's standing fills the value bar. Without one the host
   * goes by the outcome, and without that it draws no bar.
   */
  public MoveValue withStanding(double share) {
    if (!(share >= 0 && share <= 1)) {
      throw new IllegalArgumentException("A standing is from 0 to 1, not " + share);
    }
    return changed(copy -> copy.standing = OptionalDouble.of(share));
  }

  /**
   * Sets what is written on the board and before the line, such as {@code +0.35} or {@code Win}, in
   * 1 to 6 characters. Without a label the host writes the value: with a sign against others, and
   * with one decimal unless it is whole. The host marks what is exact.
   */
  public MoveValue withLabel(String text) {
    return withLabel(Phrase.plain(text));
  }

  /** The same, in the player's language. */
  public MoveValue withLabel(Phrase words) {
    String text = words.toString();
    if (text.isBlank() || text.length() > LONGEST_LABEL) {
      throw new IllegalArgumentException(
          "A label has 1 to " + LONGEST_LABEL + " characters, unlike \"" + text + "\"");
    }
    return changed(copy -> copy.label = words);
  }

  /** Returns the move that is valued. */
  public Move move() {
    return line.get(0);
  }

  /** Returns the move and the best play found after it. */
  public List<Move> line() {
    return line;
  }

  /** Returns the value in the game's own unit. */
  public double value() {
    return value;
  }

  /** Returns how many moves the search looked ahead; 0 if it does not say. */
  public int depth() {
    return depth;
  }

  /** Returns whether the value is proven. */
  public boolean isExact() {
    return exact;
  }

  /** Returns how the game ends with best play, if that is proven. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Returns how the mover stands after the move, if the advisor says so. */
  public OptionalDouble standing() {
    return standing;
  }

  /** Returns the advisor's own text for the value. */
  public Optional<Phrase> label() {
    return Optional.ofNullable(label);
  }

  @Override
  public String toString() {
    return line + (exact ? " = " : " ~ ") + value + (outcome == null ? "" : " " + outcome);
  }

  private MoveValue changed(Consumer<MoveValue> change) {
    MoveValue copy = new MoveValue(line, value);
    copy.depth = depth;
    copy.exact = exact;
    copy.outcome = outcome;
    copy.standing = standing;
    copy.label = label;
    change.accept(copy);
    return copy;
  }
}
