package org.gridhall.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The best line that a solver found. Immutable: each refinement returns a changed copy. */
public final class Solution {
  /** How a game ends for the side to move. More outcomes may come. */
  public enum Outcome {
    /** It wins, or solves the puzzle. */
    WIN,
    /** Neither side wins. */
    DRAW,
    /** It loses, or the puzzle cannot be solved. */
    LOSS
  }

  private final List<Move> line;
  private boolean proven;
  private Phrase note = Phrases.EMPTY;
  private @Nullable Outcome outcome;
  private OptionalInt score = OptionalInt.empty();
  private OptionalInt count = OptionalInt.empty();

  private Solution(List<Move> line) {
    this.line = line;
  }

  /** Returns a solution of legal moves, which may stop short of the end or be none at all. */
  public static Solution of(List<Move> line) {
    return new Solution(List.copyOf(line));
  }

  /** Says that no better line exists. */
  public Solution proven() {
    return changed(copy -> copy.proven = true);
  }

  /** Adds how the game ends for the side to move. */
  public Solution withOutcome(Outcome end) {
    return changed(copy -> copy.outcome = end);
  }

  /** Adds a solo game's final score without any time bonus, or the mover's final margin. */
  public Solution withScore(int points) {
    return changed(copy -> copy.score = OptionalInt.of(points));
  }

  /** Adds how many solutions a puzzle has: 0, 1, or 2 for several. */
  public Solution withCount(int solutions) {
    return changed(copy -> copy.count = OptionalInt.of(Math.min(2, solutions)));
  }

  /** Adds a sentence on what the line takes, which is shown once the player has won this deal. */
  public Solution withNote(Phrase sentence) {
    return changed(copy -> copy.note = sentence);
  }

  /** Returns that sentence, which may be empty. */
  public Phrase note() {
    return note;
  }

  /** Returns the moves. */
  public List<Move> line() {
    return line;
  }

  /** Returns whether no better line exists. */
  public boolean isProven() {
    return proven;
  }

  /** Returns how the game ends for the side to move, if that is known. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Returns the final score or margin, if that is known. */
  public OptionalInt score() {
    return score;
  }

  /** Returns 0, 1, or 2 for several, if the solutions were counted. */
  public OptionalInt count() {
    return count;
  }

  private Solution changed(Consumer<Solution> change) {
    Solution copy = new Solution(line);
    copy.proven = proven;
    copy.outcome = outcome;
    copy.score = score;
    copy.count = count;
    copy.note = note;
    change.accept(copy);
    return copy;
  }
}
