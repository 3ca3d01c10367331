package org.gridhall.launcher.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.text.Text;

/** A game as {@code gridhall games} describes it to scripts. */
record GameJson(
    String id,
    String name,
    String pitch,
    int seats,
    Map<String, Map<String, Object>> options,
    Map<String, Map<String, Object>> presets) {
  record NumberOption(String key, String label, int min, int max, int step) {}

  record ListOption(String key, String label, List<String> values) {}

  static GameJson of(Game<?> game) {
    About about = game.about();
    Options options = game.options();
    Map<String, Object> defaults = Json.options(options, options.resolve(Map.of()).texts());
    Map<String, Map<String, Object>> described = new LinkedHashMap<>();
    for (Option<?> option : options.all()) {
      // A Java keyword cannot name a record's component.
      Map<String, Object> defaultValue =
          Map.of("default", Objects.requireNonNull(defaults.get(option.key())));
      described.put(option.key(), Json.merge(describe(game, option), defaultValue));
    }
    Map<String, Map<String, Object>> presets = new LinkedHashMap<>();
    options.presets().forEach((name, texts) -> presets.put(name, Json.options(options, texts)));
    return new GameJson(
        about.id(),
        Text.label(game, about.name()).words(),
        Text.label(game, about.pitch()).words(),
        about.seats().size(),
        described,
        presets);
  }

  private static <T> Record describe(Game<?> game, Option<T> option) {
    return option.isNumber()
        ? new NumberOption(
            option.key(),
            Text.label(game, option.label()).words(),
            option.min(),
            option.max(),
            option.step())
        : new ListOption(
            option.key(),
            Text.label(game, option.label()).words(),
            option.values().stream().map(option::text).toList());
  }
}
