package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.launcher.cli.CliRunner.json;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
  private static final String PUZZLE = ".1.0/..0./.0../11.0";
  private static final String SOLVED = "0110/1001/0011/1100";

  @TempDir Path folder;
  private CliRunner cli;

  @BeforeEach
  void createRunner() {
    cli = new CliRunner(folder);
  }

  @Test
  void gamesDescribesEachOptionAndPreset() {
    JsonNode game =
        cli.run("games --json").objects().stream()
            .filter(listed -> listed.get("id").asText().equals("takuzu"))
            .findFirst()
            .orElseThrow();

    assertThat(game.get("seats")).isEqualTo(json("1"));
    assertThat(game.at("/options/size"))
        .isEqualTo(json("{`key`:`size`,`label`:`Size`,`min`:4,`max`:20,`step`:2,`default`:6}"));
    assertThat(game.at("/options/logic/values")).isEqualTo(json("[`easy`,`medium`,`hard`,`any`]"));
    assertThat(game.at("/presets/8 × 8")).isEqualTo(json("{`size`:8,`twins`:`forbidden`}"));
    assertThat(cli.run("games").out()).contains("an even number from 4 to 20 (default: 6)");
  }

  @Test
  void gamesNamesAPluginThatWasSkipped() throws IOException {
    Files.createFile(Files.createDirectory(folder.resolve("plugins")).resolve("empty.jar"));

    CliRunner.Result result = cli.run("games");

    assertThat(result.err()).hasLineCount(1).contains("empty.jar");
    assertThat(result.out()).contains("Takuzu");
    assertThat(result.status()).isZero();
  }

  @Test
  void newDealsConsecutiveSeeds() {
    List<JsonNode> deals = cli.run("new takuzu --seed 7 --count 3 --json").objects();

    assertThat(deals).extracting(deal -> deal.get("seed").asInt()).containsExactly(7, 8, 9);
    assertThat(deals.get(2)).isEqualTo(cli.run("new takuzu --seed 9 --json").object());
  }

  @Test
  void theRandomSeedThatIsReportedDealsTheSameGameAgain() {
    JsonNode deal = cli.run("new takuzu --json").object();

    assertThat(cli.run("show takuzu --json --seed " + deal.get("seed")).object()).isEqualTo(deal);
  }

  @Test
  void aDealsNoteIsShown() {
    String command = "new takuzu -o size=4 -o logic=hard";
    String note = cli.run(command + " --json").object().get("note").asText();

    assertThat(note).contains("medium");
    assertThat(cli.run(command).out()).contains(note);
  }

  @Test
  void showGivesThePositionAfterTheMoves() {
    JsonNode shown =
        cli.run("show takuzu --json --position " + PUZZLE, "--moves", "blue:a1 RED:c4").object();

    assertThat(shown.get("options"))
        .isEqualTo(json("{`size`:4,`logic`:`easy`,`twins`:`forbidden`}"));
    assertThat(shown.get("start").asText()).isEqualTo(PUZZLE);
    assertThat(shown.get("position").asText()).isEqualTo("01.0/..0./.0../1110");
    assertThat(shown.get("played")).isEqualTo(json("[`blue:a1`,`red:c4`]"));
    assertThat(shown.get("toMove")).isEqualTo(json("0"));
    assertThat(shown.get("moves")).contains(json("`clear:a1`")).doesNotContain(json("`red:b1`"));
    assertThat(shown.get("over")).isEqualTo(json("false"));
    assertThat(shown.get("winner")).isEqualTo(json("null"));
    assertThat(shown.get("scores")).isEqualTo(json("[0]"));
    assertThat(shown.get("mistakes").findValues("cells")).contains(json("[`a4`,`b4`,`c4`]"));
  }

  @Test
  void showDrawsTheBoard() {
    assertThat(cli.run("show takuzu --position " + PUZZLE).out())
        .contains(
            """
               a b c d
             1 . 1 . 0
             2 . . 0 .
             3 . 0 . .
             4 1 1 . 0
            """);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 2", "2, 3", "3, 4"})
  void perftCountsAFinishedGameAsOne(int depth, int nodes) {
    // Of the two moves on the last cell, one wins. After the other, one of two wins again.
    String command = "perft takuzu --json --position .110/1001/0011/1100 --depth " + depth;

    assertThat(cli.run(command).object().get("nodes").asInt()).isEqualTo(nodes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          dance                                  | There is no command 'dance'; there are play,
          show                                   | GAME
          games takuzu                           | 'takuzu' is one argument too many
          show nothing                           | There is no game 'nothing'
          show takuzu --colour                   | There is no option '--colour'
          show takuzu --seed                     | --seed
          show takuzu --seed 9223372036854775808 | --seed must be a whole number
          new takuzu --count 2 --seed 9223372036854775807 | to 9223372036854775806
          serve --port 70000                     | --port must be a whole number from 0 to 65535
          show takuzu --seed 1 --seed 2          | --seed may be given only once
          show takuzu -o size                    | KEY=VALUE
          show takuzu -o shape=round             | There is no option 'shape'
          new takuzu --json --count 3 -o size=5  | an even number from 4 to 20, not '5'
          new takuzu --count 0                   | from 1 to 1000000, not '0'
          new takuzu --count 2 -                 | --count is for deals
          show takuzu --json --position 01/2.    | '2' at a2
          show takuzu --position ----/---X       | '-' at a1
          show takuzu --position x -             | not both
          show takuzu --moves red:z9             | Move 1, 'red:z9', cannot be played
          show takuzu missing.txt                | missing.txt: There is no such file.
          show takuzu .                          | It is a folder
          show takuzu -                          | Standard input: It holds no game.
          solve takuzu --time NaN                | --time must be a number of seconds
          solve takuzu --threads 0               | from 1 to 256
          perft takuzu                           | --depth
          perft takuzu --depth -1                | from 0 to 200, not '-1'
          """)
  void badInputIsOneLineAndStatusTwo(String command, String cause) {
    cli.run(command).failedWith(2, cause);
  }

  @Test
  void anErrorStaysOnOneLineWhateverItQuotes() {
    cli.run("show takuzu", "two\nlines").failedWith(2, "two lines");
  }

  @Test
  void aGivenPositionGivesTheSameAnswerOnEveryRun() {
    String command = "show takuzu --json --position " + PUZZLE;
    assertThat(cli.run(command).out()).contains(PUZZLE).isEqualTo(cli.run(command).out());
  }

  @Test
  void oneBadGameInAFileDoesNotStopTheOthers() throws IOException {
    Path file = folder.resolve("my games.txt");
    Files.writeString(file, "\uFEFF" + PUZZLE + "\r\n\r\nrubbish\r\n" + SOLVED);

    CliRunner.Result result = cli.run("show takuzu --json", file.toString());

    assertThat(result.objects())
        .extracting(game -> game.path("position").asText())
        .containsExactly(PUZZLE, "", SOLVED);
    assertThat(result.err()).hasLineCount(1).startsWith(file + ", line 3: ");
    assertThat(result.objects().get(1).get("error").asText()).isEqualTo(result.err().strip());
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void aFileThatIsTooLargeOrNotTextIsRefusedWhole() {
    cli.given(new byte[(32 << 20) + 1]).run("show takuzu -").failedWith(2, "limit of 32 MB");
    cli.given("\n".repeat(1_000_001)).run("show takuzu -").failedWith(2, "1000000 lines");
    cli.given(new byte[] {1, 0, '\n', 2}).run("show takuzu -").failedWith(2, "not a text file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"new takuzu --count 100000", "games", "--help", "show takuzu --json"})
  void aClosedPipeEndsQuietly(String command) {
    assertThat(cli.runInto(failing("Broken pipe"), command))
        .isEqualTo(new CliRunner.Result(0, "", ""));
  }

  @Test
  void aClosedPipeIsKnownInTheSystemsOwnWords() throws IOException {
    assumeFalse(OS.WINDOWS.isCurrentOs(), "Java's pipes are sockets there");
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (OutputStream unread = Channels.newOutputStream(pipe.sink())) {
      assertThat(cli.runInto(unread, "games")).isEqualTo(new CliRunner.Result(0, "", ""));
    }
  }

  @Test
  void aLetterThatWindowsHasLostFromAFilesNameIsExplained() {
    // No system takes a null in a name, as Windows takes no question mark.
    cli.run("show takuzu", "?\0.txt").failedWith(2, "outside its code page");
  }

  @Test
  void aFullDiskIsAFailure() {
    cli.runInto(failing("No space left"), "new takuzu --count 3").failedWith(1, "No space left");
  }

  @Test
  void helpAndVersionGoToStandardOutput() {
    assertThat(cli.run("--help").out()).contains("perft");
    assertThat(cli.run("perft --help").out()).contains("--depth", "--seed");
    assertThat(cli.run("help perft")).isEqualTo(cli.run("perft --help"));
    assertThat(cli.run("help")).isEqualTo(cli.run("--help"));
    assertThat(cli.run("--version").out()).startsWith("Gridhall ");
  }

  private static OutputStream failing(String cause) {
    return new OutputStream() {
      @Override
      public void write(int oneByte) throws IOException {
        throw new IOException(cause);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        throw new IOException(cause);
      }
    };
  }
}
