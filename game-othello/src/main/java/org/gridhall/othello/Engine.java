package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.othello.search.Analysis;
import org.gridhall.othello.search.SearchEngine;
import org.gridhall.othello.search.SearchResult;

/** Translates between the game's positions and moves and the {@link SearchEngine}'s squares. */
final class Engine {

  private final SearchEngine search = new SearchEngine();

  /** A line of moves with its passes, and the position that it ends in. */
  record Line(List<Move> moves, Position end) {}

  /** Starts a question about a position in which the mover has a square to play. */
  Analysis analysis(Position position, Budget budget) {
    return search.analysis(position.grid(), budget);
  }

  /** Finds the best move in such a position. */
  SearchResult best(Position position, Budget budget) {
    return analysis(position, budget).among(position.squares()).finish(budget);
  }

  /** Plays some squares in turn. */
  List<Move> line(Position start, List<Integer> squares) {
    List<Move> moves = new ArrayList<>();
    Position position = start;
    for (int square : squares) {
      position = play(afterAnyPass(position, moves), square, moves);
    }
    return moves;
  }

  /** Plays a solved move, and best play after it for as long as the time suffices. */
  Line provenLine(Position start, SearchResult solved, Budget budget) {
    int margin = solved.margin().orElseThrow();
    List<Move> moves = new ArrayList<>();
    Position position = play(start, solved.square(), moves);
    while (!position.isOver()) {
      position = afterAnyPass(position, moves);
      int kept = position.mover() == start.mover() ? margin : -margin;
      OptionalInt square = analysis(position, budget).moveSecuring(kept, budget);
      if (square.isEmpty()) {
        break;
      }
      position = play(position, square.getAsInt(), moves);
    }
    return new Line(moves, position);
  }

  void freeTable() {
    search.freeTable();
  }

  private static Position play(Position position, int square, List<Move> moves) {
    Cell cell = position.cell(square);
    moves.add(Move.of(cell));
    return position.after(cell);
  }

  /** Passes if the mover must, and then adds that to a line. */
  static Position afterAnyPass(Position position, List<Move> moves) {
    if (position.canMove()) {
      return position;
    }
    moves.add(Move.PASS);
    return position.passed();
  }
}
