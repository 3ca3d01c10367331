package org.gridhall.net.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.gridhall.core.About;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** The answer to {@code GET /api/games}. */
public record GameDescriptions(int protocol, List<Entry> games) {
  /** A game, and what may be chosen for it. */
  public record Entry(
      String id,
      Text name,
      Text pitch,
      List<Text> seats,
      List<Integer> matchTargets,
      List<Preset> presets,
      List<Setting> options,
      List<Setting> preferences) {}

  /** Options that go by a name. */
  public record Preset(Text name, Map<String, String> options) {}

  /** An option or a preference: a number with its range, or else a choice among values. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Setting(
      String key,
      Text label,
      Text help,
      @JsonProperty("default") String usual,
      @Nullable Integer min,
      @Nullable Integer max,
      @Nullable Integer step,
      @Nullable List<Value> values) {}

  /** A value as it is sent, and as it is shown. */
  public record Value(String value, Text label) {}

  public static GameDescriptions of(List<Game<?>> games) {
    return new GameDescriptions(
        Protocol.VERSION, games.stream().map(GameDescriptions::entry).toList());
  }

  private static Entry entry(Game<?> game) {
    About about = game.about();
    List<Preset> presets =
        game.options().presets().entrySet().stream()
            .map(preset -> new Preset(Text.label(game, preset.getKey()), preset.getValue()))
            .toList();
    return new Entry(
        about.id(),
        Text.name(game),
        Text.label(game, about.pitch()),
        Text.sides(game),
        about.matchTargets(),
        presets,
        settings(game, game.options()),
        settings(game, game.renderer().preferences()));
  }

  private static List<Setting> settings(Game<?> game, Options options) {
    Choices defaults = options.resolve(Map.of());
    return options.all().stream().map(option -> setting(game, option, defaults)).toList();
  }

  private static <T> Setting setting(Game<?> game, Option<T> option, Choices defaults) {
    String usual = option.text(defaults.get(option));
    if (option.isNumber()) {
      return new Setting(
          option.key(),
          Text.label(game, option.label()),
          Text.label(game, option.help()),
          usual,
          option.min(),
          option.max(),
          option.step(),
          null);
    }
    List<Value> values =
        option.values().stream()
            .map(value -> new Value(option.text(value), Text.label(game, option.display(value))))
            .toList();
    return new Setting(
        option.key(),
        Text.label(game, option.label()),
        Text.label(game, option.help()),
        usual,
        null,
        null,
        null,
        values);
  }
}
