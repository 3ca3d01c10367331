package org.gridhall.engine.conformance;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Figure;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/** Checks that the rules' answers about one state agree with one another. */
final class RulesCheck {
  private static final int WEIGHT_PER_PLAYOUT = 30_000;

  /** The most that is spent on finding the listed move that another spelling stands for. */
  private static final int WEIGHT_PER_SPELLING = 15_000;

  /** A longer list is searched for duplicates only this far. */
  private static final int MOST_MOVES = 40_000;

  /** Random play on a large board leaves thousands. */
  private static final int MISTAKES_WORDED = 3;

  private RulesCheck() {}

  static <S> void status(Playout<S> playout) {
    GamePosition<S> first = playout.first();
    first.verify(
        () -> {
          Objects.requireNonNull(first.game().timing(first.start().choices()), "timing");
          PhraseCheck.verify(first.start().note());
        });
    playout.verifySample(
        WEIGHT_PER_PLAYOUT,
        position -> {
          Status status = position.status();
          PhraseCheck.verify(status.reasonPhrase());
          int moves = position.moves().size();
          Violation.require(
              (moves == 0) == (status.isOver() || status.isStuck()),
              "check.statusAndMoves",
              status,
              moves);
          fitsSeats(status, position.seats());
          List<Mistake> mistakes = position.rules().mistakes(position.visible());
          mistakes.stream()
              .limit(MISTAKES_WORDED)
              .map(Mistake::phrase)
              .forEach(PhraseCheck::verify);
          for (Mistake mistake : mistakes) {
            Violation.requireOnBoard(
                position.board(), mistake.cells(), Text.of("check.ownerMistake"));
          }
        });
  }

  static <S> void moveList(Playout<S> playout) {
    playout.verifySample(
        Samples.PER_PLAYOUT,
        position -> {
          List<Move> moves = position.moves().stream().limit(MOST_MOVES).toList();
          Set<Move> listed = Violation.requireDistinct(moves, "moves");
          Board<?> board = position.board();
          moves.forEach(
              move -> Violation.requireOnBoard(board, move.cells(), Text.of("check.ownerMove")));
          Samples.moves(position).forEach(move -> requireFromItsCell(position, move));
          Samples.cells(position).forEach(cell -> fromCell(position, cell, listed));
        });
    playout.verifySteps((before, move, after) -> requireFromItsCell(before, move));
  }

  private static void fitsSeats(Status status, int seats) {
    Violation.require(
        status.toMove().orElse(0) < seats
            && status.winner().orElse(0) < seats
            && (!status.isOver() || status.places(seats).size() == seats),
        "check.seats",
        status,
        Text.of("check.seatCount", seats));
    Violation.require(!status.isStuck() || seats == 1, "check.stuck");
    Violation.require(
        status.scores().isEmpty() || status.scores().size() == seats,
        "check.scores",
        status.scores(),
        seats);
    Violation.requireDistinct(
        status.figures().stream().map(Figure::key).toList(), "Status.figures");
  }

  private static <S> void requireFromItsCell(GamePosition<S> position, Move move) {
    Violation.require(
        move.cells().isEmpty()
            || position.rules().movesFrom(position.state(), move.cell()).contains(move),
        "check.notFromCell",
        move);
  }

  private static <S> void fromCell(GamePosition<S> position, Cell cell, Set<Move> listed) {
    List<Move> begun = position.rules().movesFrom(position.state(), cell);
    Set<Move> unlisted = Violation.requireDistinct(begun, "movesFrom(" + cell + ")");
    unlisted.removeIf(listed::contains);
    if (unlisted.isEmpty()) {
      return;
    }
    Move move = position.dice().pick(List.copyOf(unlisted));
    Violation.require(!move.cells().isEmpty(), "check.noCell", cell, move);
    Violation.requireOnBoard(
        position.board(), move.cells(), Text.of("check.ownerMoveFrom", cell.toString()));
    Violation.require(maySpellOneOf(listed, move, position), "check.unlisted", cell, move);
    requireFromItsCell(position, move);
  }

  /** Where there are too many moves to compare, the game has the benefit of the doubt. */
  private static <S> boolean maySpellOneOf(Set<Move> listed, Move move, GamePosition<S> position) {
    if (position.awaitsDeal() || (long) listed.size() * position.weight(0) > WEIGHT_PER_SPELLING) {
      return !listed.isEmpty();
    }
    // A state may remember how its last move was spelt, so only what shows is compared.
    GamePosition<S> result = position.after(move);
    Board<?> board = result.board();
    return listed.stream()
        .map(position::after)
        .anyMatch(other -> other.board().equals(board) && other.status().equals(result.status()));
  }
}
