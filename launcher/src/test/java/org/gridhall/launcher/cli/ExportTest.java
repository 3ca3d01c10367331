package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  private static final String PUZZLE = ".1.0/..0./.0../11.0";

  @TempDir Path folder;
  private CliRunner cli;

  @BeforeEach
  void createRunner() {
    cli = new CliRunner(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"takuzu", "samegame", "othello", "checkers", "minesweeper", "noahsark", "chomp"})
  void aSaveAndACodeBringAGameBack(String game) {
    String move = cli.run("new --json --seed 3", game).object().get("moves").get(0).asText();
    String start = game + " --seed 3 --moves " + move;
    JsonNode played = cli.run("show --json " + start).object();
    cli.run("export --json " + start + " --to", file("game.json")).object();

    assertThat(cli.run("show --json", game, file("game.json")).object()).isEqualTo(played);
    JsonNode shared = cli.run("show --json", game, "--code", played.get("code").asText()).object();
    assertThat(shared.get("start")).isEqualTo(played.get("start"));
    assertThat(shared.get("options")).isEqualTo(played.get("options"));
  }

  @Test
  void aSaveKeepsItsClock() throws IOException {
    Path save = Path.of(file("game.json"));
    cli.run("export takuzu --to", save.toString());
    Files.writeString(save, Files.readString(save).replace("\"millis\" : 0", "\"millis\" : 61000"));

    cli.run("export takuzu", save.toString(), "--to", file("copy.json"));

    assertThat(Path.of(file("copy.json"))).content().contains("\"millis\" : 61000");
  }

  @Test
  void aSaveOrACodeRefusesAnotherGameAndOtherOptions() {
    String save = file("game.json");
    cli.run("export takuzu -o size=4 --to", save);
    String code = cli.run("show takuzu --json -o size=4", save).object().get("code").asText();

    cli.run("show othello", save).failedWith(2, "of Takuzu, not of Othello");
    cli.run("show othello --code", code).failedWith(2, "of Takuzu, not of Othello");
    cli.run("show takuzu -o size=6", save).failedWith(2, "save has size=4");
    cli.run("show takuzu -o size=6 --code", code).failedWith(2, "code has size=4");
  }

  @Test
  void aPictureIsSvg() {
    cli.run("export othello --json --to", file("board.SVG")).object();

    assertThat(Path.of(file("board.SVG"))).content().startsWith("<svg").endsWith("</svg>\n");
  }

  @Test
  void aSheetHoldsEachDealAndItsSolution() throws IOException {
    cli.run("export takuzu -o size=4 --count 3 --json --to", file("sheet.html")).object();

    assertThat(Files.readString(Path.of(file("sheet.html"))).split("<svg", -1)).hasSize(1 + 6);
  }

  @Test
  void aBadGameIsLeftOut() {
    CliRunner.Result result =
        cli.given(PUZZLE + "\n???\n" + PUZZLE).run("export takuzu - --to", file("sheet.html"));

    assertThat(result.out()).startsWith("Wrote 2 games");
    assertThat(result.err()).hasLineCount(1).contains("line 2");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void theFileThatIsReadIsNotReplaced() throws IOException {
    Path file = Files.writeString(folder.resolve("puzzles.html"), PUZZLE);

    cli.run("export takuzu", file.toString(), "--to", file.toString()).failedWith(2, "being read");
    assertThat(file).hasContent(PUZZLE);
  }

  @Test
  void anExportOfManyGamesNamesEachLossOnce() {
    String games = "[Event \"A\"]\n[Round \"1\"]\n1. f5 *\n\n[Event \"B\"]\n1. f5 {good} *\n";
    CliRunner.Result result = cli.given(games).run("export othello --json - --to", file("a.ggf"));
    assertThat(result.object().get("leftOut"))
        .hasToString("[\"tags (Event, Round)\",\"comments\"]");
  }

  @Test
  void ggfKeepsEveryCommentAndRepeatedProperty() {
    Path copy = folder.resolve("a.pgn");
    cli.given("(;GM[Othello]CO[one]CO[two]B[f5//2]C[first]W[d6]C[second];)")
        .run("export othello - --to", copy.toString());
    assertThat(copy)
        .content()
        .contains("[CO \"one\"]\n[CO \"two\"]", "f5 {[%emt 2] first}", "d6 {second}");
  }

  @Test
  void anExportReplacesAFileOnlyByForceAndKeepsItsPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.pdn"), "precious");
    boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (posix) {
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    }
    cli.given("1. 11-15 *").run("export checkers - --to", file.toString()).failedWith(2, "--force");
    assertThat(file).hasContent("precious");
    cli.given("1. 11-15 *").run("export checkers - --force --to", file.toString());
    assertThat(file).content().contains("1. 11-15");
    if (posix) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-rw----");
    }
  }

  @Test
  void othellosMovesAreNumberedWithoutThePasses() {
    cli.run("export othello --moves", "d3 c3 b3 b2 f5 a3 a1 c1 e3", "--to", file("game.pgn"));

    assertThat(Path.of(file("game.pgn"))).content().contains("1. d3 2. c3", "8. c1 9. e3");
    assertThat(cli.run("show othello --json", file("game.pgn")).object().get("played")).hasSize(10);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chomp                | a.pdn      | one of .json, .svg, .html
          chomp --count 2      | a.json     | holds one game, not 2
          chomp --count 1001   | a.html     | up to 1,000
          chomp --moves z9     | a.svg      | Move 1
          chomp                | gone/a.svg | no such file or folder
          """)
  void aRefusalWritesNothing(String start, String name, String cause) {
    cli.run("export " + start + " --to", file(name)).failedWith(2, cause);
    assertThat(folder).isEmptyDirectory();
  }

  private String file(String name) {
    return folder.resolve(name).toString();
  }
}
