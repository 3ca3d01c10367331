package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.fixture.WholeGame;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Choice;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.paint.DrawOp;
import org.junit.jupiter.api.Test;

class DragAndPencilTest extends AppFixture {
  private static final class Painted extends Fill {
    @Override
    public boolean paintsByDrag() {
      return true;
    }
  }

  static final class PaintedWithALetter extends Fill {
    @Override
    public boolean paintsByDrag() {
      return true;
    }

    @Override
    public List<Move> moves(Board<Spot> board) {
      return board.cells(Spot.EMPTY::equals).stream().map(cell -> Move.of("x", cell)).toList();
    }
  }

  /** Any cell takes a stone by any of three digits. */
  static final class Digits extends Fill {
    @Override
    public List<Move> moves(Board<Spot> board) {
      return board.cells(Spot.EMPTY::equals).stream()
          .flatMap(cell -> Stream.of("1", "2", "3").map(digit -> Move.of(digit, cell)))
          .toList();
    }
  }

  @Test
  void aDragIsOneStepToUndoAndRedoAlsoAfterARestartOfTheProgram() {
    TestScreen screen = paint(start(new Painted(), Map.of()).press("c2 a1"), "b1 a1 c1");
    assertThat(screen.view().board().paints()).isTrue();
    assertThat(screen.moves()).isEqualTo("c2 a1 b1 c1");
    endProgram();
    startProgram();

    TestScreen again = connect(screen.view().ref());
    assertThat(again.act(ActionId.UNDO).moves()).isEqualTo("c2");
    assertThat(again.act(ActionId.REDO).moves()).isEqualTo("c2 a1 b1 c1");
    assertThat(again.act(ActionId.UNDO).press("a2 b2").act(ActionId.UNDO).moves())
        .isEqualTo("c2 a2");
  }

  @Test
  void aDragFromACellThatTookNoMovePaintsNothing() {
    assertThat(paint(start(new Painted(), Map.of()).press("a1 a1"), "b1").moves()).isEqualTo("a1");
  }

  @Test
  void aGameThatDoesNotAskForItIsNotPainted() {
    assertThat(paint(start(new Fill(), Map.of()).press("a1"), "b1").moves()).isEqualTo("a1");
  }

  @Test
  void pencilMarksAreDraggedSavedAndSparedByPaintButAreNoMoves() {
    TestScreen screen =
        start(new PaintedWithALetter(), Map.of())
            .send(new Command.PressCell(Cell.parse("b1"), Press.SECONDARY));
    assertThat(marks(paint(screen, "b2"))).containsExactly("x", "x");
    assertThat(screen.moves()).isEmpty();

    soon(screen.act(ActionId.NEW)).act(ActionId.PREVIOUS_GAME);
    assertThat(marks(screen)).hasSize(2);
    assertThat(paint(screen.press("a1"), "b1 c1").moves()).isEqualTo("x:a1 x:c1");
    assertThat(marks(screen.act(ActionId.RESTART))).isEmpty();
  }

  @Test
  void aGamesDigitsAreItsPencilMarksAndComeBackFromUnderAnUndoneMove() {
    Cell cell = Cell.parse("a1");
    TestScreen screen =
        start(new Digits(), Map.of())
            .act(ActionId.PENCIL)
            .send(new Command.Key(cell, "3"))
            .press("a1");
    assertThat(screen.view().board().palette().verbs())
        .extracting(Choice::value)
        .containsExactly("1", "2", "3");
    assertThat(marks(screen.send(new Command.Choose(cell, "1")))).containsExactly("1", "3");

    screen.act(ActionId.PENCIL).send(new Command.Key(cell, "2"));
    assertThat(screen.moves()).isEqualTo("2:a1");
    assertThat(marks(screen)).isEmpty();
    assertThat(marks(screen.act(ActionId.UNDO))).containsExactly("1", "3");
  }

  @Test
  void aChoiceThatIsNoVerbDoesNothing() {
    TestScreen screen =
        start(new Digits(), Map.of()).send(new Command.Choose(Cell.parse("a1"), "no verb}"));
    assertThat(screen.moves()).isEmpty();
    assertThat(screen.events(Event.Failed.class)).isEmpty();
  }

  @Test
  void noneOfTheSevenHasAPencil() {
    for (String game : WholeGame.FORMS.keySet()) {
      assertThat(start(game, Map.of()).view().actions())
          .extracting(Action::id)
          .doesNotContain(ActionId.PENCIL);
    }
  }

  private static TestScreen paint(TestScreen screen, String cells) {
    Stream.of(cells.split(" ")).forEach(cell -> screen.send(new Command.Paint(Cell.parse(cell))));
    return screen;
  }

  private static List<String> marks(TestScreen screen) {
    return screen.view().board().drawing().above().stream()
        .map(op -> ((DrawOp.Label) op).text())
        .toList();
  }
}
