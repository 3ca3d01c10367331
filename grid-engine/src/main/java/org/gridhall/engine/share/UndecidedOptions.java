package org.gridhall.engine.share;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gridhall.core.Choices;
import org.gridhall.core.Deal;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;

/** Finds the options that a position text leaves open: those whose defaults reading it asks for. */
final class UndecidedOptions {
  private UndecidedOptions() {}

  static Map<String, String> of(Start<?> start, String position) {
    Map<String, String> open = new LinkedHashMap<>();
    Option<?>[] watched =
        start.game().options().all().stream()
            .map(option -> watched(option, start.choices(), open))
            .toArray(Option<?>[]::new);
    Deal deal = Deal.of(Options.of(watched), Map.of(), start.seed());
    start.game().notation().orElseThrow().read(position, deal);
    deal.choices(); // Asks for the defaults that reading did not need.
    return open;
  }

  private static <T> Option<T> watched(Option<T> option, Choices chosen, Map<String, String> open) {
    return option.defaultingTo(
        earlier -> {
          open.put(option.key(), option.text(chosen.get(option)));
          return chosen.get(option);
        });
  }
}
