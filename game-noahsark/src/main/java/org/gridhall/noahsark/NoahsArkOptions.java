package org.gridhall.noahsark;

import static org.gridhall.noahsark.NoahsArkTexts.text;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Choices;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.PathRule;

/** The size, the kinds, the timer and the paths, with defaults that fit one another. */
final class NoahsArkOptions {
  private static final int SECONDS_PER_PAIR = 5;
  private static final int MOST_SECONDS = 86_400;

  /** As on the default board, where 16 kinds share 80 cells. */
  private static final int CELLS_PER_KIND = 5;

  private record Preset(int width, int height, int kinds, int seconds) {}

  private static final List<Preset> PRESETS =
      List.of(new Preset(6, 6, 6, 120), new Preset(10, 8, 16, 200), new Preset(12, 10, 26, 240));

  static final Option<Integer> WIDTH = Option.number("width", "Width", 2, Board.MAX_SIDE, 10);
  static final Option<Integer> HEIGHT = Option.number("height", "Height", 2, Board.MAX_SIDE, 8);
  static final Option<Integer> KINDS =
      Option.number("kinds", "Kinds", 1, Animal.KINDS.size(), 16)
          .defaultingTo(NoahsArkOptions::usualKinds)
          .withHelp("At most one kind for each pair.");
  static final Option<Integer> SECONDS =
      Option.number("seconds", "Seconds", 0, MOST_SECONDS, 200)
          .defaultingTo(NoahsArkOptions::usualSeconds)
          .withHelp("The time to clear the board in; 0 for no timer.");

  static final Option<PathRule> PATH =
      Option.choice("path", "Path", PathRule.ANY)
          .withHelp(
              "Any path turns as often as it needs, inside the board. With two bends, as in Shisen-Sho,"
                  + " it turns at most twice and may run around the outside.");

  private NoahsArkOptions() {}

  static Options all() {
    Options options = Options.of(WIDTH, HEIGHT, KINDS, SECONDS, PATH);
    for (Preset preset : PRESETS) {
      options =
          options.withPreset(
              preset.width() + " × " + preset.height(),
              "width=%s height=%s kinds=%s seconds=%s"
                  .formatted(preset.width(), preset.height(), preset.kinds(), preset.seconds()));
    }
    return options
        .withPreset("Untimed", "width=10 height=8 kinds=16 seconds=0")
        .withCheck(NoahsArkOptions::requireAPairOfEachKind);
  }

  private static int usualKinds(Choices size) {
    int fitting = Math.min(Animal.KINDS.size(), Math.max(2, cells(size) / CELLS_PER_KIND));
    return presetOfSize(size).map(Preset::kinds).orElse(fitting);
  }

  private static int usualSeconds(Choices earlier) {
    return presetOfSize(earlier)
        .filter(preset -> preset.kinds() == earlier.get(KINDS))
        .map(Preset::seconds)
        .orElse(SECONDS_PER_PAIR * (cells(earlier) / 2));
  }

  private static Optional<Preset> presetOfSize(Choices size) {
    return PRESETS.stream()
        .filter(preset -> preset.width() == size.get(WIDTH) && preset.height() == size.get(HEIGHT))
        .findFirst();
  }

  private static void requireAPairOfEachKind(Choices choices) {
    int pairs = cells(choices) / 2;
    if (choices.get(KINDS) > pairs) {
      throw new BadInputException(
          text("tooManyKinds", choices.get(WIDTH), choices.get(HEIGHT), pairs, choices.get(KINDS)),
          "kinds=" + pairs);
    }
  }

  private static int cells(Choices size) {
    return size.get(WIDTH) * size.get(HEIGHT);
  }
}
