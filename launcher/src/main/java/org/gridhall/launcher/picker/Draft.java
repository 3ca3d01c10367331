package org.gridhall.launcher.picker;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Options;

/** The options being chosen in a form. One that the player has not set follows the others. */
final class Draft {
  private final Options options;
  private final Map<String, String> asked = new LinkedHashMap<>();
  private Map<String, String> lastValid;

  Draft(Options options, Map<String, String> remembered) {
    this.options = options;
    this.lastValid = options.resolve(Map.of()).texts();
    asked.putAll(remembered);
    if (problem().isPresent()) {
      asked.clear(); // The game has changed its options since.
    }
    dropWhatFollows();
  }

  Options options() {
    return options;
  }

  void set(String key, String text) {
    asked.put(key, text);
  }

  void choosePreset(String name) {
    asked.keySet().removeIf(this::belongsToPresets);
    asked.putAll(options.presets().getOrDefault(name, Map.of()));
    dropWhatFollows();
  }

  /** Returns the name of the preset that the present values amount to. */
  Optional<String> preset() {
    Map<String, String> values = values();
    return options.presets().entrySet().stream()
        .filter(preset -> values.entrySet().containsAll(preset.getValue().entrySet()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  boolean belongsToPresets(String key) {
    return options.presets().values().stream().anyMatch(preset -> preset.containsKey(key));
  }

  /** Returns every option's text: as it was typed, or as it follows from the others. */
  Map<String, String> values() {
    if (problem().isEmpty()) {
      lastValid = options.resolve(asked).texts();
    }
    Map<String, String> values = new LinkedHashMap<>(lastValid);
    values.putAll(asked);
    return values;
  }

  Optional<String> problem() {
    try {
      options.resolve(asked);
      return Optional.empty();
    } catch (BadInputException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  /** Forgets each value that would come about by default, so that it adapts to later edits. */
  private void dropWhatFollows() {
    Map<String, String> wanted = values();
    for (String key : List.copyOf(asked.keySet())) {
      String text = asked.remove(key);
      if (problem().isPresent() || !options.resolve(asked).texts().equals(wanted)) {
        asked.put(key, text);
      }
    }
  }
}
