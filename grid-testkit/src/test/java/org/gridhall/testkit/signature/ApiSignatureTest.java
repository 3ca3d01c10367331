package org.gridhall.testkit.signature;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.gridhall.core.Game;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

/** Holds grid-core and grid-testkit to their record. See docs/reference/compatibility.md. */
class ApiSignatureTest {
  private static final Path RECORD = Path.of("src", "test", "resources", "api.txt");
  private static final Path PROPOSAL = Path.of("target", "api.txt");

  private final List<String> present =
      Signature.of(
          Stream.of(Game.class, Scenario.class)
              .flatMap(type -> Signature.typesBeside(type).stream())
              .toList());

  @Test
  void theApiIsAsRecorded() throws IOException {
    List<String> recorded = Files.readAllLines(RECORD);
    Files.deleteIfExists(PROPOSAL);
    assertThat(BreakingChanges.between(recorded, present))
        .as("changes that break plugins")
        .isEmpty();

    Files.writeString(PROPOSAL, String.join("\n", present) + "\n");
    assertThat(present.stream().filter(line -> !recorded.contains(line)))
        .as("additions; to promise them for good, copy %s to %s in grid-testkit", PROPOSAL, RECORD)
        .isEmpty();
  }

  @Test
  void theApiShowsNoInternalTypeAndNoLibrary() {
    assertThat(present)
        .isNotEmpty()
        .noneMatch(line -> line.matches(".*\\b(engine|internal|org|com|javafx)\\..*"));
  }
}
