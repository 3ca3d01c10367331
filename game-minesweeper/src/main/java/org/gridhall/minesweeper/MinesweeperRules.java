package org.gridhall.minesweeper;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Dice;
import org.gridhall.core.Figure;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.minesweeper.solver.Dealer;
import org.gridhall.minesweeper.solver.MinesweeperTexts;

/** Open, flag and chord. Whether a move is legal never depends on where the mines lie. */
final class MinesweeperRules implements Rules<Field> {
  static final String OPEN = "";
  static final String FLAG = "flag";
  static final String CHORD = "chord";

  @Override
  public Field start(Deal deal) {
    Field unlaid =
        Field.unlaid(
            deal.get(MinesweeperOptions.WIDTH),
            deal.get(MinesweeperOptions.HEIGHT),
            deal.get(MinesweeperOptions.MINES));
    return deal.firstMove()
        .map(first -> unlaid.withMines(lay(unlaid, first.cell(), deal)))
        .orElse(unlaid);
  }

  @Override
  public boolean awaitsDeal(Field field) {
    return field.stage() == Field.Stage.UNLAID;
  }

  @Override
  public List<Move> moves(Field field) {
    List<Move> moves = new ArrayList<>();
    field.board().cells().forEach(cell -> moves.addAll(movesFrom(field, cell)));
    return moves;
  }

  @Override
  public List<Move> movesFrom(Field field, Cell cell) {
    if (field.isOver()) {
      return List.of();
    }
    if (awaitsDeal(field)) {
      return List.of(Move.of(cell));
    }
    Square square = field.board().at(cell);
    if (square.isNumber()) {
      return field.canChord(cell) ? List.of(Move.of(CHORD, cell)) : List.of();
    }
    Move flag = Move.of(FLAG, cell);
    return square.isFlagged() ? List.of(flag) : List.of(Move.of(cell), flag);
  }

  @Override
  public List<Move> movesWithoutCells(Field field) {
    return List.of();
  }

  @Override
  public Field play(Field field, Move move) {
    Cell cell = move.cell();
    return switch (move.verb()) {
      case FLAG -> field.withFlagToggled(cell);
      case CHORD -> field.opened(field.around(cell, Square::canOpen));
      default -> field.opened(List.of(cell));
    };
  }

  @Override
  public Status status(Field field) {
    int left = field.stage() == Field.Stage.WON ? 0 : field.mines() - field.flags();
    Status status = outcome(field).withFigure(Figure.of("mines_left", "Mines left", left));
    // The 3BV says something of the layout, so only a state that shows its mines has one.
    return field.threeBv() == 0
        ? status
        : status.withFigure(Figure.of("3bv", "3BV", field.threeBv()).withRate().asFewestClicks());
  }

  @Override
  public Optional<Mistake> objection(Field field, Move attempt) {
    if (attempt.cells().size() != 1) {
      return Optional.empty();
    }
    Cell cell = attempt.cell();
    Square square = field.board().at(cell);
    if (awaitsDeal(field) && attempt.verb().equals(FLAG)) {
      return Optional.of(Mistake.of(MinesweeperTexts.get("move.unlaid"), List.of()));
    }
    if (square.isFlagged() && attempt.verb().equals(OPEN)) {
      return Optional.of(Mistake.of(MinesweeperTexts.get("move.flagged", cell), List.of(cell)));
    }
    if (square.isNumber() && attempt.verb().equals(CHORD)) {
      int flags = field.around(cell, Square::isFlagged).size();
      if (flags != square.number() && !field.around(cell, Square::canOpen).isEmpty()) {
        // No cell is marked: quick players try numbers all the time, and that is no fault.
        Phrase text = MinesweeperTexts.get("move.flags", square.number(), cell, flags);
        return Optional.of(Mistake.of(text, List.of()));
      }
    }
    return Optional.empty();
  }

  @Override
  public Field visibleTo(Field field, int seat) {
    return field.stage() == Field.Stage.PLAYING ? field.withMinesHidden() : field;
  }

  @Override
  public Field imagine(Field visible, Dice dice) {
    return visible.stage() == Field.Stage.PLAYING
        ? visible.withMines(visible.visibleBoard().imagine(dice))
        : visible;
  }

  private static Status outcome(Field field) {
    return switch (field.stage()) {
      case UNLAID -> Status.turn(0).because(MinesweeperTexts.get("status.unlaid"));
      case PLAYING -> Status.turn(0);
      case WON -> Status.won(0).because(MinesweeperTexts.get("status.won"));
      case LOST ->
          Status.lost()
              .because(
                  MinesweeperTexts.get(
                      "status.lost", field.board().cells(Square.EXPLODED_MINE::equals).get(0)));
    };
  }

  private static List<Cell> lay(Field unlaid, Cell first, Deal deal) {
    int width = unlaid.board().width();
    int height = unlaid.board().height();
    Dealer dealer = new Dealer(width, height, unlaid.mines(), first, deal.dice());
    if (deal.get(MinesweeperOptions.DEAL) == MinesweeperOptions.Dealing.RANDOM) {
      return dealer.random();
    }
    Phrase failure = MinesweeperTexts.get("deal.none", width, height, unlaid.mines(), first);
    return dealer
        .withoutGuesses(deal::checkCancelled)
        .orElseThrow(() -> new BadInputException(failure, "deal=random"));
  }
}
