package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.gridhall.app.files.GameFiles;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.launcher.Rogues;
import org.gridhall.launcher.TestPlugins;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check}, {@code --plugin}, and what the command line says of a bad plugin. */
class PluginCommandsTest {
  @TempDir Path folder;
  private CliRunner cli;

  @BeforeEach
  void createRunner() {
    cli = new CliRunner(folder);
  }

  @Test
  void aPluginIsNamedBeforeOrAfterTheCommandOrBoth() throws IOException {
    String lamps = jar(Rogues.Sound.class);
    String maze = TestPlugins.of(folder.resolve("maze.jar"), TinyGames.Maze.class).toString();
    assertThat(cli.run("", "--plugin", lamps, "show", "lamps").out()).contains("a1 b1 c1 d1");
    assertThat(cli.run("games", "--plugin=" + lamps, "--plugin", lamps).out()).contains("Lamps");
    assertThat(cli.run("", "--plugin", lamps, "games", "--plugin", maze).out())
        .contains("Lamps", "Maze");
    cli.run("show lamps").failedWith(2, "There is no game 'lamps'");
  }

  @Test
  void aPluginThatIsAskedForMustLoad() throws IOException {
    cli.run("games --plugin nowhere").failedWith(2, "nowhere was not loaded: there is no such");
    cli.run("games --plugin", jar(Rogues.Impostor.class))
        .failedWith(2, "lamps.jar was not loaded: a built-in game already has the id 'takuzu'.");
  }

  @Test
  void aSoundPluginPassesItsChecks() throws IOException {
    CliRunner.Result result = cli.run("check", jar(Rogues.Sound.class));
    assertThat(result.out())
        .startsWith("Lamps (lamps.jar)\n")
        .contains("skipped position text", "skipped the advisor")
        .endsWith("All 9 checks passed.\n");
    assertThat(result.status()).isZero();
  }

  @Test
  void aFailedCheckGivesTheContractTheSeedTheFewestMovesAndTheBoard() throws IOException {
    CliRunner.Result result = cli.run("check --json", jar(Rogues.Hasty.class));
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).contains("Lamps (lamps.jar) failed");
    assertThat(result.objects())
        .filteredOn(check -> check.get("check").asText().equals("status"))
        .singleElement()
        .extracting(check -> check.get("report").asText())
        .asString()
        .contains("the status agrees with the move list", "\nseed: ", "\nmoves: d1\n", ". . . o");
  }

  @Test
  void checkTellsABadFileFromABadPlugin() throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.jar"));
    cli.run("check", empty.toString()).failedWith(2, "empty.jar was not loaded: it is not a jar");
    cli.run("check", jar(Rogues.BadConstructor.class)).failedWith(1, "no fuse");
    cli.run("check", jar(Rogues.Impostor.class)).failedWith(1, "already has the id");
  }

  @Test
  void checkStopsWhenNoGameCanBePlayed() throws IOException {
    CliRunner.Result result = cli.run("check", jar(Rogues.BadRules.class));
    assertThat(result.out()).containsOnlyOnce("no bulb").contains("at: Rogues.java, line ");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void faultyRulesAndRenderersAreNamedWithTheirJar() throws IOException {
    install(Rogues.BadRules.class);
    cli.run("show lamps --moves a1").failedWith(1, "lamps.jar has a fault in Rogues.java, line");
    install(Rogues.BadRenderer.class);
    cli.run("export lamps --to", folder.resolve("lamps.svg").toString())
        .failedWith(1, "lamps.jar has a fault in Rogues.java, line");
    assertThat(cli.run("show takuzu").status()).isZero();
  }

  @Test
  void aFaultyNotationDoesNotKeepAFileFromAnotherGame() throws IOException {
    install(Rogues.BadNotation.class);
    Catalog catalog = Catalog.load(folder.resolve("plugins"));
    assertThat(GameFiles.parse("B:W14:B1,10", catalog, Optional.empty()))
        .extracting(filed -> filed.game().about().id())
        .containsExactly("checkers");
  }

  @Test
  @Tag("long")
  void anAdvisorThatNeverReturnsIsGivenUp() throws IOException {
    install(Rogues.BadAdvisor.class);
    cli.run("hint lamps --time 0.1").failedWith(1, "Lamps (lamps.jar) has a fault: its advisor");
    assertThat(cli.run("hint takuzu --time 600").status()).isZero();
    CliRunner.Result result = cli.run("check --time 2", jar(Rogues.BadAdvisor.class));
    assertThat(result.out()).contains("the advisor answers in time", "did not answer within 2 s");
  }

  private String jar(Class<?> game) throws IOException {
    return TestPlugins.of(folder.resolve("lamps.jar"), game).toString();
  }

  private void install(Class<?> game) throws IOException {
    TestPlugins.of(folder.resolve("plugins/lamps.jar"), game);
  }
}
