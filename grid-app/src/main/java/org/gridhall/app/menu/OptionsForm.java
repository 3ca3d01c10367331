package org.gridhall.app.menu;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.menu.SetupView.Field;
import org.gridhall.app.menu.SetupView.Kind;
import org.gridhall.app.view.Choice;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The part of a setup form for a game's options: its presets, with "Custom" to open what they set,
 * and then the others. An option that the player has not touched follows those that they have.
 *
 * @param state the whole form's, which {@link #change} changes
 */
record OptionsForm(Game<?> game, Map<String, String> state) {
  private static final String PRESET = "preset";
  private static final String CUSTOM = "";
  private static final String OPTION = "option.";
  private static final String TOUCHED = "touched.";
  private static final int MOST_SEGMENTS = 4;
  private static final int MOST_LEVEL_SEGMENTS = 6;

  static boolean owns(String field) {
    return field.equals(PRESET) || field.startsWith(OPTION);
  }

  static String fieldOf(String option) {
    return OPTION + option;
  }

  static Map<String, String> stateOf(Map<String, String> values) {
    Map<String, String> state = new TreeMap<>();
    values.forEach((key, value) -> state.put(fieldOf(key), value));
    return state;
  }

  void change(String field, String value) {
    Map<String, String> before = asked();
    Map<String, String> preset =
        field.equals(PRESET) ? game.options().presets().getOrDefault(value, Map.of()) : Map.of();
    if (!preset.isEmpty()) {
      before.keySet().stream()
          .filter(this::belongsToPresets)
          .map(OptionsForm::fieldOf)
          .forEach(
              old -> {
                state.remove(old);
                state.remove(TOUCHED + old);
              });
      preset.forEach((key, text) -> state.put(fieldOf(key), text));
    } else if (preset().equals(CUSTOM)) {
      // Passing through a preset's values on the way to others must not close the custom fields.
      state.put(PRESET, CUSTOM);
    }
    state.put(field, value);
    state.put(TOUCHED + field, "");
    Map<String, String> after = asked();
    before.keySet().stream()
        .filter(key -> !state.containsKey(TOUCHED + fieldOf(key)) && !preset.containsKey(key))
        .filter(key -> !Objects.equals(usual(key, before), usual(key, after)))
        .forEach(key -> state.remove(fieldOf(key)));
  }

  /**
   * @throws BadInputException if the game refuses these options
   */
  Map<String, String> chosen() {
    return game.options().resolve(asked()).texts();
  }

  /** Returns every option's text: as it was typed, or as it follows from the others. */
  Map<String, String> values() {
    Map<String, String> values = new LinkedHashMap<>(resolved(asked()));
    values.putAll(asked());
    return values;
  }

  /** Takes the numbers of the levels that are solved. */
  List<List<Field>> rows(Set<String> solved) {
    Map<String, String> values = values();
    Map<Boolean, List<Field>> fields =
        game.options().all().stream()
            .collect(
                Collectors.partitioningBy(
                    option -> belongsToPresets(option.key()),
                    Collectors.mapping(
                        option -> field(option, values, solved), Collectors.toList())));
    List<Field> others = fields.getOrDefault(false, List.of());
    if (game.options().presets().isEmpty()) {
      return List.of(others);
    }
    List<Choice> presets =
        Stream.concat(
                game.options().presets().keySet().stream()
                    .map(name -> new Choice(name, Text.label(game, name))),
                Stream.of(new Choice(CUSTOM, Text.of("menu.custom"))))
            .toList();
    return List.of(
        List.of(
            new Field(
                PRESET,
                Kind.SEGMENTS,
                Text.of("menu.board"),
                Text.EMPTY,
                preset(),
                presets,
                Text.EMPTY)),
        preset().equals(CUSTOM) ? fields.getOrDefault(true, List.of()) : List.of(),
        others);
  }

  /**
   * Returns the preset that the values amount to, unless the player has asked to set them one by
   * one.
   */
  private String preset() {
    Set<Map.Entry<String, String>> values = values().entrySet();
    return game.options().presets().entrySet().stream()
        .filter(
            preset ->
                !CUSTOM.equals(state.get(PRESET))
                    && values.containsAll(preset.getValue().entrySet()))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(CUSTOM);
  }

  private boolean belongsToPresets(String key) {
    return game.options().presets().values().stream().anyMatch(preset -> preset.containsKey(key));
  }

  private Map<String, String> asked() {
    Map<String, String> asked = new LinkedHashMap<>();
    game.options().all().stream()
        .map(Option::key)
        .filter(key -> state.containsKey(fieldOf(key)))
        .forEach(key -> asked.put(key, state.getOrDefault(fieldOf(key), "")));
    return asked;
  }

  /**
   * Returns what an option would be if it were not asked for. Only those before it can have a say
   * in that.
   */
  private @Nullable String usual(String key, Map<String, String> asked) {
    Map<String, String> earlier = new LinkedHashMap<>();
    game.options().all().stream()
        .map(Option::key)
        .takeWhile(other -> !other.equals(key))
        .filter(asked::containsKey)
        .forEach(other -> earlier.put(other, asked.getOrDefault(other, "")));
    return resolved(earlier).get(key);
  }

  /**
   * Resolves as many of these options as the game accepts, so that one that is half typed upsets no
   * other.
   */
  private Map<String, String> resolved(Map<String, String> asked) {
    return Faults.get(
        () -> game.options().resolve(asked).texts(),
        refused -> {
          Map<String, String> accepted = new LinkedHashMap<>();
          asked.forEach(
              (key, text) -> {
                accepted.put(key, text);
                Faults.run(
                    () -> game.options().resolve(accepted), stillRefused -> accepted.remove(key));
              });
          return game.options().resolve(accepted).texts();
        });
  }

  private <T> Field field(Option<T> option, Map<String, String> values, Set<String> solved) {
    boolean typed = option.isNumber() && !option.isLevels();
    List<Choice> choices =
        option.isLevels()
            ? new Levels(option).choices(solved)
            : option.values().stream()
                .map(
                    value ->
                        new Choice(option.text(value), Text.label(game, option.display(value))))
                .toList();
    Kind choice =
        choices.size() <= (option.isLevels() ? MOST_LEVEL_SEGMENTS : MOST_SEGMENTS)
            ? Kind.SEGMENTS
            : Kind.DROP_DOWN;
    return new Field(
        fieldOf(option.key()),
        typed ? Kind.NUMBER : choice,
        Text.label(game, option.label()),
        Text.label(game, option.help()),
        values.getOrDefault(option.key(), ""),
        choices,
        typed ? Text.of("menu.range", option.min(), option.max()) : Text.EMPTY);
  }
}
