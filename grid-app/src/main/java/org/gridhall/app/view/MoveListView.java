package org.gridhall.app.view;

import java.util.List;
import org.gridhall.core.Judgement;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A move list, with its variations and comments. Of a very long one it holds the rows near the
 * present move.
 *
 * @param opening the opening's name
 * @param current the id of the move that led to the position on show; 0 at the start
 */
public record MoveListView(Text opening, List<Line> rows, int current) {
  public static final MoveListView NONE = new MoveListView(Text.EMPTY, List.of(), 0);

  /**
   * Some moves, and below them a comment; either may be missing. The main line stands in two
   * columns, and a variation runs on like a sentence.
   *
   * @param depth 0 in the main line, 1 in its variations, and so on
   * @param branches whether a variation begins here
   * @param second whether the first column stays empty
   */
  public record Line(
      int depth, boolean branches, boolean second, List<Entry> moves, String comment) {}

  /**
   * One move.
   *
   * @param id what {@link Command.GoTo} takes; null if its position cannot be shown
   * @param number such as "12."; empty where it goes without saying
   * @param text with its marks
   * @param verdict null unless a review has found fault with it, or a guess
   */
  public record Entry(
      @Nullable Integer id, String number, String text, Judgement.@Nullable Verdict verdict) {}
}
