package org.gridhall.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other programs' files give the same games however they were saved. */
@Tag("long")
class ReferenceFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "checkers, principles-of-strategy.pdn, 16",
    "checkers, setup-example.pdn, 1",
    "othello, fforum-1-19.obf, 19",
    "othello, wthor-2024.tsv, 200",
  })
  void everyEncodingGivesTheSameGames(String game, String name, int count) throws IOException {
    Path original = reference(game, name);
    List<GameSource> expected = read(game, original);
    assertThat(expected).hasSize(count);
    String text = Files.readString(original, StandardCharsets.ISO_8859_1).replace("\r", "");
    Map<String, byte[]> variants =
        Map.of(
            "Windows", text.replace("\n", " \r\n").getBytes(Charset.forName("windows-1252")),
            "marked", ("\uFEFF\r" + text.replace('\n', '\r')).getBytes(StandardCharsets.UTF_8),
            "wide", text.getBytes(StandardCharsets.UTF_16LE),
            "capitals", text.toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_16));

    for (Map.Entry<String, byte[]> variant : variants.entrySet()) {
      Path file = Files.write(folder.resolve(variant.getKey()), variant.getValue());
      List<GameSource> games = read(game, file);
      assertThat(games).as(variant.getKey()).hasSize(count);
      assertThat(ends(games)).as(variant.getKey()).isEqualTo(ends(expected));
    }
  }

  @Test
  void everyPdnFileComesBackTheSame() throws IOException {
    try (Stream<Path> files = Files.list(reference("checkers", ""))) {
      for (Path original : files.filter(file -> file.toString().endsWith(".pdn")).toList()) {
        List<String> whole =
            opened(read("checkers", original)).map(ReferenceFilesTest::whole).toList();
        Path copy = folder.resolve(original.getFileName());
        CliRunner.Result result =
            new CliRunner(folder)
                .run("export checkers", original.toString(), "--to", copy.toString());
        if (whole.isEmpty()) {
          assertThat(result.err().lines())
              .hasSize(4)
              .allMatch(line -> line.contains("international draughts"));
        } else {
          assertThat(result.out()).doesNotContain("Left out");
          assertThat(read("checkers", copy))
              .map(game -> whole(game.open().table()))
              .as(copy.toString())
              .isEqualTo(whole);
        }
      }
    }
  }

  @Test
  void allButOneOfTinsleysGamesReplay() {
    List<GameSource> games = read("checkers", reference("checkers", "tinsley-full.pdn"));
    assertThat(games).hasSize(724);
    assertThat(opened(games)).hasSize(723);
    assertThatThrownBy(games.get(540)::open).hasMessageContaining("32-28");
  }

  @Test
  void wthorsGamesReplayToTheirRecordedScores() {
    List<GameSource> games = read("othello", reference("othello", "wthor/WTH_2025.wtb"));
    assertThat(games).hasSize(2010);
    for (GameSource game : games) {
      Table<?> table = game.open().table();
      int black = table.status().scores().get(0);
      int white = table.status().scores().get(1);
      int awarded = black > white ? 64 - white : black == white ? 32 : black;
      assertThat(table.ending()).as(game.place().words()).isEmpty();
      assertThat(awarded + "-" + (64 - awarded)).as(game.place().words()).isEqualTo(game.result());
    }
  }

  @Test
  void aWthorFileAgreesWithItsPgn() {
    Function<GameSource, String> described =
        game -> played(game) + game.players() + game.date() + game.result();
    List<GameSource> binary = read("othello", reference("othello", "wthor/WTH_1977.wtb"));
    List<GameSource> text = read("othello", reference("othello", "wthor/WTH_1977.pgn"));
    assertThat(binary).hasSize(12).map(described).isEqualTo(text.stream().map(described).toList());
    assertThat(binary)
        .map(game -> game.event() + " - 1977")
        .isEqualTo(text.stream().map(GameSource::event).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"copy.ggf", "copy.pgn"})
  void theServersGamesComeBackWithTheirFigures(String name) {
    Path original = reference("othello", "ggs-games.ggf");
    Path copy = folder.resolve(name);
    new CliRunner(folder).run("export othello", original.toString(), "--to", copy.toString());
    assertThat(opened(read("othello", copy)).map(ReferenceFilesTest::whole))
        .hasSize(12)
        .isEqualTo(opened(read("othello", original)).map(ReferenceFilesTest::whole).toList());
  }

  @Test
  void namedOpeningsOpenUnderTheirNames() {
    List<GameSource> games = read("othello", reference("othello", "named-openings.txt"));
    assertThat(opened(games)).hasSize(76);
    assertThat(games.get(2).event()).isEqualTo("Snake / Peasant");
  }

  @Test
  void solveCountsTheSolutionsOfTheReferencePuzzles() throws IOException {
    List<String[]> rows =
        Files.readAllLines(reference("takuzu", "index.tsv")).stream()
            .skip(1)
            .map(line -> line.split("\t", -1))
            .toList();
    String positions = rows.stream().map(row -> row[7]).collect(Collectors.joining("\n"));

    List<JsonNode> answers =
        new CliRunner(folder).given(positions).run("solve takuzu --json -").objects();

    assertThat(answers).isNotEmpty().hasSameSizeAs(rows);
    for (int i = 0; i < rows.size(); i++) {
      String[] row = rows.get(i);
      boolean odd = row[7].indexOf('/') % 2 == 1;
      assertThat(answers.get(i).path(odd ? "error" : "solutions").asText())
          .as("%s, number %s", row[0], row[1])
          .contains(odd ? "odd" : row[4].substring(0, 1));
    }
  }

  private static Stream<Table<?>> opened(List<GameSource> games) {
    return games.stream()
        .flatMap(
            game -> {
              try {
                return Stream.of(game.open().table());
              } catch (BadInputException refused) {
                return Stream.empty();
              }
            });
  }

  private static String whole(Table<?> table) {
    return table.origin()
        + " "
        + table.record().tags()
        + table.record().comment()
        + table.played()
        + table.status();
  }

  private static List<GameSource> read(String game, Path file) {
    Catalog catalog = Catalog.ofBuiltInGames();
    return GameFiles.readAs(catalog.get(game), file, catalog);
  }

  /** An encoding shows at a file's two ends. The games' own tests replay all that lies between. */
  private static List<String> ends(List<GameSource> games) {
    return List.of(played(games.get(0)), played(games.get(games.size() - 1)));
  }

  private static String played(GameSource game) {
    Table<?> table = game.open().table();
    return table.origin()
        + " "
        + table.played().stream().map(RecordedMove::text).toList()
        + " "
        + table.status();
  }

  private static Path reference(String game, String name) {
    String reference = System.getenv("GRIDHALL_REFERENCE");
    assumeTrue(reference != null, "GRIDHALL_REFERENCE is not set");
    return Path.of(reference, game, name);
  }
}
