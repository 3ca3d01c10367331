package org.gridhall.checkers;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;

/** Says, in square numbers, why an attempt is not among a position's legal moves. */
record IllegalMoveTexts(Position position, List<Move> legal) {
  Optional<Mistake> objection(Move attempt) {
    List<Cell> route = attempt.cells();
    if (legal.isEmpty() || route.isEmpty() || !attempt.verb().isEmpty()) {
      return Optional.empty();
    }
    if (legal.contains(attempt) || isHarmless(route)) {
      return Optional.empty();
    }
    Cell from = attempt.cell();
    if (!Squares.isDark(from)) {
      return Optional.of(offTheDarkSquares(from));
    }
    if (!position.mover().owns(at(from))) {
      Phrase sentence =
          Messages.get("illegal.noPiece", position.mover().title(), Squares.number(from));
      return Optional.of(Mistake.of(sentence, List.of(from)));
    }
    return Optional.of(
        Routes.isJump(legal.get(0)) ? whenCaptureIsDue(route) : whenNoCaptureIsDue(route));
  }

  /** Picking up a piece that can move, in place of another too, or a click on nothing. */
  private boolean isHarmless(List<Cell> route) {
    Cell last = route.get(route.size() - 1);
    boolean movable = !beginningWith(List.of(last)).isEmpty();
    if (route.size() == 1) {
      return movable || at(last) == Piece.NONE;
    }
    List<Cell> before = route.subList(0, route.size() - 1);
    return movable && beginningWith(before).stream().anyMatch(move -> goesBeyond(move, before));
  }

  private Mistake whenCaptureIsDue(List<Cell> route) {
    for (int length = route.size(); length > 1; length--) {
      List<Cell> begun = route.subList(0, length);
      List<Move> jumps = beginningWith(begun);
      if (!jumps.isEmpty()) {
        return showing(
            goesBeyond(jumps.get(0), begun) ? "illegal.unfinished" : whyItEnds(begun), jumps);
      }
    }
    return showing("illegal.captureDue", legal);
  }

  private String whyItEnds(List<Cell> jump) {
    Cell last = jump.get(jump.size() - 1);
    boolean crowned = !at(jump.get(0)).isKing() && position.mover().crownsOn(last);
    return crowned ? "illegal.crowned" : "illegal.jumpEnds";
  }

  private Mistake whenNoCaptureIsDue(List<Cell> route) {
    Cell from = route.get(0);
    if (route.size() == 1) {
      return Mistake.of(aboutPiece("illegal.blocked", from), route);
    }
    Cell to = route.get(1);
    if (!Squares.isDark(to)) {
      return offTheDarkSquares(to);
    }
    if (at(to) != Piece.NONE) {
      boolean blocked = position.mover().owns(at(to)) && beginningWith(List.of(to)).isEmpty();
      return Mistake.of(
          Messages.get(blocked ? "illegal.takenByBlocked" : "illegal.taken", Squares.number(to)),
          List.of(to));
    }
    boolean forward = (to.row() - from.row()) * position.mover().forward().get(0).rows() > 0;
    String rule = forward || at(from).isKing() ? "illegal.tooFar" : "illegal.backward";
    return Mistake.of(aboutPiece(rule, from), List.of(from, to));
  }

  private static Mistake offTheDarkSquares(Cell cell) {
    return Mistake.of(Messages.get("illegal.light"), List.of(cell));
  }

  /** Names jumps, and marks their routes with the pieces that they take. */
  private static Mistake showing(String key, List<Move> jumps) {
    List<Cell> cells =
        jumps.stream()
            .flatMap(jump -> Stream.concat(jump.cells().stream(), Routes.captured(jump).stream()))
            .distinct()
            .toList();
    return Mistake.of(
        Messages.get(key, Routes.anyOf(jumps), Squares.number(jumps.get(0).lastCell())), cells);
  }

  private List<Move> beginningWith(List<Cell> route) {
    return legal.stream()
        .filter(move -> Collections.indexOfSubList(move.cells(), route) == 0)
        .toList();
  }

  private static boolean goesBeyond(Move move, List<Cell> begun) {
    return move.cells().size() > begun.size();
  }

  private Phrase aboutPiece(String key, Cell square) {
    return Messages.get(key, Squares.number(square), at(square).isKing());
  }

  private Piece at(Cell cell) {
    return position.board().at(cell);
  }
}
