package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files of the kinds that people have give their right results, however they were saved. */
class InputFilesTest {
  private static final Path INPUTS = Path.of("src/test/resources/org/gridhall/launcher/inputs");

  private final Path folder;
  private final CliRunner cli;

  InputFilesTest(@TempDir Path folder) {
    this.folder = folder;
    this.cli = new CliRunner(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "checkers | pdn-plays-past-repetition.pdn | position | W:WK27:BK1,K11",
        "checkers | pdn-result-rewritten.pdn | tags/Result | 1-0",
        "checkers | pdn-export-drops.pdn | tags/Site | Town hall",
        "othello | othello-export-drops.pgn | tags/Date | 2020.03.04",
        "othello | othello-setup-ignored.pgn | scores | [5,3]",
        "othello | othello-pgn-marks.pgn | scores | [6,4]",
        "othello | othello-ggf.ggf | scores | [6,6]",
        "othello | othello-wthor.wtb | scores | [48,16]",
        "othello | othello-named-lines.txt | scores | [4,4] [4,6]",
        "othello | othello-position-forms.txt | scores | [10,7]",
        "othello | othello-argument.txt | scores | [4,6]",
        "takuzu | unruly-default-id.txt | position | .1...0/10.0../....0./...0../0...1./....1.",
        "takuzu | unruly-default-id.txt | options/twins | allowed",
        "takuzu | takuzu-x-blank.txt | position | ..0./..00/..../1...",
        "minesweeper | tatham-id.txt | position | ..*.../..*.../.*..../...*../*...../*.....",
        "minesweeper | tatham-id.txt | figures/3bv | 7",
        "minesweeper | mines-end-marker.txt | figures/3bv | 3",
      })
  void aFileGivesItsResult(String game, String name, String field, String expected)
      throws IOException {
    for (Path file : saved(name)) {
      assertThat(field(cli.run("show --json " + game, file.toString()), field))
          .as(file.toString())
          .isEqualTo(expected);
    }
    if (!name.endsWith(".wtb")) {
      String text = Files.readString(INPUTS.resolve(name));
      assertThat(field(cli.run("show --json " + game, "--position=" + text), field))
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "takuzu | takuzu-clue-list.txt | Unruly game IDs, Takuzu grids",
        "takuzu | unknown-format-message.sav | none of the formats that Takuzu reads",
        "samegame | samegame-title-as-row.txt | could be a row or a title",
        "minesweeper | mines-numbers-only.txt | give their number",
      })
  void aFileInDoubtGetsOneMessage(String game, String name, String cause) throws IOException {
    for (Path file : saved(name)) {
      CliRunner.Result result = cli.run("show " + game, file.toString());
      assertThat(result.out()).as(file.toString()).isEmpty();
      assertThat(result.err()).hasLineCount(1).contains(cause);
    }
  }

  @Test
  void anOptionThatConflictsWithAPositionDoesNotBlameItsFormat(@TempDir Path other)
      throws IOException {
    Path file = Files.writeString(other.resolve("board.txt"), "aba/c.c");

    assertThat(cli.run("show noahsark -o width=8", file.toString()).err().strip())
        .endsWith("conflicts with the option width=8.");
  }

  @Test
  void aBoardOfNumbersGivesACertainHint() throws IOException {
    for (Path file : saved("mines-numbers-only.txt")) {
      JsonNode hint = cli.run("hint minesweeper --json -o mines=2", file.toString()).object();
      assertThat(hint.get("certain").asBoolean()).isTrue();
      assertThat(hint.get("move").asText()).isIn("c1", "d2", "d3", "d4");
    }
  }

  @Test
  void anIdsPuzzleIsSolvedUnderItsOwnRules() {
    JsonNode solved =
        cli.run("autoplay takuzu --json", input("unruly-default-id.txt")).objects().get(0);
    assertThat(solved.get("position").asText())
        .isEqualTo("110100/101010/010101/101001/010110/001011");
  }

