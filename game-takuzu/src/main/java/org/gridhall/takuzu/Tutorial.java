package org.gridhall.takuzu;

import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Hint;
import org.gridhall.core.Lesson;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.takuzu.solver.CellColour;
import org.gridhall.takuzu.solver.Placement;
import org.gridhall.takuzu.solver.Step;
import org.gridhall.takuzu.solver.TakuzuTexts;
import org.gridhall.takuzu.solver.Technique;
import org.gridhall.takuzu.solver.Twins;

/** The first lesson: the three rules on a small grid, one click at a time. */
final class Tutorial {
  /** Its steps are a pair, a gap and a count, in both colours, and then only twins go on. */
  private static final String GRID = ".1.1/.0../1010/..0.";

  /** So many last cells are left to the learner. */
  private static final int UNAIDED = 3;

  private Tutorial() {}

  static Lesson<Puzzle> lesson() {
    return Lesson.of(
        "rules", TakuzuTexts.get("lesson.rules").toString(), Tutorial::start, Tutorial::guide);
  }

  private static Puzzle start(Deal deal) {
    Board<Square> board = TakuzuNotation.givens(GRID);
    deal.settle(TakuzuRules.SIZE, board.width());
    deal.settle(TakuzuRules.LOGIC, Difficulty.MEDIUM);
    return new Puzzle(board, Twins.FORBIDDEN);
  }

  private static Hint guide(Puzzle puzzle) {
    if (puzzle.isSolved()) {
      return Hint.withoutMove(TakuzuTexts.get("tutorial.done"));
    }
    Progress progress = Progress.inLesson(puzzle);
    Step step = progress.nextStep();
    Cell next = step.placement().cell();
    Optional<Placement> stray =
        progress.wrong().stream()
            .filter(wrong -> wrong.colour() == CellColour.BLUE || !wrong.cell().equals(next))
            .findFirst();
    if (stray.isPresent()) {
      return putRight(stray.get());
    }
    boolean passingThroughRed = puzzle.at(next) == Square.RED;
    int left = puzzle.board().count(Square.EMPTY::equals) + progress.wrong().size();
    if (left <= UNAIDED && !passingThroughRed) {
      Phrase look = TakuzuTexts.get("look", step.line().name());
      return Hint.withoutMove(Phrase.sentences(TakuzuTexts.get("tutorial.alone"), look))
          .restingOn(step.line().cells());
    }
    Phrase click =
        passingThroughRed
            ? TakuzuTexts.get("tutorial.again", next)
            : TakuzuTexts.get("tutorial.click", next, step.placement().colour());
    Phrase text = Phrase.sentences(rule(step.technique()), step.reason(), click);
    if (puzzle.board().count(Square::isOwn) == 0) {
      text = Phrase.sentences(TakuzuTexts.get("tutorial.welcome"), text);
    }
    return Hint.of(step.placement().move(), text).restingOn(step.evidence()).certain();
  }

  /** A red cell may be on its way to blue, so it is not called wrong. */
  private static Hint putRight(Placement wrong) {
    Cell cell = wrong.cell();
    Hint hint =
        wrong.colour() == CellColour.RED
            ? Hint.of(Move.of(Square.BLUE.verb(), cell), TakuzuTexts.get("tutorial.again", cell))
            : Hint.of(
                Move.of(Square.EMPTY.verb(), cell), TakuzuTexts.get("tutorial.notBlue", cell));
    return hint.certain();
  }

  private static Phrase rule(Technique technique) {
    return TakuzuTexts.get(
        switch (technique) {
          case PAIR, GAP -> "tutorial.three";
          case COUNT -> "tutorial.half";
          case TWIN, ROOM, SUPPOSITION -> "tutorial.twins";
        });
  }
}
