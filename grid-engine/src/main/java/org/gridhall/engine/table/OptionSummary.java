package org.gridhall.engine.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.text.Text;

/** A set of options in a few words, such as "Expert · Random". */
public final class OptionSummary {
  private static final String SEPARATOR = " · ";

  private OptionSummary() {}

  /**
   * Names the preset that the choices amount to, if any, and then the other options. A choice that
   * is at its default, and that no preset sets, goes without saying.
   */
  public static Text of(Game<?> game, Choices choices) {
    Options options = game.options();
    Predicate<Option<?>> notable = option -> !goesWithoutSaying(options, option, choices);
    for (Map.Entry<String, Map<String, String>> preset : options.presets().entrySet()) {
      if (choices.texts().entrySet().containsAll(preset.getValue().entrySet())) {
        Text rest =
            list(
                game,
                choices,
                option -> !preset.getValue().containsKey(option.key()) && notable.test(option));
        return Text.joined(SEPARATOR, List.of(Text.label(game, preset.getKey()), rest));
      }
    }
    return list(game, choices, notable);
  }

  /** Names just the options with these keys. */
  public static Text of(Game<?> game, Choices choices, Set<String> keys) {
    return list(game, choices, option -> keys.contains(option.key()));
  }

  private static Text list(Game<?> game, Choices choices, Predicate<Option<?>> named) {
    Map<String, Text> words = new LinkedHashMap<>();
    game.options().all().stream()
        .filter(named)
        .forEach(option -> words.put(option.key(), words(game, option, choices)));
    if (words.containsKey("width") && words.remove("height") != null) {
      words.put(
          "width",
          Text.plain(choices.texts().get("width") + " × " + choices.texts().get("height")));
    }
    return Text.joined(SEPARATOR, List.copyOf(words.values()));
  }

  private static boolean goesWithoutSaying(Options options, Option<?> option, Choices choices) {
    if (option.isNumber()
        || option.isFlag()
        || options.presets().values().stream()
            .anyMatch(preset -> preset.containsKey(option.key()))) {
      return false;
    }
    Map<String, String> others = new LinkedHashMap<>(choices.texts());
    others.remove(option.key());
    Choices usual;
    try {
      usual = options.resolve(others);
    } catch (BadInputException settledOutOfRange) {
      usual = options.resolve(Map.of());
    }
    return usual.get(option).equals(choices.get(option));
  }

  private static <T> Text words(Game<?> game, Option<T> option, Choices choices) {
    T value = choices.get(option);
    Text label = Text.label(game, option.label());
    if (option.isFlag()) {
      return Text.of("game.option." + option.text(value), label);
    }
    return option.isNumber()
        ? Text.of("game.option.number", label, option.text(value))
        : Text.label(game, option.display(value));
  }
}
