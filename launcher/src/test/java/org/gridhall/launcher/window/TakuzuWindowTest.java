package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.View;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("long")
class TakuzuWindowTest extends WindowTest {
  private static final String EMPTY = "..../..../..../....";

  @Test
  void aPuzzleIsPlayedToTheEndByMouse() {
    openPicker();
    choose("#card-takuzu");
    choose("#rules");
    awaitShown("Its solution");
    choose("#close");
    choose("4 × 4");
    choose("#setup-start");
    awaitShown("#board");
    String start = position();
    assertThat(start.split("/", -1)).hasSize(4);

    choose("#action-hint");
    eventually(() -> assertThat(text("#notice")).contains("Look at"));
    assertThat(marked(Mark.EVIDENCE)).hasSize(4);
    choose("#action-hint");
    assertThat(marked(Mark.SUGGESTION)).isEmpty();
    choose("#action-hint");
    assertThat(text("#action-hint")).startsWith("Play the hint: ");
    assertThat(marked(Mark.EVIDENCE)).isNotEmpty();
    choose("#action-hint");
    assertThat(position()).isNotEqualTo(start);
    choose("#action-undo");
    assertThat(position()).isEqualTo(start);

    for (Move move : solution()) {
      String cell = move.cell().toString();
      click(move.verb().equals("red") ? cell : cell + " " + cell);
      if (isOver()) {
        break;
      }
    }
    assertThat(text("#headline")).isEqualTo("Congratulations!");
    assertThat(text("#action-again")).isEqualTo("Play again?");
    eventually(() -> assertThat(text("#notice")).contains("Techniques that this puzzle needed"));
    choose("#action-again");
    eventually(() -> assertThat(played()).isEmpty());
    assertThat(position().split("/", -1)).hasSize(4);
  }

  @Test
  void aPuzzleIsPlayedToTheEndByKeyboardAlone() {
    openPicker();
    tabTo("card-takuzu");
    type(KeyCode.SPACE);
    tabTo("setup-tutorial");
    type(KeyCode.TAB, KeyCode.LEFT);
    tabTo("setup-start");
    type(KeyCode.SPACE);
    awaitShown("#board");
    String start = position();
    assertThat(start.split("/", -1)).hasSize(4);

    type(KeyCode.H);
    eventually(() -> assertThat(marked(Mark.EVIDENCE)).hasSize(4));
    type(KeyCode.H, KeyCode.H);
    assertThat(marked(Mark.SUGGESTION)).hasSize(1);
    type(KeyCode.H);
    assertThat(position()).isNotEqualTo(start);
    chord(KeyCode.CONTROL, KeyCode.Z);
    assertThat(position()).isEqualTo(start);

    for (Move move : solution()) {
      steerTo(move.cell().toString());
      chord(
          move.verb().equals("red")
              ? new KeyCode[] {KeyCode.SPACE}
              : new KeyCode[] {KeyCode.SHIFT, KeyCode.SPACE});
    }
    assertThat(text("#headline")).isEqualTo("Congratulations!");
    tabTo("action-again");
    type(KeyCode.SPACE);
    eventually(() -> assertThat(played()).isEmpty());
  }

  @Test
  void theTutorialIsFollowedToItsEnd() {
    openPicker();
    choose("#card-takuzu");
    choose("#setup-tutorial");
    eventually(() -> assertThat(text("#notice")).contains("Click b4 once"));
    assertThat(marked(Mark.SUGGESTION)).containsExactly("b4");
    click("b4 c1");
    assertThat(text("#notice")).contains("once more for blue");
    click("c1 a1 a1 c2 d2 a2 a2 a4 d4 d4");
    eventually(() -> assertThat(text("#notice")).contains("Those are all the rules"));
  }

  @Test
  void aTrialIsDroppedOrKeptAsAWhole() {
    open("takuzu", EMPTY, "");
    type(KeyCode.S);
    click("a1 b2");
    type(KeyCode.D);
    assertThat(position()).isEqualTo(EMPTY);
    type(KeyCode.S);
    click("c1 d2");
    type(KeyCode.K);
    assertThat(played()).isEqualTo("red:c1 red:d2");
  }

  @Test
  void clicksCycleThroughTheColoursAndEachIsOneStepOfRewind() {
    open("takuzu", EMPTY, "");
    click("a1 a1 a1");
    rightClick("b1");
    assertThat(played()).isEqualTo("red:a1 blue:a1 clear:a1 blue:b1");
    choose("#action-undo");
    choose("#action-undo");
    assertThat(position()).startsWith("0.../");
    choose("#action-redo");
    assertThat(position()).isEqualTo(EMPTY);
  }

  @ParameterizedTest
  @CsvSource({
    "11..../....../....../....../....../......, c1, in a row, a1 b1 c1",
    "11../..../..../...., d1, Row 1, a1 b1 d1",
    "010./..../0101/...., d1, same, a1 b1 c1 d1 a3 b3 c3 d3"
  })
  void eachMistakeIsNamedAndMarked(String position, String cell, String words, String cells) {
    open("takuzu", position, "");
    click(cell);
    eventually(() -> assertThat(text("#notice")).contains(words));
    assertThat(marked(Mark.MISTAKE)).containsAll(List.of(cells.split(" ", -1)));
  }

  @Test
  void aFullGridWithTwinLinesIsNoWin() {
    open("takuzu", "010./1010/0101/1010", "");
    click("d1");
    eventually(() -> assertThat(text("#notice")).contains("same"));
    assertThat(shows("#action-again")).isFalse();
  }

  @Test
  void mistakesOnRequestShowWhenThePlayerAsks() {
    open("takuzu", "11../..../..../....", "");
    assertThat(shows("#action-check")).isFalse();
    menu(View.SHOW_MISTAKES.label());
    click("c1");
    choose("#action-check");
    assertThat(marked(Mark.MISTAKE)).contains("a1", "b1", "c1");
  }

  @Test
  void aGameThatWasReplacedOrLeftCanBeHadBack() {
    open("takuzu", EMPTY, "");
    click("b2");
    chord(KeyCode.CONTROL, KeyCode.N);
    choose("#action-previous-game");
    assertThat(played()).isEqualTo("red:b2");
    choose("#action-restart");
    assertThat(position()).isEqualTo(EMPTY);
    choose("#action-previous-game");
    type(KeyCode.Q, KeyCode.X, KeyCode.N);
    choose("#back");
    choose("#continue-takuzu");
    assertThat(played()).isEqualTo("red:b2");
  }

  private List<Move> solution() {
    return table(TakuzuWindowTest::solve);
  }

  static <S> List<Move> solve(Table<S> table) {
    return table
        .game()
        .advisor()
        .solve(table.visible(), Budget.of(Duration.ofMinutes(1)))
        .orElseThrow()
        .line();
  }
}