  @Test
  void aMinesIdIsToBeBegunOnItsFirstClick() {
    GameSource board =
        GameFiles.read(Path.of(input("tatham-id.txt")), Catalog.ofBuiltInGames(), Optional.empty())
            .get(0);
    assertThat(board.open().table().dueFirstMove()).contains(Move.parse("e1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "othello | c4c5d6c3b3b4 | 6",
        "checkers | 1. 11-15 1... 23-19 2. 8-11 | 3",
        "othello | 1. f5 {first} f6 2. f7 * | 3",
        "checkers | 1. 11–15 {first} 22–18 1-0 | 2"
      })
  void movesInAnArgumentAreWrittenAsInAFile(String game, String moves, int count) {
    assertThat(cli.run("show --json " + game, "--moves", moves).object().get("played"))
        .hasSize(count);
  }

  @ParameterizedTest
  @CsvSource({
    "checkers, pdn-export-drops.pdn",
    "checkers, pdn-result-rewritten.pdn",
    "checkers, pdn-plays-past-repetition.pdn",
    "othello, othello-export-drops.pgn",
    "othello, othello-setup-ignored.pgn"
  })
  void allOfAGameComesBackByWayOfASave(String game, String name) throws IOException {
    String save = folder.resolve("game.json").toString();
    cli.run("export " + game, input(name), "--to", save);
    Path copy = folder.resolve(name);
    assertThat(
            cli.run("export --json " + game, save, "--to", copy.toString()).object().get("leftOut"))
        .isEmpty();
    assertThat(words(copy)).isEqualTo(words(INPUTS.resolve(name)));
  }

  @Test
  void aRecordedResultGoesOnceTheGameGoesOn() {
    JsonNode tags =
        cli.run("show othello --json --moves c5", input("othello-export-drops.pgn"))
            .object()
            .get("tags");
    assertThat(tags.fieldNames()).toIterable().containsExactly("Event", "Black", "White", "Date");
  }

  @Test
  void anExportSaysWhatItLeftOut() {
    assertThat(
            cli.run(
                    "export othello",
                    input("othello-export-drops.pgn"),
                    "--to",
                    folder.resolve("a.txt").toString())
                .out())
        .contains("tags (Event, Black, White, Date); the result");
  }

  @Test
  void aGameOfTagsAloneDoesNotRunIntoTheNext() {
    String games =
        """
        [Event "Forfeit"]
        [Black "Ann"]
        [Result "1-0"]

        [Event "Played"]
        [Black "Bob"]
        [Result "0-1"]

        1. 11-15 0-1
        """;
    CliRunner.Result result = cli.given(games).run("show checkers --json -");
    assertThat(field(result, "tags/Event")).isEqualTo("Forfeit Played");
    assertThat(field(result, "tags/Result")).isEqualTo("1-0 0-1");
  }

  @Test
  void aTextThatLooksLikeMovesHereAndThereGetsOneMessage() {
    cli.given("[FEN \"W:WK2:B6,K32\"]\n1. 2x9 *\n\n1. c3-d4 f6-e5 *\n\n1. 9-14 22-17 *\n")
        .run("show othello -")
        .failedWith(2, "Othello reads:");
  }

  @ParameterizedTest
  @CsvSource({
    "takuzu -o twins=allowed, '', twins",
    "samegame -o scoring=research -o width=30, '', scoring",
    "noahsark, '', seconds",
    "othello, f5, width",
    "othello, d3 c3 b3 d2 e1 d6 d7 e3 f4, width",
    "checkers, 11-15, none",
    "chomp, c2, width",
    "chomp, a1, width",
    "minesweeper, e5, mines"
  })
  void whatShowPrintsReadsBack(String command, String moves, String option) {
    String game = command.split(" ", 2)[0];
    String shown = cli.run("show --seed 1 " + command, "--moves", moves).out();
    CliRunner.Result json = cli.run("show --json --seed 1 " + command, "--moves", moves);
    String diagram = shown.substring(shown.indexOf("\n\n")).split("\n\n", 3)[1];
    for (String text : List.of(shown, shown.replace("\n", "\r\n"), json.out())) {
      assertThat(cli.given(text).run("show " + game + " -").out()).contains(diagram);
      JsonNode back = cli.given(text).run("show --json " + game + " -").object();
      for (String field : List.of("/toMove", "/winner", "/options/" + option)) {
        assertThat(back.at(field)).isEqualTo(json.object().at(field));
      }
    }
  }

  @Test
  void aSheetReadsBack() {
    String sheet = folder.resolve("sheet.html").toString();
    cli.run("export takuzu --seed 1 --count 2 --to", sheet);
    assertThat(field(cli.run("show takuzu --json", sheet), "position"))
        .isEqualTo(field(cli.run("new takuzu --json --seed 1 --count 2"), "position"));
  }

  @Test
  void aCommandAboutAPositionLooksPastARecordedResult() {
    cli.given("1. 11-15 22-18 0-1");

    assertThat(cli.run("show checkers - --json").object().get("moves")).hasToString("[\"15x22\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "othello | f5 d6 oops | Move 3, 'oops'",
        "othello | d3 c3 b3 b2 f5 a3 a1 c1 e3 a1 | Move 10, 'a1'",
        "checkers | 11-15 23-19 8-11 1-5 | Move 2 of White, '1-5'"
      })
  void aBadMoveIsNumberedAsItsGameCounts(String game, String moves, String cause) {
    cli.run("show " + game + " --moves", moves).failedWith(2, cause);
  }

  @Test
  void givenMovesDoNotGoOnPastADrawAsAFilesDo() {
    String moves = "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32 3-7";
    cli.run("show checkers --position B:WK32:BK1,K3 --moves", moves)
        .failedWith(2, "The game is over");
  }

  @ParameterizedTest
  @CsvSource({
    "minesweeper, *../..., deal, random",
    "samegame, ab/ba, deal, random",
    "takuzu, ..../..../..../...., logic, any",
    "takuzu, .1.0/..0./.0../11.0, logic, easy"
  })
  void aTypedBoardHasOnlyTheTitleThatWasChecked(
      String game, String position, String option, String value) {
    assertThat(field(cli.run("show --json " + game, "--position", position), "options/" + option))
        .isEqualTo(value);
  }

  /** Returns a file as it is, and as Windows and spreadsheets would save it. */
  private List<Path> saved(String name) throws IOException {
    List<Path> files = new ArrayList<>(List.of(INPUTS.resolve(name)));
    if (name.endsWith(".wtb")) {
      files.add(Files.copy(INPUTS.resolve(name), folder.resolve("WTH_2020.WTB")));
      return files;
    }
    String text = Files.readString(INPUTS.resolve(name));
    String windows = text.replace("\n", "\r\n");
    List<byte[]> forms =
        new ArrayList<>(
            List.of(
                ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_16LE),
                ("\r\n" + text.replace("\n", " \r\n") + "\r\n")
                    .getBytes(StandardCharsets.ISO_8859_1)));
    if (name.endsWith(".txt")) {
      forms.add(text.replaceAll("(?m)^.+$", "\"$0\";;\r").getBytes(StandardCharsets.ISO_8859_1));
      forms.add(text.replaceAll("(?m)^.+$", "$0\t\r").getBytes(StandardCharsets.ISO_8859_1));
    }
    for (byte[] form : forms) {
      files.add(Files.write(folder.resolve(files.size() + name), form));
    }
    return files;
  }

  private static String field(CliRunner.Result result, String path) {
    assertThat(result.err()).isEmpty();
    return result.objects().stream()
        .map(object -> object.at("/" + path))
        .map(value -> value.isTextual() ? value.asText() : value.toString())
        .collect(Collectors.joining(" "));
  }

  /** Move numbers and the closing result may be written otherwise. */
  private static String words(Path file) throws IOException {
    return Files.readString(file)
        .replaceAll("\\d+\\.+ |(\\*|1-0|0-1)\\s*\\z", "")
        .replaceAll("\\s+", " ")
        .strip();
  }

  private static String input(String name) {
    return INPUTS.resolve(name).toString();
  }
}
