package org.gridhall.app.view;

import java.util.List;
import org.gridhall.core.Judgement;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The graph of a game's review.
 *
 * @param length how many moves the game has
 * @param shown after how many of them the position on show is reached, or its variation begins
 * @param graph the part that is judged so far
 * @param duel whether the graph has a middle line between two sides
 * @param progress how far the judging has come; empty once it is done
 */
public record ReviewView(
    int length, int shown, List<Point> graph, boolean duel, Text legend, Text progress) {
  /**
   * The standing after so many moves, from 0 for lost to 1 for won. That number is also the last
   * move's id.
   *
   * @param fault null unless that move was a mistake or a blunder
   */
  public record Point(int moves, double standing, Judgement.@Nullable Verdict fault) {}
}
