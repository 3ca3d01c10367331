package org.gridhall.launcher.games;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gridhall.engine.catalog.Catalog;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds each built-in game to its recorded deals and moves. See docs/reference/compatibility.md.
 */
class PlaythroughTest {
  private static final Catalog CATALOG = Catalog.ofBuiltInGames();
  private static final Path RECORDS = Path.of("src", "test", "resources", "playthroughs");
  private static final Path REPLAYS = Path.of("target", "playthroughs");

  static List<String> games() {
    return CATALOG.games().stream().map(game -> game.about().id()).toList();
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGamePlaysAsRecorded(String id) throws IOException {
    Path record = RECORDS.resolve(id + ".txt");
    List<String> recorded = Files.readAllLines(record);
    List<String> replayed = Playthrough.replay(CATALOG.get(id), recorded);
    Path replay = Files.write(Files.createDirectories(REPLAYS).resolve(id + ".txt"), replayed);

    for (int line = 0; line < Math.min(recorded.size(), replayed.size()); line++) {
      assertEquals(
          recorded.get(line),
          replayed.get(line),
          "Line %s of %s and %s".formatted(line + 1, record, replay));
    }
    assertEquals(recorded.size(), replayed.size(), "The lengths of " + record + " and " + replay);
  }
}
