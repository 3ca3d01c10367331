package org.gridhall.samegame;

import static org.gridhall.samegame.SameGameTexts.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Direction;
import org.gridhall.core.Figure;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.samegame.dealer.Dealer;
import org.gridhall.samegame.dealer.Stacks;
import org.gridhall.samegame.solver.Scoring;

/** Remove two or more like tiles that touch, until no such group is left. */
final class SameGameRules implements Rules<Position> {
  @Override
  public Position start(Deal deal) {
    int width = deal.get(SameGameOptions.WIDTH);
    int height = deal.get(SameGameOptions.HEIGHT);
    Dealer dealer = new Dealer(width, height, deal.get(SameGameOptions.KINDS), deal.dice());
    Stacks stacks =
        switch (deal.get(SameGameOptions.DEAL)) {
          case CLEARABLE -> dealer.clearable(deal::checkCancelled).stacks();
          case RANDOM -> dealer.random();
        };
    Board<Gem> board =
        Board.of(
            width,
            height,
            cell -> Gem.KINDS.get(stacks.kindAt(cell.column(), height - 1 - cell.row())));
    return Position.startingWith(board, deal.get(SameGameOptions.SCORING));
  }

  /** Names each group by its first cell in reading order. */
  @Override
  public List<Move> moves(Position position) {
    Board<Gem> board = position.board();
    int width = board.width();
    Gem[] unlisted = new Gem[width * board.height()];
    Arrays.setAll(unlisted, index -> board.at(index % width, index / width));
    int[] queue = new int[unlisted.length];
    List<Move> moves = new ArrayList<>();
    for (int index = 0; index < unlisted.length; index++) {
      if (unlisted[index].isTile() && strikeGroup(unlisted, width, index, queue) > 1) {
        moves.add(Move.of(new Cell(index % width, index / width)));
      }
    }
    return moves;
  }

  @Override
  public List<Move> movesFrom(Position position, Cell cell) {
    return isInGroup(position.board(), cell.column(), cell.row())
        ? List.of(Move.of(cell))
        : List.of();
  }

  @Override
  public List<Move> movesWithoutCells(Position position) {
    return List.of();
  }

  @Override
  public Position play(Position position, Move move) {
    return position.without(move.cell());
  }

  @Override
  public Status status(Position position) {
    int left = position.tiles();
    Status status =
        hasGroup(position.board())
            ? Status.turn(0).withScores(position.points())
            : ending(position, left);
    return status.withFigure(Figure.of("tiles", "Tiles left", left));
  }

  @Override
  public Optional<Mistake> objection(Position position, Move attempt) {
    if (!attempt.verb().isEmpty() || attempt.cells().size() != 1) {
      return Optional.of(Mistake.of(text("notAMove"), List.of()));
    }
    // A click on an empty cell only drops the highlight, and needs no telling off.
    Cell cell = attempt.cell();
    return position.board().at(cell).isTile() && movesFrom(position, cell).isEmpty()
        ? Optional.of(Mistake.of(text("alone"), List.of(cell)))
        : Optional.empty();
  }

  private static Status ending(Position position, int left) {
    if (left == 0) {
      return Status.won(0)
          .because(text("won", Scoring.CLEARING_BONUS))
          .withScores(position.points() + Scoring.CLEARING_BONUS);
    }
    int penalty = position.left().values().stream().mapToInt(position.scoring()::penalty).sum();
    return Status.lost()
        .because(penalty == 0 ? text("over", left) : text("over.penalty", left, penalty))
        .withScores(position.points() - penalty);
  }

  /**
   * Empties the like tiles around an index in reading order, and returns how many they were. It
   * makes no cells, since the host lists the moves after each click.
   */
  private static int strikeGroup(Gem[] tiles, int width, int first, int[] queue) {
    Gem kind = tiles[first];
    tiles[first] = Gem.EMPTY;
    queue[0] = first;
    int size = 1;
    for (int head = 0; head < size; head++) {
      int column = queue[head] % width;
      for (int side = 0; side < Direction.SIDES.size(); side++) {
        Direction step = Direction.SIDES.get(side);
        int next = queue[head] + step.rows() * width + step.columns();
        boolean inRow = column + step.columns() >= 0 && column + step.columns() < width;
        if (inRow && next >= 0 && next < tiles.length && tiles[next] == kind) {
          tiles[next] = Gem.EMPTY;
          queue[size++] = next;
        }
      }
    }
    return size;
  }

  private static boolean hasGroup(Board<Gem> board) {
    for (int row = board.height() - 1; row >= 0; row--) {
      for (int column = 0; column < board.width(); column++) {
        if (isInGroup(board, column, row)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isInGroup(Board<Gem> board, int column, int row) {
    Gem gem = board.at(column, row);
    return gem.isTile()
        && ((column > 0 && board.at(column - 1, row) == gem)
            || (row > 0 && board.at(column, row - 1) == gem)
            || (column + 1 < board.width() && board.at(column + 1, row) == gem)
            || (row + 1 < board.height() && board.at(column, row + 1) == gem));
  }
}
