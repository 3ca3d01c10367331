package org.gridhall.launcher.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.store.Saves;
import org.gridhall.core.FileFormat;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Start;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose file it is can be tested only here, where all the games are at hand. */
class GameFilesTest {
  private static final String TAKUZU_OR_SAMEGAME = "0110/1001/0011/1100";

  @TempDir Path folder;
  private Catalog catalog;

  @BeforeEach
  void loadGames() {
    catalog = Catalog.load(folder);
  }

  @Test
  void aSaveOpensPausedUnderANewIdWithItsHelps() {
    GameSession<?> saved = dealt("chomp").mark(Help.HINT);

    GameSession<?> opened = parse(saveOf(saved)).get(0).open();

    assertThat(opened.id()).isNotEqualTo(saved.id());
    assertThat(opened.helps()).containsExactly(Help.HINT);
    assertThat(opened.table().clock().isPaused()).isTrue();
  }

  @Test
  void aSaveOfAMissingPluginOrANewerVersionSaysSo() {
    String save = saveOf(dealt("chomp"));

    assertThatThrownBy(() -> parse(save.replace("\"chomp\"", "\"hex\"")))
        .hasMessageContaining("'hex', whose plugin is not installed");
    assertThatThrownBy(() -> parse(save.replace("\"version\" : 1", "\"version\" : 99")))
        .hasMessageContaining("newer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s", "\r\n  %s \r\n", "gridhall play %s", "./gridhall play %s\n"})
  void aCodeMayHaveSpaceOrItsCommandAroundIt(String around) {
    Start<?> start = Start.deal(catalog.get("takuzu"), Map.of(), 1);

    GameSession<?> opened = parse(around.replace("%s", ShareCode.of(start))).get(0).open();

    assertThat(opened.table().state()).isEqualTo(start.state());
    assertThat(opened.helps()).containsExactly(Help.IMPORTED);
  }

  @Test
  void aTextThatSeveralGamesReadIsOfferedForEachUnlessOneIsFavoured() {
    assertThat(parse(TAKUZU_OR_SAMEGAME))
        .extracting(source -> source.label().words())
        .contains("SameGame: 1. Line 1", "Takuzu: 1. Line 1");
    assertThat(GameFiles.parse(TAKUZU_OR_SAMEGAME, catalog, catalog.find("takuzu")))
        .extracting(filed -> filed.game().about().id())
        .containsExactly("takuzu");
  }

  @Test
  void aFavouredGameThatCannotReadATextIsPassedOver() {
    assertThat(GameFiles.parse(".1.0/..0./.0../11.0", catalog, catalog.find("othello")))
        .extracting(filed -> filed.game().about().id())
        .contains("takuzu")
        .doesNotContain("othello");
  }

  @Test
  void aTextThatSeveralGamesRefuseIsExplainedByEach() {
    assertThatThrownBy(() -> parse("f5 d6 c3 a1"))
        .hasMessageContaining("As Othello: Move 4, 'a1', cannot be played")
        .hasMessageContaining("As SameGame: ");
  }

