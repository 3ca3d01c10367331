package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each game's own way of counting, which a pass does not shift. */
class MoveNumbersTest {
  private static final String WITH_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1 e3";

  @TempDir Path home;

  @Test
  void othelloNumbersItsDiscsInARefusalAndInAnExport() throws IOException {
    CliRunner cli = new CliRunner(home);
    Path file = home.resolve("game.pgn");

    assertThat(cli.run("show othello --moves", WITH_A_PASS + " a1").err())
        .contains("Move 10, 'a1'");
    cli.run("export othello --moves", WITH_A_PASS, "--to", file.toString());

    assertThat(Files.readString(file)).contains("1. d3 2. c3", "8. c1 9. e3");
    assertThat(cli.run("show othello --json", file.toString()).objects().get(0).get("played"))
        .hasSize(10);
  }

  @Test
  void checkersNumbersPairs() {
    assertThat(new CliRunner(home).run("show checkers --moves", "11-15 23-19 8-11 1-5").err())
        .contains("Move 2 of White, '1-5'");
  }
}
