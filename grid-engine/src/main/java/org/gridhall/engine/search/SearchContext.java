package org.gridhall.engine.search;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;

/** One question about a visible state: the rules, dice and limits that its searches share. */
final class SearchContext<S> {
  /** Enough that even a secret with two values shows itself. */
  private static final int IMAGININGS = 32;

  final Rules<S> rules;
  final Goal goal;
  final S root;
  final int seat;
  final List<Move> moves;
  final int cells;
  final Budget budget;
  final SearchLimits limits;
  final Dice dice;

  /** Whether the root lacks something, so that moves may be played only on imagined states. */
  final boolean hidesSomething;

  /** Whether this is a solo game that is played for a score. */
  final boolean scoredSolo;

  private final Renderer<S> renderer;
  private boolean metSecret;

  SearchContext(Game<S> game, S visible, Budget budget) {
    Board<?> board = game.renderer().board(visible);
    this.renderer = game.renderer();
    this.rules = game.rules();
    this.goal = new Goal(game.about().seats().size());
    this.root = visible;
    Status status = rules.status(visible);
    this.seat = status.toMove().orElse(0);
    this.scoredSolo = goal.isSolo() && !status.scores().isEmpty();
    this.moves = rules.moves(visible);
    this.cells = board.width() * board.height();
    this.budget = budget;
    this.limits = SearchLimits.at(budget.level());
    this.dice = budget.dice();
    this.hidesSomething = rules.awaitsDeal(visible) || imaginesOtherwise();
  }

  /** There is nothing to search before the deal is made, or while a mistake is on the board. */
  boolean canBeSearched() {
    return !rules.awaitsDeal(root) && rules.mistakes(root).isEmpty();
  }

  /** Returns a whole state that looks like the root. */
  S imagine() {
    return rules.imagine(root, dice);
  }

  Board<?> board(S state) {
    return renderer.board(rules.visibleTo(state, seat));
  }

  /** Plays a move that a proof may rest on. */
  S play(S state, Move move) {
    S next = rules.play(state, move);
    metSecret = metSecret || !Objects.equals(rules.visibleTo(next, seat), next);
    return next;
  }

  /** Withdraws a proof if the search has looked at something that the seat would not be shown. */
  SearchResult unprovenIfSecret(SearchResult found) {
    return metSecret ? found.unproven() : found;
  }

  /** Returns a random move, and avoids one that is seen to lose at once. */
  Move anyMove() {
    Move move = dice.pick(moves);
    if (hidesSomething || goal.isSolo() || !losesAtOnce(move)) {
      return move;
    }
    for (Move other : moves) {
      if (!other.equals(move) && (!losesAtOnce(other) || budget.isSpent())) {
        return other;
      }
    }
    return move;
  }

  private boolean losesAtOnce(Move move) {
    return rules.status(rules.play(root, move)).winner().orElse(seat) != seat;
  }

  private boolean imaginesOtherwise() {
    return IntStream.range(0, IMAGININGS).anyMatch(attempt -> !Objects.equals(imagine(), root));
  }
}
