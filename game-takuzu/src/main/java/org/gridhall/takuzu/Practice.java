package org.gridhall.takuzu;

import java.util.List;
import java.util.Set;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Hint;
import org.gridhall.core.Lesson;
import org.gridhall.core.Phrase;
import org.gridhall.takuzu.solver.CellColour;
import org.gridhall.takuzu.solver.Line;
import org.gridhall.takuzu.solver.Logic;
import org.gridhall.takuzu.solver.Placement;
import org.gridhall.takuzu.solver.PracticeGenerator;
import org.gridhall.takuzu.solver.Step;
import org.gridhall.takuzu.solver.TakuzuTexts;
import org.gridhall.takuzu.solver.Technique;
import org.gridhall.takuzu.solver.Twins;

/** A lesson in one technique. Its guide explains that and says where to look, but gives no move. */
final class Practice {
  private final Technique technique;

  private Practice(Technique technique) {
    this.technique = technique;
  }

  static Lesson<Puzzle> lesson(Technique technique) {
    Practice practice = new Practice(technique);
    String title = TakuzuTexts.get("lesson." + technique.key()).toString();
    return Lesson.of(technique.key(), title, practice::start, practice::guide);
  }

  private Puzzle start(Deal deal) {
    deal.settle(TakuzuRules.SIZE, PracticeGenerator.SIZE);
    deal.settle(TakuzuRules.LOGIC, Difficulty.of(technique.logic()));
    return Puzzle.withGivens(
        PracticeGenerator.SIZE, Twins.FORBIDDEN, new PracticeGenerator(technique).puzzle(deal));
  }

  private Hint guide(Puzzle puzzle) {
    if (puzzle.isSolved()) {
      return Hint.withoutMove(TakuzuTexts.get("practice.done"));
    }
    Progress progress = Progress.inLesson(puzzle);

    Step easiest = progress.nextStep();
    List<Placement> wrong = progress.wrong();
    boolean passingThroughRed = wrong.size() == 1 && wrong.get(0).colour() == CellColour.RED;
    // While a supposition is being followed, wrong cells are the very point.
    if (!wrong.isEmpty() && !passingThroughRed && easiest.technique() != Technique.SUPPOSITION) {
      Line row = Line.rowOf(wrong.get(0).cell(), puzzle.width());
      return Hint.withoutMove(TakuzuTexts.get("look.wrong", row.name())).restingOn(row.cells());
    }
    // An easy technique is practised wherever it applies, a harder one only where it is needed.
    Step step =
        technique.logic() == Logic.EASY
            ? progress.explainer().by(Set.of(technique)).orElse(easiest)
            : easiest;
    String lead = step.technique() == technique ? "practice." + technique.key() : "practice.goOn";
    if (step.technique() == Technique.SUPPOSITION) {
      Cell cell = step.placement().cell();
      return Hint.withoutMove(
              Phrase.sentences(TakuzuTexts.get(lead), TakuzuTexts.get("practice.try", cell)))
          .restingOn(List.of(cell));
    }
    return Hint.withoutMove(
            Phrase.sentences(TakuzuTexts.get(lead), TakuzuTexts.get("look", step.line().name())))
        .restingOn(step.line().cells());
  }
}
