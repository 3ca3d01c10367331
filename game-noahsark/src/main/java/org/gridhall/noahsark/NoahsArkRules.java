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
final class NoahsArkRules implements Rules<Ark> {
  @Override
  public Ark start(Deal deal) {
    Dealer dealer =
        new Dealer(
            deal.get(NoahsArkOptions.WIDTH),
            deal.get(NoahsArkOptions.HEIGHT),
            deal.get(NoahsArkOptions.KINDS),
            deal.get(NoahsArkOptions.PATH),
            deal.dice());
    return Ark.of(dealer.deal().start());
  }

  @Override
  public List<Move> moves(Ark ark) {
    return ark.waiting().pairs();
  }

  @Override
  public List<Move> movesFrom(Ark ark, Cell cell) {
    return ark.waiting().pairsFrom(cell);
  }

  @Override
  public List<Move> movesWithoutCells(Ark ark) {
    return List.of();
  }

  @Override
  public Ark play(Ark ark, Move move) {
    return ark.after(move);
  }

  @Override
  public Status status(Ark ark) {
    int waiting = ark.waiting().count();
    Status status;
    if (waiting == 0) {
      status = Status.won(0).because(text("won"));
    } else if (ark.waiting().hasPair()) {
      status = Status.turn(0);
    } else {
      status = Status.stuck().because(text("stuck"));
    }
    return status
        .withScores(ark.scoreAfter(0))
        .withFigure(Figure.of("pairs", "Pairs left", waiting / 2));
  }

  /** A click on an unlike animal is no mistake: it picks that one instead. */
  @Override
  public Optional<Mistake> objection(Ark ark, Move attempt) {
    List<Cell> cells = attempt.cells();
    if (cells.size() != 2 || !attempt.verb().isEmpty() || cells.get(0).equals(cells.get(1))) {
      return Optional.empty();
    }
    Animal animal = ark.board().at(attempt.cell());
    boolean alike = animal.isPresent() && animal == ark.board().at(attempt.lastCell());
    if (!alike || ark.waiting().joins(attempt)) {
      return Optional.empty();
    }
    String key = ark.waiting().rule() == PathRule.ANY ? "noPath" : "noPath.twoBends";
    return Optional.of(Mistake.of(text(key, pairName(animal)), cells));
  }
}
