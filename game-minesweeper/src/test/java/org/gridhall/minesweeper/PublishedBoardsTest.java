package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.minesweeper.Fields.winByHints;
import static org.gridhall.testkit.Scenario.given;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.gridhall.core.Figure;
import org.gridhall.testkit.internal.ReferenceData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PublishedBoardsTest {

  @Test
  void the3bvIsThePublishedOne() throws IOException {
    for (List<String> row : rows("known-3bv.tsv")) {
      assertThat(given(GAME, row.get(2)).status().figures())
          .contains(
              Figure.of("3bv", "3BV", Long.parseLong(row.get(1))).withRate().asFewestClicks());
    }
  }

  @Tag("long")
  @Test
  void hintsWinEveryNoGuessBoardWithCertainty() throws IOException {
    for (List<String> row : rows("sgt-no-guess.tsv")) {
      winByHints(given(GAME, row.get(5)).play(row.get(2)));
    }
  }

  private static List<List<String>> rows(String name) throws IOException {
    List<String> lines = Files.readAllLines(ReferenceData.find("minesweeper/" + name));
    assertThat(lines).hasSizeGreaterThan(1);
    return lines.stream().skip(1).map(line -> List.of(line.split("\t", -1))).toList();
  }
}
