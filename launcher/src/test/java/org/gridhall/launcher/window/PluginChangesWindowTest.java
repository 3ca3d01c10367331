package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import org.gridhall.launcher.Rogues;
import org.gridhall.launcher.TestPlugins;
import org.gridhall.launcher.home.Release;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Plugins that come, change, fail and go while the window is open. */
@Tag("long")
class PluginChangesWindowTest extends WindowTest {
  @BeforeEach
  void shipAnExample() throws IOException {
    TestPlugins.example("tic-tac-toe", Release.folder().resolve("examples"));
  }

  @Test
  void anExampleIsAddedAndOpenedWithOneClickAndThenNoLongerOffered() {
    openPicker();
    assertThat(shows("#card-tictactoe")).isFalse();
    choose("#plugins-add");
    awaitShown("#example-tictactoe");
    choose("#example-tictactoe");
    awaitShown("#setup-start");
    type(KeyCode.ESCAPE);
    awaitShown("#card-tictactoe");

    tabTo("plugins-add");
    type(KeyCode.SPACE);
    eventually(() -> verify(fileDialogs).openPlugin());
  }

  @Test
  void aGameIsAddedAfterAWarningAndRemovedWithItsSaveKept() throws IOException {
    Path jar = download(Rogues.Sound.class);
    openPicker();
    when(fileDialogs.openPlugin()).thenReturn(Optional.of(jar));
    choose("#plugins-add");
    awaitShown("#plugins-fromFile");
    choose("#plugins-fromFile");
    assertThat(text("#dialog-text")).contains("all of your rights");
    choose("#cancel");
    assertThat(installed()).doesNotExist();

    add(jar);
    awaitShown("#card-lamps");
    assertThat(installed()).hasSameBinaryContentAs(jar);
    deal("lamps", "", 1);
    click("b1");
    choose("#back");
    choose("#remove-lamps");
    choose("#plugins-remove");
    assertThat(shows("#card-lamps")).isFalse();
    assertThat(installed()).doesNotExist();

    add(download(Rogues.Scored.class));
    choose("#continue-lamps");
    awaitShown("#board");
    assertThat(scores()).containsExactly(100);
  }

  @Test
  void aBadJarIsRefusedAndReplacesNothing() throws IOException {
    byte[] good = Files.readAllBytes(TestPlugins.of(installed(), Rogues.Sound.class));
    openPicker();
    add(download(Rogues.Impostor.class));
    eventually(() -> assertThat(text("#dialog-text")).contains("lamps.jar", "already has the id"));
    assertThat(installed()).hasBinaryContent(good);
    assertThat(shows("#card-lamps")).isTrue();
  }

  @Test
  void aPluginOnTrialIsReloadedAndItsGameReplayedAsFarAsItCanBe() throws IOException {
    openPicker(download(Rogues.Sound.class));
    deal("lamps", "", 1);
    click("a1 c1");

    download(Rogues.Scored.class);
    eventually(() -> assertThat(scores()).containsExactly(200));
    assertThat(played()).isEqualTo("a1 c1");
    assertThat(fx(() -> stage.getTitle())).contains("lamps.jar reloaded at ");

    download(Rogues.Redealt.class);
    eventually(() -> assertThat(played()).isEqualTo("a1"));
    assertThat(text("#banner")).contains("Move 2, 'c1', cannot be played");
  }

  @Test
  void aBrokenBuildLeavesTheLastVersionUntilItIsMended() throws IOException {
    openPicker(download(Rogues.Sound.class));
    deal("lamps", "", 1);
    click("a1");
    download(Rogues.BadConstructor.class);
    eventually(() -> assertThat(text("#dialog-text")).contains("lamps.jar", "no fuse"));
    assertThat(played()).isEqualTo("a1");

    download(Rogues.Scored.class);
    eventually(() -> assertThat(scores()).containsExactly(100));
    assertThat(shows("#dialog-text")).isFalse();
  }

  @Test
  void faultyRulesRenderersAndAdvisorsAreNamedAndTheOtherGamesGoOn() throws IOException {
    playUntilFault(Rogues.BadRules.class, () -> click("a1"), "no bulb");
    playUntilFault(Rogues.BadRenderer.class, () -> {}, "no ink");
    playUntilFault(Rogues.BadAdvisor.class, () -> type(KeyCode.H), "its advisor did not return");
  }

  private void playUntilFault(Class<?> game, Runnable provoke, String cause) throws IOException {
    TestPlugins.of(installed(), game);
    openPicker();

    deal("lamps", "", 1);
    provoke.run();
    eventually(
        () -> assertThat(text("#dialog-text") + text("#notice")).contains("lamps.jar", cause));
    if (shows("#close")) {
      choose("#close");
    }
    if (!shows("#picker")) {
      choose("#back");
    }
    choose("#card-chomp");
    choose("#setup-start");
    awaitShown("#board");
    close();
  }

  private Path download(Class<?> game) throws IOException {
    return TestPlugins.of(folder.resolve("downloads/lamps.jar"), game);
  }

  private Path installed() {
    return folder.resolve("plugins/lamps.jar");
  }

  /** A pasted file takes the way of a dropped one, which a headless screen cannot make. */
  private void add(Path jar) {
    fx(
        () -> {
          ClipboardContent content = new ClipboardContent();
          content.putFiles(List.of(jar.toFile()));
          Clipboard.getSystemClipboard().setContent(content);
        });
    chord(KeyCode.CONTROL, KeyCode.V);
    choose("#plugins-trust");
  }

  private List<Integer> scores() {
    return view().facts().scores();
  }

  @Test
  void aBadJarIsListedWithItsReasonAndTheGamesStillStart() throws Exception {
    Files.createFile(Files.createDirectories(folder.resolve("plugins")).resolve("empty.jar"));
    openPicker();
    assertThat(text(".problem")).contains("empty.jar", "not a jar");
    choose("#card-takuzu");
    choose("#setup-start");
    awaitShown("#board");
  }
}
