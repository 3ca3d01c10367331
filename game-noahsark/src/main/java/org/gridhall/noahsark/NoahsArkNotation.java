package org.gridhall.noahsark;

import static org.gridhall.noahsark.NoahsArkTexts.name;
import static org.gridhall.noahsark.NoahsArkTexts.text;

import java.util.List;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Tile;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.Reachability;

/** Rows of {@code a} to {@code z} and {@code .}; a move is its two cells, in either order. */
final class NoahsArkNotation implements Notation<Position> {
  @Override
  public String write(Position position) {
    return position.board().text();
  }

  @Override
  public List<Tile> palette() {
    return Stream.<Tile>concat(Stream.of(Animal.EMPTY), Animal.KINDS.stream()).toList();
  }

  @Override
  public Position read(String text, Deal deal) {
    Board<Animal> board = Board.parse(text, List.of(Animal.values()));
    long kinds = board.cells(Animal::isPresent).stream().map(board::at).distinct().count();
    deal.settle(NoahsArkOptions.WIDTH, board.width());
    deal.settle(NoahsArkOptions.HEIGHT, board.height());
    deal.settle(NoahsArkOptions.KINDS, Math.max(1, (int) kinds));
    return Position.of(Reachability.of(board, deal.get(NoahsArkOptions.PATH)));
  }

  /** Explains a text that names no pair. The rules do not, since a click there is no mistake. */
  @Override
  public Move readMove(Position position, String text) {
    Move move = Move.parse(text);
    if (!move.verb().isEmpty() || move.cells().size() != 2 || move.cell().equals(move.lastCell())) {
      throw new BadInputException(text("notAPair"));
    }
    Board<Animal> board = position.board();
    if (move.cells().stream().allMatch(board::contains)) {
      requireAlike(board, move.cell(), move.lastCell());
    }
    return move;
  }

  private static void requireAlike(Board<Animal> board, Cell one, Cell other) {
    for (Cell cell : List.of(one, other)) {
      if (!board.at(cell).isPresent()) {
        throw new BadInputException(text("noAnimal", cell));
      }
    }
    if (board.at(one) != board.at(other)) {
      throw new BadInputException(
          text("unlike", name(board.at(one)), one, name(board.at(other)), other));
    }
  }
}
