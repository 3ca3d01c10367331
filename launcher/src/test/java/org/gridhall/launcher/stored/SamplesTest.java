package org.gridhall.launcher.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.session.Help;
import org.gridhall.engine.session.Player;
import org.gridhall.engine.session.Seating;
import org.gridhall.engine.session.Sitting;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.store.Result;
import org.gridhall.engine.store.Settings;
import org.gridhall.engine.store.Store;
import org.gridhall.engine.table.GameClock;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files and codes as players have them. Never change a sample: each must open for ever. */
class SamplesTest {
  private static final Path SAMPLES =
      Path.of("src/test/resources/org/gridhall/launcher/stored/version-1");
  private static final Catalog CATALOG = Catalog.load(Path.of("target", "no-plugins"));
  private static final List<Player> PLAYERS =
      List.of(Player.person("Zoë"), Player.computer(Level.HARD));

  @TempDir private static Path copies;

  /** The store moves what it takes for damaged, so it gets a copy. */
  @BeforeAll
  static void copySamples() throws IOException {
    try (Stream<Path> files = Files.walk(SAMPLES)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, copies.resolve(SAMPLES.relativize(file)));
      }
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "positions.txt", delimiter = '|')
  void aGameContinuesWhereItWas(String id, String position) {
    Sitting<?> sitting = store().resume(CATALOG.get(id), GameClock.stopped()).orElseThrow();

    assertThat(position(sitting.table())).isEqualTo(position);
    assertThat(sitting.table().played()).hasSize(4);
    assertThat(sitting.table().canRedo()).isTrue();
    assertThat(sitting.table().elapsed()).isEqualTo(Duration.ofSeconds(12));
    assertThat(sitting.helps()).containsExactly(Help.UNDO);
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "codes.txt", delimiter = '|')
  void aCodeGivesItsDeal(String code, String options, String opening, String position) {
    Start<?> start = ShareCode.read(code, CATALOG);

    assertThat(position(new Table<>(start))).isEqualTo(position);
    assertThat(start.choices().texts())
        .containsAllEntriesOf(Options.parse(Objects.toString(options, "")));
    assertThat(Objects.toString(start.opening(), "none")).isEqualTo(opening);
  }

  @ParameterizedTest
  @ValueSource(strings = {"samegame", "noahsark", "othello"})
  void theLargestBoardsFitACode(String id) {
    Start<?> start = Start.deal(CATALOG.get(id), Map.of("width", "100", "height", "100"), 1);

    assertThat(ShareCode.read(ShareCode.of(start), CATALOG).state()).isEqualTo(start.state());
  }

  @Test
  void aCodeOfAMissingPluginNamesIt() {
    assertThatThrownBy(() -> ShareCode.read("four-in-a-row-v1abcsr6j", CATALOG))
        .hasMessageContaining("'four-in-a-row', whose plugin is not installed");
  }

  @Test
  void aFinishedGameCountsAndReplays() {
    Game<?> game = CATALOG.get("chomp");
    Result result = store().results("chomp").all().get(0);
    Table<?> table = store().open(result.file(), game, GameClock.stopped()).orElseThrow().table();

    assertThat(result.players()).isEqualTo(PLAYERS);
    assertThat(result.winner()).hasValue(1).isEqualTo(table.status().winner());
    assertThat(store().meet("chomp", table.start().fingerprint(), "another")).isTrue();
  }

  @Test
  void theSettingsOpen() {
    Settings settings = store().settings();

    assertThat(settings.dark()).isTrue();
    assertThat(List.of(settings.windowWidth(), settings.windowHeight())).containsExactly(1200, 800);
    assertThat(settings.of("takuzu").preferences()).isEqualTo(Map.of("digits", "on"));
    assertThat(settings.of("othello").options()).isEqualTo(Map.of("width", "6", "height", "6"));
    assertThat(settings.of("othello").seating(2)).contains(Seating.match(PLAYERS, 64));
  }

  private static Store store() {
    return new Store(copies, Assertions::fail);
  }

  private static <S> String position(Table<S> table) {
    return table.game().notation().orElseThrow().write(table.state());
  }
}
