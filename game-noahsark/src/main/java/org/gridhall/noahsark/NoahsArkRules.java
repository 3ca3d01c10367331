package org.gridhall.noahsark;

import static org.gridhall.noahsark.NoahsArkTexts.pairName;
import static org.gridhall.noahsark.NoahsArkTexts.text;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Figure;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.Dealer;
import org.gridhall.noahsark.pairing.PathRule;

/** A move takes two like animals that touch, or that a path of empty cells joins. */
final class NoahsArkRules implements Rules<Position> {
  @Override
  public Position start(Deal deal) {
    Dealer dealer =
        new Dealer(
            deal.get(NoahsArkOptions.WIDTH),
            deal.get(NoahsArkOptions.HEIGHT),
            deal.get(NoahsArkOptions.KINDS),
            deal.get(NoahsArkOptions.PATH),
            deal.dice());
    return Position.of(dealer.deal().start());
  }

  @Override
  public List<Move> moves(Position position) {
    return position.waiting().pairs();
  }

  @Override
  public List<Move> movesFrom(Position position, Cell cell) {
    return position.waiting().pairsFrom(cell);
  }

  @Override
  public List<Move> movesWithoutCells(Position position) {
    return List.of();
  }

  @Override
  public Position play(Position position, Move move) {
    return position.after(move);
  }

  @Override
  public Status status(Position position) {
    int waiting = position.waiting().count();
    Status status;
    if (waiting == 0) {
      status = Status.won(0).because(text("won"));
    } else if (position.waiting().hasPair()) {
      status = Status.turn(0);
    } else {
      status = Status.stuck().because(text("stuck"));
    }
    return status
        .withScores(position.scoreAfter(0))
        .withFigure(Figure.of("pairs", "Pairs left", waiting / 2));
  }

  /** A click on an unlike animal is no mistake: it picks that one instead. */
  @Override
  public Optional<Mistake> objection(Position position, Move attempt) {
    List<Cell> cells = attempt.cells();
    if (cells.size() != 2 || !attempt.verb().isEmpty() || cells.get(0).equals(cells.get(1))) {
      return Optional.empty();
    }
    Animal animal = position.board().at(attempt.cell());
    boolean alike = animal.isPresent() && animal == position.board().at(attempt.lastCell());
    if (!alike || position.waiting().joins(attempt)) {
      return Optional.empty();
    }
    String key = position.waiting().rule() == PathRule.ANY ? "noPath" : "noPath.twoBends";
    return Optional.of(Mistake.of(text(key, pairName(animal)), cells));
  }
}
