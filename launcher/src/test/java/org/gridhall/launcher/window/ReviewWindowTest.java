package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.gridhall.app.Games;
import org.gridhall.app.session.Help;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

@Tag("long")
class ReviewWindowTest extends WindowTest {
  @Test
  void aLostGameShowsItsBlunderWithTheBetterMoveAndIsTriedAgainFromThere() {
    deal("chomp", "width=3 height=2", 1);
    click("b1 a2 a1");
    choose("#action-review");
    eventually(
        () -> assertThat(text("#study-notice")).contains("1 blunder").doesNotContain("so far"));
    choose("#action-next-mistake");
    assertThat(text("#study-place")).isEqualTo("Move 1 of 2");
    assertThat(text("#study-headline")).isEqualTo("1. b1 · Blunder");
    assertThat(text("#action-play-better")).isEqualTo("Better: c2");
    assertThat(marked(Mark.LAST_MOVE)).containsExactly("b1");
    assertThat(marked(Mark.SUGGESTION)).containsExactly("c2");

    menu("#action-try-from-here");
    assertThat(shows("#action-hint")).isTrue();
    assertThat(played()).isEqualTo("b1");
  }

  @Test
  void aVariationIsTypedCommentedAndFollowedByTheEngine() {
    deal("chomp", "width=3 height=2", 1);
    click("b1 a2 a1");
    choose("#action-review");
    type(KeyCode.HOME, KeyCode.E);
    eventually(() -> assertThat(text("#engine-status")).isEqualTo("For First · Solved"));

    type(KeyCode.T, KeyCode.C, KeyCode.DIGIT2, KeyCode.ENTER, KeyCode.ESCAPE);
    type(KeyCode.C, KeyCode.O, KeyCode.F2, KeyCode.K, KeyCode.ENTER);
    assertThat(text("#study-notice")).isEqualTo("“ok”");
    eventually(() -> assertThat(text("#engine-status")).isEqualTo("For Second · Solved"));
    choose("#engine-line-0");
    assertThat(text("#study-headline")).isEqualTo("1… c1");

    choose("#move-2");
    assertThat(text("#study-place")).isEqualTo("Move 1 of 2");
  }

  @Test
  void aLookBackInTheMiddleOfAGameCountsAsHelpAndLeadsBackToIt() {
    deal("chomp", "width=3 height=2", 1);
    click("c2 b2");
    menu("#action-review");
    type(KeyCode.HOME);
    assertThat(text("#study-place")).isEqualTo("Start");
    type(KeyCode.ESCAPE);
    assertThat(shows("#study")).isFalse();
    assertThat(played()).isEqualTo("c2 b2");
    assertThat(session().helps()).containsExactly(Help.HINT);
  }

  @Test
  void savingInAReviewWritesTheWholeGameWhereverTheReviewStands() {
    Path file = folder.resolve("whole.json");
    Mockito.when(fileDialogs.save(Mockito.anyString(), Mockito.any()))
        .thenReturn(Optional.of(file));
    deal("chomp", "width=3 height=2", 1);
    click("b1 a2 a1");
    choose("#action-review");
    type(KeyCode.HOME, KeyCode.RIGHT);
    assertThat(text("#study-place")).isEqualTo("Move 1 of 2");
    chord(KeyCode.CONTROL, KeyCode.S);
    Table<?> saved = injector.getInstance(Games.class).read(file, null).source(0).open().table();
    assertThat(saved.played()).extracting(RecordedMove::text).containsExactly("b1", "a2", "a1");
    assertThat(saved.status().winner()).hasValue(1);
  }

  @Test
  void comingBackFromAReviewRecordsNoSecondResult() {
    deal("chomp", "width=3 height=2", 1);
    click("b1 a2 a1");
    choose("#action-review");
    choose("#action-leave-review");
    assertThat(shows("#action-again")).isTrue();
    menu("#statistics");
    eventually(() -> assertThat(statistics()).startsWith("1"));
  }

  @Test
  void theSolverSaysHowSureItIsAndStopsWhenAsked() {
    deal("takuzu", "", 1);
    menu("#action-watch-solver");
    eventually(() -> assertThat(text("#certainty")).isEqualTo("This is certain."));
    eventually(() -> assertThat(played()).isNotEmpty());
    assertThat(text("#action-hint")).isEqualTo("Stop the solver");
    choose("#action-hint");
    assertThat(text("#action-hint")).isEqualTo("Hint");
  }
}
