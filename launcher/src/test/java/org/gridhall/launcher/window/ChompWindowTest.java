package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.gridhall.app.session.Player;
import org.gridhall.core.Level;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class ChompWindowTest extends WindowTest {
  @Test
  void twoPeopleSeeEachBiteAndTheLastTakesThePoison() {
    deal("chomp", "width=3 height=2", 1);
    hover("b1");
    assertThat(marked(Mark.PREVIEW)).containsExactlyInAnyOrder("b1", "c1", "b2", "c2");
    click("b1 a2 a1");
    assertThat(table(table -> table.status().winner()).getAsInt()).isEqualTo(1);
  }

  @Test
  void anEarlyBiteOfThePoisonTakesASecondClick() {
    deal("chomp", "", 1);
    click("a1");
    assertThat(text("#notice")).contains("again");
    assertThat(isOver()).isFalse();
    click("a1");
    assertThat(isOver()).isTrue();
  }

  @Test
  void theComputerPunishesABadBite() {
    deal("chomp", "width=3 height=2", 1, Player.person("Me"), Player.computer(Level.HARD));
    click("b1");
    eventually(() -> assertThat(played()).isEqualTo("b1 a2"));
    click("a1");
    assertThat(text("#headline")).isEqualTo("Computer wins!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "abc"})
  void aBadWidthIsRefusedAndThePresentGameStays(String width) {
    deal("chomp", "", 1);
    click("c2");
    menu("#play-options");
    choose("Custom");
    fill("#field-option-width", width);
    choose("#setup-start");
    assertThat(text("#setup-problem")).contains("from 1 to 100");
    choose("#continue");
    assertThat(played()).isEqualTo("c2");
  }

  @Test
  void theLargestBarScrollsToItsFarCornerAndZooms() {
    deal("chomp", "width=100 height=100", 1);
    type(KeyCode.END);
    for (int page = 0; page < 10; page++) {
      type(KeyCode.PAGE_DOWN);
    }
    click("cv100");
    double cell = point("cv99").distance(point("cu99"));
    type(KeyCode.ADD);
    assertThat(point("cv99").distance(point("cu99"))).isGreaterThan(cell);
    type(KeyCode.UP);
    click("cu99");
    assertThat(played()).isEqualTo("cv100 cu99");
  }

  @Test
  void aClockFromTheSetupRunsOut() {
    openWindow(FirstScreen.setup("chomp"));
    seatAPerson(1);
    choose("#field-more");
    choose("1+0");
    choose("#setup-start");
    click("g4");
    wind(30);
    assertThat(text("#clock-0")).isEqualTo("1:00");
    wind(30);

    assertThat(text("#clock-1")).isEqualTo("0:00");
    assertThat(text("#notice")).isEqualTo("Second has run out of time.");
  }
}
