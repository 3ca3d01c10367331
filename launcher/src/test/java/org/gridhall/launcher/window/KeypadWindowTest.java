package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Deal;
import org.gridhall.core.Game;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Renderer;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;
import org.gridhall.engine.paint.Mark;
import org.gridhall.launcher.TestPlugins;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A game whose cells take one of several digits. */
class KeypadWindowTest extends WindowTest {

  /** It is loaded as a plugin. */
  public static final class NoThrees
      implements Game<Board<NoThrees.Digit>>, Rules<Board<NoThrees.Digit>> {
    /** What a cell holds. */
    public record Digit(char symbol) implements Tile {}

    @Override
    public About about() {
      return About.of("digits", "Digits", "Write anything but a three.");
    }

    @Override
    public Rules<Board<Digit>> rules() {
      return this;
    }

    @Override
    public Renderer<Board<Digit>> renderer() {
      return board -> board;
    }

    @Override
    public Board<Digit> start(Deal deal) {
      return Board.filled(2, 2, new Digit('.'));
    }

    @Override
    public List<Move> moves(Board<Digit> board) {
      return board.cells().stream()
          .flatMap(cell -> Stream.of("1", "2", "3").map(digit -> Move.of(digit, cell)))
          .toList();
    }

    @Override
    public Board<Digit> play(Board<Digit> board, Move move) {
      return board.with(move.cells(), new Digit(move.verb().charAt(0)));
    }

    @Override
    public Status status(Board<Digit> board) {
      return Status.turn(0);
    }

    @Override
    public List<Mistake> mistakes(Board<Digit> board) {
      return board.cells(digit -> digit.symbol() == '3').stream()
          .map(cell -> Mistake.of("No threes.", List.of(cell)))
          .toList();
    }
  }

  @BeforeEach
  void openTheGame() throws IOException {
    TestPlugins.of(folder.resolve("plugins/digits.jar"), NoThrees.class);
    deal("digits", "", 1);
  }

  @Test
  void theKeypadMarksItsCellAndTakesAClickADigitOrEscape() {
    click("b2");
    assertThat(marked(Mark.PATH)).containsExactly("b2");
    choose("#verb-1");
    click("b1");
    type(KeyCode.DIGIT2);
    click("a1");
    type(KeyCode.ESCAPE);
    assertThat(shows("#palette")).isFalse();
    assertThat(played()).isEqualTo("1:b2 2:b1");
    assertThat(fx(board()::isFocused)).isTrue();
  }

  @Test
  void aWrongDigitIsAMistakeInTheReviewEvenIfItWasMendedAtOnce() {
    click("a1");
    type(KeyCode.DIGIT3);
    click("a1");
    type(KeyCode.DIGIT1);
    menu("#action-review");
    type(KeyCode.HOME, KeyCode.RIGHT);
    eventually(() -> assertThat(text("#study-notice")).isEqualTo("No threes."));
  }
}
