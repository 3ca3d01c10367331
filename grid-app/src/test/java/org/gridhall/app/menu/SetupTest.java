package org.gridhall.app.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.session.Player;
import org.gridhall.core.Options;
import org.gridhall.engine.fixture.Fill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest extends AppFixture {
  @ParameterizedTest
  @CsvSource({"noahsark,4", "minesweeper,3", "minesweeper,30", "samegame,2"})
  void untouchedOptionsFollowTheSizeFromEveryPreset(String game, String size) {
    Options options = catalog.get(game).options();
    Map<String, String> wanted = options.resolve(Map.of("width", size, "height", size)).texts();
    for (String preset : options.presets().keySet()) {
      SetupView form =
          change(
              menus.setup(game),
              "preset",
              preset,
              "preset",
              "",
              "option.width",
              "",
              "option.width",
              size,
              "option.height",
              "",
              "option.height",
              size);
      assertThat(form.problem().words()).as(preset).isEmpty();
      Map<String, String> chosen = menus.chosen(game, form.state()).options();
      assertThat(chosen).as(preset).isEqualTo(wanted);
    }
  }

  @Test
  void aTypedValueStaysAndARefusedOneIsExplained() {
    SetupView form =
        change(
            menus.setup("minesweeper"),
            "preset",
            "",
            "option.mines",
            "20",
            "option.width",
            "2",
            "option.height",
            "2");
    assertThat(value(form, "option.mines")).isEqualTo("20");
    assertThat(form.problem().isEmpty()).isFalse();
    assertThatThrownBy(() -> games.start("minesweeper", form.state()))
        .hasMessage(form.problem().words());
  }

  @Test
  void aPresetHidesWhatItSetsUntilCustomIsChosen() {
    SetupView form = menus.setup("minesweeper");
    assertThat(keys(form)).containsExactly("preset", "option.deal", "more");
    SetupView custom = change(form, "preset", "Expert", "preset", "");
    assertThat(value(custom, "option.mines")).isEqualTo("99");
    assertThat(value(change(custom, "preset", "Beginner"), "preset")).isEqualTo("Beginner");
  }

  @Test
  void theLastChoicesAreRemembered() {
    SetupView form =
        change(
            menus.setup("othello"),
            "preset",
            "",
            "option.width",
            "7",
            "seat.0",
            "hard",
            "seat.1",
            "person",
            "name.1",
            "Bob",
            "more",
            "on",
            "clock",
            "other",
            "minutes",
            "7",
            "increment",
            "2",
            "match",
            "other",
            "total",
            "12");
    games.start("othello", form.state());
    assertThat(menus.setup("othello").rows()).isEqualTo(form.rows());
  }

  @Test
  void choicesThatTheGameRefusesToDealAreNotRemembered() {
    SetupView before = menus.setup("othello");
    Map<String, String> refused = Map.of("option.width", "6", "option.opening", "balanced");

    assertThatThrownBy(() -> games.start("othello", refused)).hasMessageContaining("8 × 8");
    assertThatThrownBy(() -> games.study("othello", refused)).hasMessageContaining("8 × 8");

    assertThat(menus.setup("othello").rows()).isEqualTo(before.rows());
  }

  @Test
  void aMatchsTotalMustBeANumber() {
    assertThat(change(menus.setup("othello"), "match", "other", "total", "x").problem().words())
        .contains("from 1 to 9999");
  }

  @Test
  void aFriendTakesTheComputersSeat() {
    Setup setup =
        menus.chosen("othello", Map.of("seat.0", "easy", "seat.1", "person", "name.1", "Bob"));
    assertThat(setup.hostSeat()).isEqualTo(1);
    assertThat(setup.forFriends().players())
        .containsExactly(Player.person("Black"), Player.person("Bob"));
    assertThat(menus.chosen("othello", Map.of()).hostName()).isEmpty();
  }

  @Test
  void thePickerOffersToContinueAndNamesAMissingPlugin() {
    start(new Fill(), Map.of()).press("a1").leave();
    assertThat(menus.picker().cards())
        .filteredOn(PickerView.Card::unfinished)
        .extracting(PickerView.Card::id)
        .containsExactly("fill");
    catalog.remove(Path.of("test.jar"));
    assertThat(menus.picker().notes()).singleElement().asString().contains("'fill'");
  }

  private SetupView change(SetupView form, String... keysAndValues) {
    SetupView changed = form;
    for (int i = 0; i < keysAndValues.length; i += 2) {
      changed = menus.change(form.game(), changed.state(), keysAndValues[i], keysAndValues[i + 1]);
    }
    return changed;
  }

  private static List<String> keys(SetupView form) {
    return form.rows().stream().flatMap(List::stream).map(SetupView.Field::key).toList();
  }

  private static String value(SetupView form, String key) {
    return form.rows().stream()
        .flatMap(List::stream)
        .filter(field -> field.key().equals(key))
        .findAny()
        .orElseThrow()
        .value();
  }
}
