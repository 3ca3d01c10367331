package org.gridhall.testkit.signature;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the changes between two {@link Signature}s that a released plugin might not survive. */
final class BreakingChanges {
  /** No plugin implements these, so they may gain abstract methods. */
  private static final Set<String> NOT_FOR_PLUGINS_TO_IMPLEMENT =
      Set.of(
          "core.Board",
          "core.Move",
          "core.Pen",
          "core.Phrase",
          "core.PlayedMove",
          "core.Shape",
          "core.View");

  /** Games make these but are never handed them, so they may gain constants. */
  private static final Set<String> OPEN_ENUMS =
      Set.of("core.Judgement$Verdict", "core.Motion$Kind", "core.Solution$Outcome");

  private BreakingChanges() {}

  static List<String> between(List<String> recorded, List<String> present) {
    Set<String> oldTypes =
        recorded.stream().map(BreakingChanges::typeOf).collect(Collectors.toSet());
    Stream<String> lost =
        recorded.stream()
            .filter(line -> !present.contains(line))
            .map(line -> "removed or changed: " + line);
    Stream<String> burdens =
        present.stream()
            .filter(line -> !recorded.contains(line) && oldTypes.contains(typeOf(line)))
            .filter(BreakingChanges::burdensPlugins)
            .map(line -> "unknown to released plugins: " + line);
    return Stream.concat(lost, burdens).toList();
  }

  private static boolean burdensPlugins(String line) {
    return (line.contains(" abstract ") && !NOT_FOR_PLUGINS_TO_IMPLEMENT.contains(typeOf(line)))
        || (line.contains(": constant ") && !OPEN_ENUMS.contains(typeOf(line)));
  }

  private static String typeOf(String line) {
    return line.substring(0, line.indexOf(':'));
  }
}