  @Test
  void proseIsRefused() {
    assertThatThrownBy(() -> parse("Dear Ann,\nsee you on Monday!")).hasMessageContaining("PDN");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void namesSurviveEveryEncoding(String encoding) throws IOException {
    String save = saveOf(dealt("chomp")).replace("\"title\" : \"\"", "\"title\" : \"Zoë’s\"");
    Path file = folder.resolve("game");
    Files.writeString(file, save.replace('\n', '\r'), Charset.forName(encoding));

    GameSource filed = GameFiles.read(file, catalog, Optional.empty()).get(0);

    assertThat(filed.open().title()).isEqualTo("Zoë’s");
  }

  @Test
  void aRecordedResultEndsAGameUntilMovesAreAdded() {
    GameSource filed = parse("[Result \"0-1\"]\n1. 11-15 22-18").get(0);
    GameSession<?> ended = filed.open();

    assertThat(ended.table().status().winner()).hasValue(1);
    assertThat(GameFiles.write(ended, GameFiles.formats(filed.game()).get(0)))
        .contains("[Result \"0-1\"]");
    assertThat(filed.thenPlaying("15x22").open().table().status().toMove()).hasValue(1);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, Möller", "UTF-8, 中村", "windows-1252, Peña", "windows-1252, 1–1 Größe"})
  void oneAccentIsEnoughToTellAnEncoding(String encoding, String name) throws IOException {
    Path file = folder.resolve("game.pdn");
    Files.writeString(file, "[Black \"" + name + "\"]\n1. 11-15 *", Charset.forName(encoding));
    assertThat(GameFiles.read(file, catalog, Optional.empty()).get(0).players())
        .containsExactly(name, "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "```\nmoves;black;date;result\nf5d6c3;\"Lee,\nAnn\";2020.03.04;1-0\n```",
        "Club\n\nBlack\tMoves\tDate\tScore\n\nLee, Ann\tf5d6c3\t2020.03.04\t1-0\n\t\t\t\n",
        "black,moves,date,result\n\"Lee, Ann\",\"f5,d6,c3\",2020.03.04,1-0,,"
      })
  void aSpreadsheetsRowIsAGameWithItsNamesDateAndResult(String text) {
    List<GameSource> games = parse(text);
    assertThat(games).hasSize(1);
    assertThat(games.get(0).players()).containsExactly("Lee, Ann", "");
    assertThat(games.get(0).date() + " " + games.get(0).result()).isEqualTo("2020.03.04 1-0");
    assertThat(games.get(0).open().table().played()).hasSize(3);
  }

  @Test
  void aRowThatIsTooLongOrNeverEndsIsRefusedByItsLine() {
    List<GameSource> games = parse("black,moves\n\"A\nB\",f5\n\nC,f5,d6\n\"D,f5\nE,f5");
    assertThatThrownBy(games.get(1)::open).hasMessageContainingAll("line 5", "3 fields");
    assertThatThrownBy(games.get(2)::open).hasMessageContainingAll("line 6", "quotes");
  }

  @Test
  void aTitleIsCutToOneShortLine() {
    GameSource filed = parse("[Event \"a\tb" + "c".repeat(500) + "\"]\n1. 11-15").get(0);

    assertThat(filed.open().title()).startsWith("a b").hasSize(120);
  }

  @Test
  @Tag("long")
  void aFileHoldsOnlySoManyGames() {
    assertThatThrownBy(() -> parse("## 0\n".repeat(100_001))).hasMessageContaining("100000 games");
  }

  @ParameterizedTest
  @Tag("long")
  @CsvSource(
      delimiter = '|',
      value = {
        "othello | Othello transcript | # Lines | f5",
        "othello | Othello positions | # Cells | XXXXOOOO X",
        "takuzu | Unruly game IDs | # IDs | 4x4u:q",
        "checkers | PDN | % Games | 1. 11-15 *"
      })
  void aFormatItselfStopsAtTheLimitOfGames(String game, String name, String head, String line) {
    FileFormat format =
        GameFiles.formats(catalog.find(game).orElseThrow()).stream()
            .filter(own -> own.name().equals(name))
            .findFirst()
            .orElseThrow();
    String full = head + ("\n" + line).repeat(100_000);

    assertThat(format.read(full)).hasSize(100_000);
    assertThatThrownBy(() -> format.read(full + "\n" + line)).hasMessageContaining("100000 games");
  }

  private List<GameSource> parse(String text) {
    return GameFiles.parse(text, catalog, Optional.empty());
  }

  private GameSession<?> dealt(String game) {
    return GameSource.deal(catalog.get(game)).open();
  }

  private static String saveOf(GameSession<?> session) {
    return new String(Saves.of(session, Instant.EPOCH).toBytes(), StandardCharsets.UTF_8);
  }
}
