package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verifyNoInteractions;

import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.gridhall.app.view.Event;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

class FeedbackWindowTest extends WindowTest {
  @Test
  void aWinIsHeardCelebratedAndToldToAScreenReader() {
    deal("chomp", "width=3 height=2", 1);
    click("b1");
    assertThat(fx(board()::getAccessibleText)).contains("played b1.", "to move.", "Board, b1");
    type(KeyCode.RIGHT);
    assertThat(fx(board()::getAccessibleText)).startsWith("Board, c1");

    click("a2 a1");
    assertThat(shows("#confetti")).isTrue();
    assertThat(fx(board()::getAccessibleText)).contains("played a1.", "wins!");
    InOrder order = inOrder(speaker);
    order.verify(speaker, times(2)).play(Event.Cue.MOVE);
    order.verify(speaker).play(Event.Cue.WIN);
  }

  @Test
  void theSwitchesSilenceTheWindowAndKeepItStill() {
    openPicker();
    choose("#settings");
    choose("Sounds");
    choose("#settings");
    choose("Reduce motion");
    deal("chomp", "width=3 height=2", 1);
    click("b1 a2 a1");
    assertThat(isOver()).isTrue();
    assertThat(shows("#confetti")).isFalse();
    verifyNoInteractions(speaker);
  }

  @Test
  void theZoomEnlargesTextAndWindowAndIsRemembered() {
    openPicker();
    fx(() -> appearance().zoomProperty().set(200));
    close();
    deal("chomp", "", 1);
    assertThat(fx(((Labeled) find("#action-hint").orElseThrow())::getFont).getSize()).isEqualTo(28);
    assertThat(fx(stage::getWidth)).isEqualTo(1520);
    click("c2");
    assertThat(played()).isEqualTo("c2");
  }
}
