package com.example.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Controls;
import org.gridhall.core.Deal;
import org.gridhall.core.Hint;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.SimpleGame;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;
import org.gridhall.core.View;

/** Sudoku on 4×4. A move's verb is its digit, so the host offers a palette and the digit keys. */
public final class Sudoku implements SimpleGame<Board<Sudoku.Digit>> {
  private static final Digit BLANK = new Digit(0, false);

  /** A digit from 1 to 4, or 0 for none. */
  public record Digit(int value, boolean given) implements Tile {
    @Override
    public char symbol() {
      return ".1234".charAt(value);
    }

    @Override
    public String spokenName() {
      return value == 0 ? "empty" : (given ? "given " : "") + value;
    }

    @Override
    public void paint(Pen pen) {
      if (given) {
        pen.roundRect(0.03, 0.03, 0.94, 0.94, 0.1).fill(Colour.GRID);
      }
      if (value > 0) {
        pen.text(String.valueOf(value), 0.5, 0.5, 0.6, given ? Colour.TEXT : Colour.ACCENT);
      }
    }
  }

  @Override
  public About about() {
    return About.of("sudoku4", "Sudoku 4×4", "Put 1 to 4 in each row, column and box.");
  }

  /** Takes givens away for as long as each gap can be filled again at a glance. */
  @Override
  public Board<Digit> start(Deal deal) {
    List<Integer> digits = deal.dice().shuffled(List.of(1, 2, 3, 4));
    Board<Digit> board =
        Board.of(
            4, 4, c -> new Digit(digits.get((c.column() + 2 * c.row() + c.row() / 2) % 4), true));
    for (Cell cell : deal.dice().shuffled(board.cells())) {
      board = fitting(board, cell).size() == 1 ? board.with(cell, BLANK) : board;
    }
    return board;
  }

  @Override
  public List<Move> moves(Board<Digit> board) {
    List<Move> moves = new ArrayList<>();
    for (Cell cell : board.cells(digit -> !digit.given())) {
      for (int value = 0; value <= 4; value++) {
        if (value != board.at(cell).value()) {
          moves.add(Move.of(value == 0 ? "clear" : String.valueOf(value), cell));
        }
      }
    }
    return status(board).isOver() ? List.of() : moves;
  }

  @Override
  public Board<Digit> play(Board<Digit> board, Move move) {
    int value = move.verb().equals("clear") ? 0 : Integer.parseInt(move.verb());
    return board.with(move.cell(), new Digit(value, false));
  }

  @Override
  public Status status(Board<Digit> board) {
    boolean solved = board.count(BLANK::equals) == 0 && mistakes(board).isEmpty();
    return solved ? Status.won(0) : Status.turn(0);
  }

  @Override
  public List<Mistake> mistakes(Board<Digit> board) {
    return board.cells(digit -> !digit.given() && !digit.equals(BLANK)).stream()
        .filter(cell -> !fitting(board, cell).contains(board.at(cell).value()))
        .map(
            cell -> Mistake.of(cell + " repeats a digit of its row, column or box.", List.of(cell)))
        .toList();
  }

  @Override
  public Controls<Board<Digit>> controls() {
    return new Controls<>() {
      @Override
      public Map<String, String> keys() {
        return Map.of("delete", "clear");
      }
    };
  }

  @Override
  public Advisor<Board<Digit>> advisor() {
    return new Advisor<>() {
      @Override
      public Optional<Hint> hint(Board<Digit> board, Budget budget) {
        return nextStep(board);
      }
    };
  }

  @Override
  public Board<?> board(Board<Digit> board) {
    return board;
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain().withCoordinates();
  }

  @Override
  public void paintAbove(Pen pen, View<Board<Digit>> view) {
    pen.path("M2 .05V3.95M.05 2H3.95").stroke(Colour.TEXT, 0.04);
  }

  /** Solves from the givens alone, and stops at the first cell that the player has otherwise. */
  private static Optional<Hint> nextStep(Board<Digit> board) {
    Board<Digit> sure = board.remade(cell -> board.at(cell).given() ? board.at(cell) : BLANK);
    for (int round = sure.count(BLANK::equals); round > 0; round--) {
      for (Cell cell : sure.cells(BLANK::equals)) {
        List<Integer> fit = fitting(sure, cell);
        if (fit.size() == 1) {
          String digit = String.valueOf(fit.get(0));
          if (board.at(cell).value() != fit.get(0)) {
            String reason = "Only " + digit + " fits in " + cell + ".";
            return Optional.of(Hint.of(Move.of(digit, cell), reason).certain());
          }
          sure = sure.with(cell, board.at(cell));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the digits that no other cell of a cell's row, column or box holds. */
  private static List<Integer> fitting(Board<Digit> board, Cell cell) {
    List<Integer> taken =
        board.cells().stream()
            .filter(other -> !other.equals(cell) && shareUnit(cell, other))
            .map(other -> board.at(other).value())
            .toList();
    return IntStream.rangeClosed(1, 4).boxed().filter(value -> !taken.contains(value)).toList();
  }

  private static boolean shareUnit(Cell a, Cell b) {
    boolean sameBox = a.row() / 2 == b.row() / 2 && a.column() / 2 == b.column() / 2;
    return sameBox || a.row() == b.row() || a.column() == b.column();
  }
}
