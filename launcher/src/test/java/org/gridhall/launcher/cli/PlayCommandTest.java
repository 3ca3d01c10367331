package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.launcher.window.NoWindowException;
import org.gridhall.launcher.window.WindowLauncher;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.ArgumentCaptor;
import org.mockito.MockedStatic;

class PlayCommandTest {
  @TempDir Path home;
  private MockedStatic<WindowLauncher> window;

  @BeforeEach
  void replaceWindow() {
    window = mockStatic(WindowLauncher.class);
  }

  @AfterEach
  void restoreWindow() {
    window.close();
  }

  @Test
  void noArgumentsOpenThePicker() {
    assertThat(new CliRunner(home).run("").status()).isZero();
    window.verify(() -> WindowLauncher.showPicker(any(), any()));
  }

  @Test
  void aBareGameOpensItsSetup() {
    assertThat(new CliRunner(home).run("play takuzu").status()).isZero();
    window.verify(
        () ->
            WindowLauncher.showSetup(
                any(), any(), argThat(game -> game.about().id().equals("takuzu"))));
  }

  @Test
  void aFreshDealOpensUnmarked() {
    GameSession<?> session = opened("play takuzu -o size=4");
    assertThat(session.helps()).isEmpty();
    assertThat(session.original()).isEmpty();
  }

  @Test
  void aDealFromANamedSeedIsRankedApart() {
    GameSession<?> session = opened("play takuzu --seed 5");
    assertThat(session.table().start().seed()).isEqualTo(5);
    assertThat(session.helps()).containsExactly(Help.IMPORTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"othello --moves d3", "takuzu --position .1.0/..0./.0../11.0"})
  void aGivenStartIsMarkedAsImported(String start) {
    assertThat(opened("play " + start).helps()).containsExactly(Help.IMPORTED);
  }

  @Test
  void aCodeNeedsNoGame() {
    String code = new CliRunner(home).run("new samegame --json").object().get("code").asText();

    GameSession<?> session = opened("play", code);

    assertThat(ShareCode.of(session.table().start())).isEqualTo(code);
    assertThat(session.helps()).containsExactly(Help.IMPORTED);
  }

  @Test
  void aSaveNeedsNoGame() {
    String save = home.resolve("game.json").toString();
    new CliRunner(home).run("export othello --moves d3 --to", save);

    assertThat(opened("play", save).table().played())
        .extracting(RecordedMove::text)
        .containsExactly("d3");
  }

  @Test
  void aFileThatStandsForTheGameComesBeforeTheOthers() throws IOException {
    Path first = Files.writeString(home.resolve("first.pdn"), "1. 11-15 *");
    new CliRunner(home).given("1. 9-13 *").run("play", first.toString(), "-");

    ArgumentCaptor<List<GameSource>> games = ArgumentCaptor.captor();
    window.verify(() -> WindowLauncher.showGames(any(), any(), games.capture()));
    assertThat(games.getValue())
        .map(game -> game.open().table().played().get(0).text())
        .containsExactly("11-15", "9-13");
  }

  @Test
  void severalGamesAreOffered() {
    assertThat(new CliRunner(home).given("../..\n0./..").run("play takuzu -").status()).isZero();
    window.verify(
        () -> WindowLauncher.showGames(any(), any(), argThat(games -> games.size() == 2)));
  }

  @Test
  void aFileOfSeveralPossibleGamesIsRefusedWithTheirNames() throws IOException {
    Path file = Files.writeString(home.resolve("grid"), "0110/1001/0011/1100");

    new CliRunner(home).run("play", file.toString()).failedWith(2, "samegame or takuzu");
  }

  @Test
  void aBadStartOpensNothing() {
    new CliRunner(home).given("\nx").run("play takuzu -").failedWith(2, "Standard input, line 2");
    new CliRunner(home).run("play missing.pdn").failedWith(2, "missing.pdn: There is no such file");
    new CliRunner(home).run("play sudoku").failedWith(2, "There is no game 'sudoku'");
    window.verifyNoInteractions();
  }

  @Test
  void playWithNoWindowIsOneLineAndStatusOne() {
    NoWindowException noDisplay = mock(NoWindowException.class);
    when(noDisplay.getMessage()).thenReturn("There is no display.");
    window
        .when(() -> WindowLauncher.showSetup(any(), any(), any()))
        .thenAnswer(
            call -> {
              throw noDisplay;
            });

    new CliRunner(home).run("play takuzu").failedWith(1, "There is no display.");
  }

  private GameSession<?> opened(String command, String... more) {
    assertThat(new CliRunner(home).run(command, more).err()).isEmpty();
    ArgumentCaptor<List<GameSource>> games = ArgumentCaptor.captor();
    window.verify(() -> WindowLauncher.showGames(any(), any(), games.capture()));
    assertThat(games.getValue()).hasSize(1);
    return games.getValue().get(0).open();
  }
}
