package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.takuzu.Puzzles.GAME;
import static org.gridhall.takuzu.Puzzles.RULES;
import static org.gridhall.takuzu.Puzzles.play;
import static org.gridhall.takuzu.Puzzles.request;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Lesson;
import org.gridhall.core.Move;
import org.gridhall.takuzu.solver.Generator;
import org.gridhall.takuzu.solver.TakuzuTexts;
import org.gridhall.takuzu.solver.Technique;
import org.gridhall.takuzu.solver.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LessonTest {
  private static final Lesson<Puzzle> TUTORIAL = GAME.lessons().get(0);

  @Test
  void theLessonsKeepTheirIds() {
    assertThat(GAME.lessons())
        .map(Lesson::id)
        .containsExactly("rules", "pair", "gap", "count", "twin", "room", "supposition");
  }

  @Test
  void theTutorialTeachesEachRuleAndLeavesTheEndToTheLearner() {
    Puzzle puzzle = TUTORIAL.start(request("", 0));
    List<String> said = new ArrayList<>();
    for (Hint hint = TUTORIAL.guide(puzzle);
        hint.move().isPresent();
        hint = TUTORIAL.guide(puzzle)) {
      said.add(hint.text());
      puzzle = play(puzzle, hint.move().orElseThrow());
    }
    assertThat(String.join(" ", said))
        .containsSubsequence(
            "never stand in a row", "once for red", "twice", "half red", "No two rows");
    assertThat(puzzle.board().count(Square.EMPTY::equals)).isEqualTo(3);
    assertThat(TUTORIAL.guide(Puzzles.solved(puzzle)).text()).startsWith("Those are all the rules");
  }

  @Test
  void theTutorialCannotBeSolvedWithoutTheRuleAgainstTwins() {
    Puzzle puzzle = TUTORIAL.start(request("", 0));
    assertThat(Puzzles.solve(puzzle).count()).hasValue(1);
    assertThat(Puzzles.solve(new Puzzle(puzzle.board(), Twins.ALLOWED)).count()).hasValue(2);
  }

  @Test
  void aBlueCellPassesThroughRedWithoutBlame() {
    Puzzle start = TUTORIAL.start(request("", 0));
    Puzzle second = play(start, TUTORIAL.guide(start).move().orElseThrow());
    Move blue = TUTORIAL.guide(second).move().orElseThrow();
    Hint onTheWay = TUTORIAL.guide(second.with(blue.cell(), Square.RED));
    assertThat(onTheWay.move()).contains(blue);
    assertThat(onTheWay.text()).endsWith("Click " + blue.cell() + " once more for blue.");
  }

  @Test
  void theTutorialLeadsFromAnyStateToTheEnd() {
    for (int seed = 0; seed < 50; seed++) {
      Puzzle puzzle = scribbled(TUTORIAL.start(request("", 0)), Dice.seeded(seed));
      for (int moves = 0; moves < 16 && !puzzle.isSolved(); moves++) {
        Optional<Move> guided = TUTORIAL.guide(puzzle).move();
        puzzle =
            play(puzzle, (guided.isPresent() ? guided : Puzzles.hint(puzzle).move()).orElseThrow());
      }
      assertThat(puzzle.isSolved()).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource(Technique.class)
  void practiceIsShortAndFreshAndNeedsItsTechniqueAtOnce(Technique technique) {
    Lesson<Puzzle> lesson = Practice.lesson(technique);
    Set<Puzzle> dealt = new HashSet<>();
    for (int seed = 0; seed < 8; seed++) {
      Puzzle puzzle = lesson.start(request("", seed));
      assertThat(dealt.add(puzzle)).isTrue();
      assertThat(puzzle.board().count(Square.EMPTY::equals)).isBetween(8, 14);
      assertThat(Puzzles.solve(puzzle).count()).hasValue(1);
      assertThat(Progress.inLesson(puzzle).nextStep().technique()).isEqualTo(technique);
      assertThat(Generator.levelOf(puzzle.grid())).contains(technique.logic());
      assertThat(lesson.guide(puzzle).text())
          .startsWith(TakuzuTexts.get("practice." + technique.key()).toString());
      for (Puzzle state :
          List.of(puzzle, scribbled(puzzle, Dice.seeded(seed)), Puzzles.solved(puzzle))) {
        assertThat(lesson.guide(state).move()).isEmpty();
        assertThat(lesson.guide(state).text()).doesNotContainPattern("\\d is (red|blue)");
      }
    }
  }

  @Test
  void practicePointsToAWrongBlueButLetsARedPass() {
    Lesson<Puzzle> lesson = Practice.lesson(Technique.GAP);
    Puzzle puzzle = lesson.start(request("", 1));
    Puzzle solution = Puzzles.solved(puzzle);
    Cell blue = solution.cells(Square.BLUE::equals).get(0);
    Cell red = solution.cells(Square.RED::equals).get(0);
    assertThat(lesson.guide(puzzle.with(blue, Square.RED)).text())
        .isEqualTo(lesson.guide(puzzle).text());
    assertThat(lesson.guide(puzzle.with(red, Square.BLUE)).text())
        .isEqualTo("One of your cells in row %s is wrong.", red.row() + 1);
  }

  private static Puzzle scribbled(Puzzle start, Dice dice) {
    Puzzle puzzle = start;
    for (int moves = 0; moves < 12 && !puzzle.isSolved(); moves++) {
      puzzle = play(puzzle, dice.pick(RULES.moves(puzzle)));
    }
    return puzzle;
  }
}
