package org.gridhall.takuzu;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Figure;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Phrase;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.takuzu.solver.Generator;
import org.gridhall.takuzu.solver.Logic;
import org.gridhall.takuzu.solver.TakuzuTexts;
import org.gridhall.takuzu.solver.Twins;

/** Any free cell may be painted or cleared; a full grid that breaks no rule wins. */
final class TakuzuRules implements Rules<Puzzle> {
  static final Option<Integer> SIZE = Option.number("size", "Size", 4, 20, 6).inStepsOf(2);
  static final Option<Difficulty> LOGIC =
      Option.choice("logic", "Logic", Difficulty.EASY)
          .withHelp(
              "Easy takes pairs, gaps and counting. Medium adds twin lines and the ways to finish"
                  + " a line. Hard makes you suppose a cell and see where it leads.");

  static final Option<Twins> TWINS =
      Option.choice("twins", "Twin lines", Twins.FORBIDDEN)
          .withHelp("Whether two rows, or two columns, may be the same.");

  private static final List<Square> PLAYABLE = List.of(Square.RED, Square.BLUE, Square.EMPTY);

  @Override
  public Puzzle start(Deal deal) {
    int size = deal.get(SIZE);
    Logic logic = deal.get(LOGIC).logic(deal.dice());
    Twins twins = deal.get(TWINS);
    Logic hardestOfSizeFour = twins == Twins.ALLOWED ? Logic.EASY : Logic.MEDIUM;
    if (size == 4 && logic.compareTo(hardestOfSizeFour) > 0) {
      logic = hardestOfSizeFour;
      if (deal.get(LOGIC) != Difficulty.ANY) {
        deal.tell(TakuzuTexts.get(logic == Logic.EASY ? "deal.onlyEasy" : "deal.medium"));
      }
    }
    return Puzzle.withGivens(size, twins, Generator.puzzle(size, logic, twins, deal));
  }

  @Override
  public List<Move> moves(Puzzle puzzle) {
    if (puzzle.isSolved()) {
      return List.of();
    }
    return puzzle.board().cells().stream().flatMap(cell -> changes(puzzle, cell)).toList();
  }

  @Override
  public List<Move> movesFrom(Puzzle puzzle, Cell cell) {
    return puzzle.isSolved() ? List.of() : changes(puzzle, cell).toList();
  }

  @Override
  public Puzzle play(Puzzle puzzle, Move move) {
    Square square =
        PLAYABLE.stream().filter(one -> one.verb().equals(move.verb())).findFirst().orElseThrow();
    return puzzle.with(move.cell(), square);
  }

  @Override
  public Status status(Puzzle puzzle) {
    int empty = emptyCells(puzzle);
    return (empty > 0 ? Status.turn(0) : verdict(puzzle))
        .withFigure(Figure.of("empty", "Cells to fill", empty));
  }

  @Override
  public List<Mistake> mistakes(Puzzle puzzle) {
    List<Mistake> mistakes = Mistakes.on(puzzle.board(), puzzle.twins());
    return emptyCells(puzzle) > 0 ? mistakes : mistakes.stream().map(Mistake::insistent).toList();
  }

  @Override
  public Optional<Mistake> objection(Puzzle puzzle, Move attempt) {
    Phrase usage = TakuzuTexts.get("move.usage");
    if (attempt.cells().size() != 1) {
      return Optional.of(Mistake.of(usage, List.of()));
    }
    Cell cell = attempt.cell();
    Square square = puzzle.at(cell);
    Phrase text = usage;
    if (square.isGiven()) {
      text = TakuzuTexts.get("move.locked", cell);
    } else if (square.verb().equals(attempt.verb())) {
      text = TakuzuTexts.get("move.already", cell, square);
    } else if (changes(puzzle, cell).anyMatch(attempt::equals)) {
      return Optional.empty();
    }
    return Optional.of(Mistake.of(text, List.of(cell)));
  }

  private static Status verdict(Puzzle full) {
    if (full.isSolved()) {
      return Status.won(0).because(TakuzuTexts.get("status.solved"));
    }
    boolean locked = full.board().count(square -> !square.isGiven()) == 0;
    return (locked ? Status.stuck() : Status.turn(0)).because(TakuzuTexts.get("status.full"));
  }

  private static int emptyCells(Puzzle puzzle) {
    return puzzle.board().count(square -> square == Square.EMPTY);
  }

  private static Stream<Move> changes(Puzzle puzzle, Cell cell) {
    Square now = puzzle.at(cell);
    return PLAYABLE.stream()
        .filter(next -> !now.isGiven() && next != now)
        .map(next -> Move.of(next.verb(), cell));
  }
}
