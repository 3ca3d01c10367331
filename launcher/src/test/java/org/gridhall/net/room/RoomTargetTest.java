package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gridhall.app.view.Command;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.junit.jupiter.api.Test;

class RoomTargetTest {
  @Test
  void theFuzzersSeedsHaveEveryCommandAndReachTheStudyBoard() {
    Start<?> start = Start.deal(Catalog.ofBuiltInGames().get("othello"), Map.of(), 1);
    List<String> seeds = RoomTarget.commands(start);

    String answers =
        seeds.stream()
            .flatMap(seed -> RoomTarget.hear(start, seed).stream())
            .collect(Collectors.joining());

    assertThat(Command.class.getPermittedSubclasses())
        .allSatisfy(
            kind ->
                assertThat(String.join("", seeds).replace("-", ""))
                    .containsIgnoringCase("\"type\":\"" + kind.getSimpleName() + "\""));
    assertThat(answers).contains("Why?").doesNotContain("malformed");
  }
}
