package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Move;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.launcher.widgets.Appearance;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class SavingWindowTest extends WindowTest {

  @ParameterizedTest
  @ValueSource(
      strings = {"takuzu", "chomp", "samegame", "othello", "noahsark", "checkers", "minesweeper"})
  void aGameClosedInMidPlayContinuesExactlyWhereItWas(String id) {
    deal(id, "", 7);
    for (int move = 1; move <= 3; move++) {
      playLastLegalMove();
      wind(2);
    }
    choose("#action-undo");
    String position = position();
    Duration elapsed = table(table -> table.clock().elapsed());
    List<RecordedMove> record = table(table -> List.copyOf(table.record().mainLine()));

    close();
    sleepFor(Duration.ofHours(3));
    openPicker();
    choose("#continue-" + id);
    awaitShown("#board");
    assertThat(position()).isEqualTo(position);
    Duration resumed = table(table -> table.clock().elapsed());
    assertThat(resumed).isEqualTo(elapsed).isPositive();
    choose("#action-redo");
    assertThat(played())
        .isEqualTo(record.stream().map(RecordedMove::text).collect(Collectors.joining(" ")));
  }

  @Test
  void aNewGameOverOneOnDiskCanBeTakenBack() {
    deal("chomp", "", 1);
    click("c2");
    close();
    deal("chomp", "width=5 height=3", 1);
    choose("#action-previous-game");
    assertThat(played()).isEqualTo("c2");
  }

  @Test
  void aRecordIsCelebratedAndADealSeenBeforeIsRankedApart() {
    openPicker();
    choose("#card-takuzu");
    choose("4 × 4");
    choose("#setup-start");
    GameView start = view();
    solveInNineSeconds();
    eventually(() -> assertThat(text("#standing")).isEqualTo("A new record!"));
    choose("#action-restart");
    awaitShown("0:09.00");
    solveInNineSeconds();
    eventually(() -> assertThat(text("#standing")).contains("with help", "seen before"));

    menu("#statistics");
    assertThat(statistics()).startsWith("2", "100%");
    assertThat(shows("Top ten") && shows("Top ten with help") && shows("#trend")).isTrue();

    Node review = find("#stats-open").orElseThrow();
    fx(((Button) review)::fire);
    eventually(() -> assertThat(text("#study-place")).startsWith("Move "));
    type(KeyCode.HOME);
    assertThat(spokenTiles(view())).isEqualTo(spokenTiles(start));
    menu("#action-try-from-here");
    assertThat(shows("#action-hint")).isTrue();
  }

  @Test
  void theThemeTheWindowsSizeAndTheLastOptionsAreRemembered() {
    openPicker();
    choose("#settings");
    choose("Dark theme");
    choose("#card-takuzu");
    choose("8 × 8");
    choose("#setup-start");
    awaitShown("#board");
    fx(() -> stage.setWidth(1050));
    close();

    openPicker();
    assertThat(injector.getInstance(Appearance.class).darkProperty().get()).isTrue();
    assertThat(stage.getWidth()).isEqualTo(1050);
    choose("#card-takuzu");
    assertThat(((ToggleButton) find("8 × 8").orElseThrow()).isSelected()).isTrue();
  }

  @Test
  void aDamagedSaveIsSetAsideAndAMissingPluginsIsLeft() throws IOException {
    Path damaged = Files.createDirectories(folder.resolve("playing/chomp")).resolve("a.json");
    Path orphan = Files.createDirectories(folder.resolve("playing/gone")).resolve("b.json");
    Files.writeString(damaged, "{\"format\":");
    Files.writeString(orphan, "{}");
    openPicker();
    assertThat(text(".orphan")).contains("'gone'", "not installed");
    choose("#continue-chomp");
    eventually(() -> assertThat(text("#banner")).contains("damaged"));
    assertThat(folder.resolve("damaged")).isNotEmptyDirectory();
    assertThat(orphan).hasContent("{}");
  }

  @Test
  void whatTheDiskRefusesIsShownAsPendingUntilItIsWritten() throws IOException {
    Path obstacle = Files.createFile(folder.resolve("finished"));
    deal("chomp", "width=3 height=2", 1);
    click("b1 a2 a1");
    eventually(() -> assertThat(text("#warning")).startsWith("Not saved yet"));
    Files.delete(obstacle);
    eventually(() -> assertThat(shows("#warning")).isFalse());
    assertThat(folder.resolve("finished/chomp")).isNotEmptyDirectory();
  }

  @Test
  void aGameThatTheDiskRefusesCanStillBeContinued() throws IOException {
    Files.createFile(folder.resolve("playing"));
    deal("chomp", "", 1);
    click("c2");
    choose("#back");
    choose("#continue-chomp");
    click("b2");
    assertThat(played()).isEqualTo("c2 b2");
  }

  private static <S> String lastLegalMove(Table<S> table) {
    return table.referee().write(table.state(), table.moves().get(table.moves().size() - 1));
  }

  private void solveInNineSeconds() {
    List<Move> solution = table(TakuzuWindowTest::solve);
    wind(9);
    solution.forEach(
        move ->
            click(
                point(move.cell().toString()),
                move.verb().equals("red") ? MouseButton.PRIMARY : MouseButton.SECONDARY));
  }

  private static List<String> spokenTiles(GameView view) {
    BoardDrawing drawing = view.board().drawing();
    return drawing.tiles().stream().map(tile -> drawing.sprites().get(tile).spokenName()).toList();
  }

  private void playLastLegalMove() {
    int before = view().moves().size();
    send(new Command.Play(table(SavingWindowTest::lastLegalMove)));
    eventually(() -> assertThat(played().split(" ", -1)).hasSize(before + 1).doesNotContain(""));
  }
}
