package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Controls;
import org.gridhall.core.Hint;
import org.gridhall.core.Lesson;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.Phrase;
import org.gridhall.core.Solution;
import org.gridhall.core.View;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Test;

/** Trials, hints in steps, lessons, and what ties a sentence to the board. */
class LearningTest extends AppFixture {
  private static final Cell A1 = Cell.parse("a1");

  static class Taught extends Fill {
    @Override
    public Controls<Board<Spot>> controls() {
      return new Controls<>() {
        @Override
        public boolean allowsTrials() {
          return true;
        }
      };
    }

    @Override
    public BoardStyle style(Choices preferences) {
      return BoardStyle.plain().withCoordinates();
    }

    @Override
    public void paintTile(Pen pen, View<Board<Spot>> view, Cell cell) {
      pen.text(view.isTentative(cell) ? "pencil" : "ink", 0, 0, 1, Colour.TEXT);
    }

    @Override
    public Advisor<Board<Spot>> advisor() {
      return new Advisor<>() {
        @Override
        public Optional<Hint> hint(Board<Spot> board, Budget budget) {
          return Optional.of(
              Hint.of(Move.of(A1), "Take a1, not z9.")
                  .withStep(Phrase.plain("Where"), List.of(A1))
                  .withStep(Phrase.plain("Why"), List.of()));
        }

        @Override
        public Optional<Solution> solve(Board<Spot> board, Budget budget) {
          return Optional.of(Solution.of(moves(board)).withNote(Phrase.plain("It took patience.")));
        }
      };
    }

    @Override
    public List<Lesson<Board<Spot>>> lessons() {
      return Stream.of("first", "second")
          .map(
              id ->
                  Lesson.of(
                      id,
                      "The " + id,
                      this::start,
                      board -> Hint.withoutMove(moves(board).size() + " to go")))
          .toList();
    }
  }

  @Test
  void aTrialIsDroppedWholeAndIsNoHelp() {
    TestScreen screen =
        start(new Taught(), Map.of()).press("a1").act(ActionId.TRIAL).press("b1 c1");
    assertThat(pencilled(screen)).isEqualTo(2);

    screen.act(ActionId.DROP_TRIAL);
    assertThat(screen.moves()).isEqualTo("a1");
    screen.press("b1 c1 a2 b2 c2");
    assertThat(finished("fill").get(0).helps()).isEmpty();
  }

  @Test
  void aTrialOutlastsTheProgramUntilItIsKept() {
    start(new Taught(), Map.of()).act(ActionId.TRIAL).press("a1");
    endProgram();
    startProgram();
    TestScreen screen = connect(games.resume("fill").orElseThrow());
    assertThat(pencilled(screen)).isEqualTo(1);

    assertThat(pencilled(screen.act(ActionId.KEEP_TRIAL))).isZero();
    assertThat(screen.moves()).isEqualTo("a1");
  }

  @Test
  void anUndoPastItsBeginningEndsATrial() {
    TestScreen screen =
        start(new Taught(), Map.of()).press("a1").act(ActionId.TRIAL).act(ActionId.UNDO);

    assertThat(screen.can(ActionId.DROP_TRIAL)).isFalse();
  }

  @Test
  void aHintSaysWhereThenWhyThenTheMoveAndThenPlaysIt() {
    TestScreen screen = soon(start(new Taught(), Map.of()).act(ActionId.HINT));
    assertThat(screen.notice()).isEqualTo("Where");
    assertThat(screen.view().board().marks()).containsOnlyKeys(Mark.EVIDENCE);
    assertThat(screen.act(ActionId.HINT).notice()).isEqualTo("Why");
    assertThat(screen.act(ActionId.HINT).view().board().marks()).containsKey(Mark.SUGGESTION);
    assertThat(screen.act(ActionId.HINT).moves()).isEqualTo("a1");
  }

  @Test
  void aNamedCellIsLitAndCoordinatesShowOnlyWhileTheyAreOfUse() {
    TestScreen screen = start(new Taught(), Map.of());
    assertThat(screen.view().board().drawing().coordinates()).isFalse();

    soon(screen.act(ActionId.HINT))
        .act(ActionId.HINT)
        .act(ActionId.HINT)
        .send(new Command.PointName(A1));
    assertThat(screen.view().notice().names()).containsExactly(Map.entry("a1", A1));
    assertThat(screen.view().notice().legend())
        .extracting(key -> key.meaning().words())
        .containsExactly("The move");
    assertThat(screen.view().board().marks()).containsEntry(Mark.NAMED, List.of(A1));
    assertThat(screen.view().board().drawing().coordinates()).isTrue();
    assertThat(screen.act(ActionId.DISMISS).view().board().marks()).doesNotContainKey(Mark.NAMED);
  }

  @Test
  void aSolvedPuzzleSaysWhatItTook() {
    assertThat(soon(start(new Taught(), Map.of()).press(Sessions.ALL_MOVES)).notice())
        .endsWith("It took patience.");
  }

  @Test
  void aLessonGuidesIsTickedAndLeavesTheGamesAlone() {
    start(new Taught(), Map.of()).press("a1").leave();
    assertThat(menus.setup("fill").tutorial().isEmpty()).isFalse();

    TestScreen screen = connect(games.lesson("fill", "first")).press("a1");
    assertThat(screen.notice()).isEqualTo("5 to go");
    screen.press("b1 c1 a2 b2 c2");

    assertThat(menus.setup("fill").lessons())
        .extracting(lesson -> lesson.label().words())
        .containsExactly("The first ✓", "The second");
    assertThat(menus.setup("fill").tutorial().isEmpty()).isTrue();
    assertThat(soon(screen.act(ActionId.NEXT_LESSON)).view().subtitle()).hasToString("The second");
    assertThat(finished("fill")).isEmpty();
    assertThat(connect(games.resume("fill").orElseThrow()).moves()).isEqualTo("a1");
  }

  private static long pencilled(TestScreen screen) {
    BoardDrawing drawing = screen.view().board().drawing();
    return drawing.tiles().stream()
        .filter(index -> drawing.sprites().get(index).ops().toString().contains("pencil"))
        .count();
  }
}
