package org.gridhall.engine.conformance;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridhall.core.Option;
import org.gridhall.core.Options;

/** Where the random games begin: the defaults, presets and extremes, and what a test adds. */
public final class Coverage {
  private static final int DEFAULT_GAMES = 12;
  private static final int CHOSEN_GAMES = 3;

  private final List<StartSettings> added = new ArrayList<>();
  private final List<Map<String, String>> leftOut = new ArrayList<>();

  /** Also deals with these settings, which the game must accept. */
  public void addOptions(String settings) {
    added.add(new StartSettings(Options.parse(settings), null, true, CHOSEN_GAMES));
  }

  /** Also plays from a position text. */
  public void addPosition(String position, String settings) {
    added.add(new StartSettings(Options.parse(settings), position, true, CHOSEN_GAMES));
  }

  /** Leaves out each extreme that has all of these settings. */
  public void leaveOut(String settings) {
    if (settings.isBlank()) {
      throw new IllegalArgumentException("Name the extreme to leave out, such as size=20");
    }
    leftOut.add(Options.parse(settings));
  }

  /** Returns the ways to begin, the defaults first. */
  List<StartSettings> allSettings(Options options) {
    List<StartSettings> allSettings = new ArrayList<>();
    allSettings.add(new StartSettings(Map.of(), null, true, DEFAULT_GAMES));
    options
        .presets()
        .values()
        .forEach(set -> allSettings.add(new StartSettings(set, null, true, CHOSEN_GAMES)));
    allSettings.addAll(added);
    for (Map<String, String> extreme : extremes(options)) {
      if (leftOut.stream().noneMatch(slow -> extreme.entrySet().containsAll(slow.entrySet()))) {
        allSettings.add(new StartSettings(extreme, null, false, 1));
      }
    }
    return allSettings;
  }

  /** Returns each option's extremes alone, then numbers at their least and greatest together. */
  static Set<Map<String, String>> extremes(Options options) {
    Set<Map<String, String>> extremes = new LinkedHashSet<>();
    for (Option<?> option : options.all()) {
      extremeTexts(option).forEach(text -> extremes.add(Map.of(option.key(), text)));
    }
    List<Option<?>> numbers = options.all().stream().filter(Option::isNumber).toList();
    for (Option<?> number : numbers) {
      // Numbers of one range, such as a width and a height, are likely to belong together.
      extremes.addAll(
          together(
              numbers.stream().filter(other -> other.range().equals(number.range())).toList()));
    }
    extremes.addAll(together(numbers));
    extremes.remove(Map.of());
    return extremes;
  }

  private static List<Map<String, String>> together(List<Option<?>> numbers) {
    Map<String, String> least = new LinkedHashMap<>();
    Map<String, String> greatest = new LinkedHashMap<>();
    for (Option<?> number : numbers) {
      least.put(number.key(), extremeTexts(number).get(0));
      greatest.put(number.key(), extremeTexts(number).get(1));
    }
    return List.of(least, greatest);
  }

  private static <T> List<String> extremeTexts(Option<T> option) {
    if (!option.isNumber()) {
      return option.values().stream().map(option::text).toList();
    }
    long lastStep = option.max() - ((long) option.max() - option.min()) % option.step();
    return List.of(String.valueOf(option.min()), String.valueOf(lastStep));
  }
}
