package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.search.Coach;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each game, to its end by keyboard alone, under locales that spell and count in their own way. */
@Tag("long")
class KeyboardTest extends WindowTest {
  private final Locale usual = Locale.getDefault();

  @AfterEach
  void restoreLocale() {
    Locale.setDefault(usual);
  }

  @ParameterizedTest
  @CsvSource({
    "checkers, '', tr-TR",
    "chomp, '', de-DE",
    "minesweeper, width=9 height=9 mines=10, tr-TR",
    "noahsark, width=6 height=6, de-DE",
    "othello, width=6 height=6, tr-TR",
    "samegame, width=8 height=6, de-DE",
    "takuzu, size=6, tr-TR"
  })
  void aGameIsPlayedToItsEnd(String id, String options, String locale) {
    Locale.setDefault(Locale.forLanguageTag(locale));
    deal(id, options, 3);
    fx(() -> appearance().reduceMotionProperty().set(true));
    playOut(game(id));
    assertThat(isOver()).isTrue();
    awaitShown("#action-review");
    tabTo("action-review");
    type(KeyCode.SPACE);
    awaitShown("#study");
  }

  private <S> void playOut(Game<S> game) {
    try (Coach<S> coach = new Coach<>(game)) {
      while (!isOver() && !view().facts().stuck()) {
        int before = view().moves().size();
        Level level = view().facts().seat() == 0 ? Level.HARD : Level.RANDOM;
        Move move =
            coach.choose(copyOf(game).visible(), Budget.of(Duration.ofSeconds(1)).withLevel(level));
        for (Cell cell : move.cells()) {
          steerTo(cell.toString());
          type(KeyCode.SPACE);
        }
        // A second press confirms a move, or takes a cell on to its next value.
        if (!marked(Mark.ARMED).isEmpty()
            || table(
                table ->
                    table.played().size() > before
                        && !table.played().get(before).move().equals(move))) {
          type(KeyCode.SPACE);
        }
        eventually(() -> assertThat(view().moves()).hasSizeGreaterThan(before));
      }
    }
  }
}
