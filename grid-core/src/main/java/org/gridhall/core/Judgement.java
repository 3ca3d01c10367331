package org.gridhall.core;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a review says of one move. Immutable: each refinement returns a changed copy. */
public final class Judgement {
  /** How good a move was, by what could be known at the time. More verdicts may come. */
  public enum Verdict {
    /** No better move was found. */
    BEST,
    /** It did little or no harm, or none that could be shown. */
    GOOD,
    /** Nothing was certain, so the player had to take a chance. */
    GUESS,
    /** It gave something away, or took a chance without need. */
    MISTAKE,
    /** It changed how the game should end. */
    BLUNDER
  }

  private final Verdict verdict;
  private final Phrase text;
  private @Nullable Move better;
  private List<Cell> cells = List.of();
  private OptionalDouble standing = OptionalDouble.empty();

  private Judgement(Verdict verdict, Phrase text) {
    this.verdict = verdict;
    this.text = text;
  }

  /** Gives a verdict, with the reason in a player's words. */
  public static Judgement of(Verdict verdict, String reason) {
    return of(verdict, Phrase.plain(reason));
  }

  /** The same, in the player's language. */
  public static Judgement of(Verdict verdict, Phrase reason) {
    return new Judgement(verdict, reason);
  }

  /** Names a move that was legal and better, for the host to draw. */
  public Judgement withBetter(Move move) {
    return changed(copy -> copy.better = move);
  }

  /** Names the cells that the reason rests on, in the position before the move. */
  public Judgement restingOn(Collection<Cell> evidence) {
    return changed(copy -> copy.cells = List.copyOf(evidence));
  }

  /**
   * Says how the mover stands after the move, for the review's graph: from 0 for lost to 1 for won.
   * In a game for two, a half is level. In a solo game, 1 means that nothing has been given away.
   */
  public Judgement withStanding(double share) {
    if (!(share >= 0 && share <= 1)) {
      throw new IllegalArgumentException("A standing is from 0 to 1, not " + share);
    }
    return changed(copy -> copy.standing = OptionalDouble.of(share));
  }

  /** Returns how good the move was. */
  public Verdict verdict() {
    return verdict;
  }

  /** Returns the reason. */
  public String text() {
    return text.in(Locale.ENGLISH);
  }

  /** Returns that in any language. */
  public Phrase phrase() {
    return text;
  }

  /** Returns the move that should have been played instead. */
  public Optional<Move> better() {
    return Optional.ofNullable(better);
  }

  /** Returns the cells that the reason rests on. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns how the mover stands after the move, if that is known. */
  public OptionalDouble standing() {
    return standing;
  }

  @Override
  public String toString() {
    return verdict + (better == null ? "" : " (better: " + better + ")") + ": " + text;
  }

  private Judgement changed(Consumer<Judgement> change) {
    Judgement copy = new Judgement(verdict, text);
    copy.better = better;
    copy.cells = cells;
    copy.standing = standing;
    change.accept(copy);
    return copy;
  }
}
