package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.gridhall.app.files.GameSource;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("long")
class SharingWindowTest extends WindowTest {
  @Test
  void aCopiedCodeGivesTheSameDealWhenPasted() {
    deal("samegame", "", 5);
    String deal = position();
    chord(KeyCode.CONTROL, KeyCode.C);
    eventually(() -> assertThat(text("#banner")).contains("clipboard"));
    choose("#back");
    chord(KeyCode.CONTROL, KeyCode.V);
    awaitShown("#board");
    assertThat(position()).isEqualTo(deal);
  }

  @Test
  void aGameFromTheCommandLineIsTheFirstScreenAndTakesTheFirstKey() {
    openWindow(
        wiring -> {
          Game<?> chomp = wiring.getInstance(Catalog.class).get("chomp");
          return FirstScreen.games(
                  List.of(GameSource.deal(chomp).under(Options.parse("width=1 height=1"), 1)))
              .load(wiring);
        });
    type(KeyCode.SPACE, KeyCode.SPACE); // The first shows the cursor.
    assertThat(isOver()).isTrue();
  }

  @Test
  void theDailyBoardIsLaidAndMarksWhereToBegin() {
    openPicker();
    choose("#card-minesweeper");
    choose("#setup-daily");
    awaitShown("#board");
    assertThat(position()).contains("*");
    click(marked(Mark.SUGGESTION).get(0));
    assertThat(position()).contains("0");
  }

  @Test
  void aDailyPuzzleThatWasBegunGoesOnWhereItWasLeft() {
    openPicker();
    choose("#card-samegame");
    choose("#setup-daily");
    awaitShown("#board");
    String cell = table(table -> table.moves().get(0)).cells().get(0).toString();
    click(cell + " " + cell);
    String begun = played();
    close();

    openPicker();
    choose("#card-samegame");
    choose("#setup-daily");

    awaitShown("#board");
    assertThat(played()).isNotEmpty().isEqualTo(begun);
  }

  @Test
  void aPastedGridOpensAndSaysThatItHasSeveralSolutions() {
    openPicker();
    choose("#card-takuzu");
    paste("1;;;\n;;;\n;;0;\n;;;1\n");
    eventually(() -> assertThat(text("#notice")).containsIgnoringCase("solution"));
    assertThat(position()).isEqualTo("1.../..../..0./...1");
    assertThat(text("#subtitle")).isEqualTo("From a given position");
  }

  @Test
  void textThatIsNoGameIsRefusedAndTheGameStays() {
    deal("chomp", "", 1);
    click("c2");
    paste("Dear all, lunch is at noon.");
    awaitShown("That cannot be opened");
    choose("#close");
    assertThat(played()).isEqualTo("c2");
  }

  @Test
  void aFileOfManyGamesOffersAList() throws IOException {
    Path file = folder.resolve("club.pdn");
    Files.writeString(file, "[Event \"One\"]\n1. 11-15 23-19 *\n\n[Event \"Two\"]\n1. 9-14 *\n");
    when(fileDialogs.open()).thenReturn(Optional.of(file));
    openPicker();
    chord(KeyCode.CONTROL, KeyCode.O);
    awaitShown("2 games");
    settle();
    type(KeyCode.DOWN, KeyCode.ENTER);
    awaitShown("#board");
    assertThat(played()).isEqualTo("9-14");
  }

  @Test
  void theListKeepsADateWholeAndAChosenGameNamesItsPlayers() {
    String name = "Maximiliana Wolkenberger";
    String game =
        "[Event \"%1$s\"][Black \"%1$s\"][White \"%1$s\"][Date \"2002.08.28\"]\n1. 11-15 23-19 *\n\n"
            .formatted(name);
    storeSettings(old -> old.withWindow(800, 570, false));
    deal("checkers", "", 1);
    paste(game + game);
    awaitShown("2 games");
    settle();
    List<String> drawn =
        fx(
            () ->
                stage.getScene().getRoot().lookupAll(".table-cell .text").stream()
                    .map(text -> ((javafx.scene.text.Text) text).getText())
                    .toList());
    assertThat(drawn).contains("2002.08.28").doesNotContain(name + " – " + name);

    choose("#files-choose");
    assertThat(text("#study-players")).isEqualTo(name + " – " + name);
  }

  @Test
  void aLongListIsSearchedSortedAndScrolledToItsEnd() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("club.pdn"),
            IntStream.range(100, 600)
                .mapToObj(
                    round ->
                        "[Event \"Round "
                            + round
                            + "\"]\n1. "
                            + (round == 457 ? "9-14" : "11-15")
                            + " *\n\n")
                .collect(Collectors.joining()));
    when(fileDialogs.open()).thenReturn(Optional.of(file));
    openPicker();
    chord(KeyCode.CONTROL, KeyCode.O);
    settle();
    type(KeyCode.END);
    awaitShown("Round 599");
    choose("Event");
    choose("Event");
    eventually(() -> assertThat(shows("Round 599") && !shows("Round 100")).isTrue());
    fill("#filed-search", "round 457");
    assertThat(text("#filed-count")).contains("1 of 500");
    choose("#files-choose");
    assertThat(played()).isEqualTo("9-14");
  }

  @Test
  void aGameSavedAsAFileOpensAgain() {
    Path file = folder.resolve("my game.json");
    when(fileDialogs.save(anyString(), any())).thenReturn(Optional.of(file));
    when(fileDialogs.open()).thenReturn(Optional.of(file));
    deal("othello", "", 1);
    click("d3 c3");
    chord(KeyCode.CONTROL, KeyCode.S);
    eventually(() -> assertThat(text("#banner")).isEqualTo("Saved as my game.json"));
    click("b3");
    chord(KeyCode.CONTROL, KeyCode.O);
    eventually(() -> assertThat(played()).isEqualTo("d3 c3"));
  }

  @ParameterizedTest
  @CsvSource({
    "takuzu, #action-export-svg, <svg",
    "takuzu, #action-export-png, PNG",
    "takuzu, #action-export-html, <html",
    "checkers, Export as PDN…, [Result"
  })
  void aGameIsExported(String id, String item, String signature) throws IOException {
    Path file = folder.resolve("exported");
    when(fileDialogs.save(anyString(), any())).thenReturn(Optional.of(file));
    deal(id, "", 1);
    menu(item);
    eventually(() -> assertThat(file).exists());
    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).contains(signature);
  }
}
