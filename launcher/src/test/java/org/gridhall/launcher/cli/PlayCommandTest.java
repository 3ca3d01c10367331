package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.when;

import java.nio.file.Path;
import org.gridhall.launcher.window.NoWindowException;
import org.gridhall.launcher.window.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.MockedStatic;

class PlayCommandTest {
  @TempDir Path home;
  private MockedStatic<Window> window;

  @BeforeEach
  void replaceWindow() {
    window = mockStatic(Window.class);
  }

  @AfterEach
  void restoreWindow() {
    window.close();
  }

  @Test
  void noArgumentsOpenThePicker() {
    assertThat(new Shell(home).run("").status()).isZero();
    window.verify(() -> Window.showPicker(any(), any()));
  }

  @Test
  void aBareGameOpensItsMenu() {
    assertThat(new Shell(home).run("play takuzu").status()).isZero();
    window.verify(
        () -> Window.showMenu(any(), any(), argThat(game -> game.about().id().equals("takuzu"))));
  }

  @Test
  void aStartOpensItsTable() {
    assertThat(new Shell(home).run("play takuzu --seed 5").status()).isZero();
    window.verify(
        () -> Window.showTable(any(), any(), argThat(table -> table.start().seed() == 5)));
  }

  @Test
  void aBadStartOpensNothing() {
    new Shell(home).given("\nx").run("play takuzu -").failedWith(2, "Standard input, line 2");
    new Shell(home).given("x\ny").run("play takuzu -").failedWith(2, "one game, not 2");
    window.verifyNoInteractions();
  }

  @Test
  void noWindowIsOneLineAndStatusOne() {
    NoWindowException noDisplay = mock(NoWindowException.class);
    when(noDisplay.getMessage()).thenReturn("There is no display.");
    window
        .when(() -> Window.showPicker(any(), any()))
        .thenAnswer(
            call -> {
              throw noDisplay;
            });

    new Shell(home).run("").failedWith(1, "There is no display.");
  }
}
