package org.gridhall.launcher.stored;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.menu.Lessons;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.table.Variation;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.TestPlugins;
import org.gridhall.net.profile.Owner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A data folder with all that is stored since release 8efc7cf; its README says what was played. */
class AddedFieldsTest {
  private static final Path SAMPLES = Samples.ROOT.resolve("since-8efc7cf");
  private static final List<Text> WARNINGS = new ArrayList<>();

  @TempDir private static Path home;
  private static Catalog catalog;
  private static Profile profile;

  @BeforeAll
  static void openTheFolder() throws IOException {
    Samples.copy(SAMPLES.resolve("home"), home);
    for (String example : List.of("nonogram", "sudoku", "trails")) {
      TestPlugins.example(example, home.resolve("plugins"));
    }
    catalog = Catalog.load(home.resolve("plugins"));
    profile = Profile.forReading(home, WARNINGS::add);
  }

  @AfterAll
  static void noSampleGaveAWarning() {
    assertThat(WARNINGS).isEmpty();
  }

  @Test
  void everySaveIsWrittenAgainAsItWas() {
    List<SavedGame> saves =
        profile.gameIds(SaveState.values()).join().stream()
            .flatMap(game -> profile.list(game, SaveState.values()).join().stream())
            .map(listed -> profile.load(listed).join().orElseThrow())
            .toList();

    assertThat(saves).hasSize(9);
    for (SavedGame stored : saves) {
      SavedGame again =
          Saves.of(
              Saves.restore(stored, catalog.get(stored.game())), Instant.parse(stored.savedAt()));
      assertThat(again.options()).containsAllEntriesOf(stored.options());
      assertThat(again).usingRecursiveComparison().ignoringFields("options").isEqualTo(stored);
    }
  }

  @Test
  void aGameFromAFileKeepsItsTags() {
    assertThat(opened("checkers", SaveState.PLAYING).table().record().tags())
        .isEqualTo(Map.of("Event", "Cup", "Site", "Town hall"));
  }

  @Test
  void eachSeatHasTheTimeThatItHadLeft() {
    Table<?> table = opened("othello", SaveState.PLAYING).table();

    assertThat(table.timeLeft(0)).contains(Duration.ofSeconds(300 + 3 - 7 + 3));
    assertThat(table.timeLeft(1)).contains(Duration.ofSeconds(300 - 7 + 3));
  }

  @Test
  void aPuzzleKeepsItsDayItsTrialItsDragsAndItsPencilMarks() {
    GameSession<?> daily = opened("takuzu", SaveState.PLAYING);

    assertThat(daily.daily()).contains(LocalDate.of(2026, 12, 31));
    assertThat(daily.trial()).hasValue(1);
    assertThat(opened("nonogram", SaveState.PLAYING).dragged()).containsExactly(1, 2);
    assertThat(opened("sudoku4", SaveState.PLAYING).pencilMarks())
        .hasSize(3)
        .containsEntry(Cell.parse("b1"), List.of("1", "3"));
  }

  @Test
  void aResultKeepsItsClicksAndItsPlaces() {
    assertThat(listed("minesweeper", SaveState.FINISHED).clicks())
        .contains(new SavedGame.Clicks("3BV", 3, 4));
    assertThat(opened("minesweeper", SaveState.FINISHED).idleClicks()).isEqualTo(1);
    assertThat(listed("trails", SaveState.FINISHED).outcome())
        .isEqualTo(new SavedGame.Outcome(2, List.of(8, 7, 11, 8), List.of(2, 4, 1, 2), null));
  }

  @Test
  void aStudyOfAGameKeepsItsCommentsMarksAndVariations() {
    GameSession<?> study = opened("checkers", SaveState.STUDIED);

    assertThat(study.purpose()).isEqualTo(Purpose.REVIEW);
    assertThat(GameFiles.write(study, GameFiles.formats(catalog.get("checkers")).get(0)))
        .containsIgnoringWhitespaces(
            """
            [White "Bob"] [Result "1-0"]
            {A friendly game.} 1. 9-14! {A quiet start.} 1... 22-18 $2
            (1... 22-17 2. 11-15 (2. 5-9 {Too slow.})) 2. 5-9!? {Solid, says Zoë.} 2... 24-19 *
            """);
  }

  @Test
  void aStudyOfAPositionKeepsItsLines() {
    GameSession<?> study = opened("chomp", SaveState.STUDIED);
    Variation.Ply other =
        study.table().played().get(1).annotation().variations().get(0).moves().get(0);

    assertThat(study.purpose()).isEqualTo(Purpose.STUDY);
    assertThat(List.of(other.text(), other.annotation().comment()))
        .containsExactly("g3", "Another reply.");
  }

  /** Both are found by a hash of what the file says, so that hash must never change. */
  @Test
  void aFileThatIsOpenedAgainFindsItsStudyAndItsSolvedProblem() {
    GameList file =
        new GameList(
            GameFiles.read(SAMPLES.resolve("club.pdn"), catalog, Optional.empty()), profile);

    assertThat(file.open(0).studyId()).isEqualTo(listed("checkers", SaveState.STUDIED).id());
    assertThat(profile.solved().join()).contains(file.source(1).problemKey());
  }

  @Test
  void aLessonStaysWon() {
    Game<?> takuzu = catalog.get("takuzu");

    assertThat(profile.solved().join()).contains(Lessons.key(takuzu, takuzu.lessons().get(0)));
  }

  @Test
  void theLanguageTheLastClockAndTheBrowsersKeyStay() {
    Settings settings = profile.settings().join();

    assertThat(settings.language()).isEqualTo("fr");
    assertThat(settings.of("othello").seating(2).orElseThrow().clock())
        .isEqualTo(new TimeControl(5, 3));
    assertThat(Owner.of(home).key()).isEqualTo("6c6249232584b903ec2a50fae1550444");
  }

  private static ListedGame listed(String game, SaveState state) {
    return profile.list(game, state).join().get(0);
  }

  private static GameSession<?> opened(String game, SaveState state) {
    return Samples.restore(profile, listed(game, state), catalog.get(game));
  }
}
