package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.testkit.internal.ReferenceData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  @Test
  void aTwoIsABlankOrAColourOrInDoubt() {
    assertThat(read("2120\n2202\n2022\n1120")).containsExactly(".1.0/..0./.0../11.0");
    assertThat(read("-2-1\n--1-\n-1--\n22-1")).containsExactly(".1.0/..0./.0../11.0");
    assertThat(read(".2.1\n..0.\n....\n....").get(0)).contains("a colour or a blank");
    assertThat(read("2122\n2222\n2221\n1222").get(0)).contains("a colour or a blank");
    assertThat(read("0201\n0010\n0100\n2201").get(0)).contains("could be 0");
  }

  @Test
  void anUnrulyIdOpensIfItIsWholeAndSquare() {
    assertThat(read("4x4u:BbccCAba")).containsExactly(".1.0/..0./.0../11.0");
    assertThat(read("https://example.org/js/unruly.html#4x4u%3ABbccCAba"))
        .containsExactly(".1.0/..0./.0../11.0");
    assertThat(read("4x4:aAp"))
        .containsExactly("The ID describes too many cells for a grid of 4 by 4.");
    assertThat(read("4x4:aAo")).containsExactly("01../..../..../....");
    assertThat(read("6x4u:y").get(0)).contains("square");
    assertThat(read("8x8dn#1234").get(0)).contains("random seed");
  }

  @Test
  void everyIdInASentenceOpens() {
    assertThat(read("Try 4x4:aAo, and then https://example.org/unruly.html#4x4u:BbccCAba."))
        .containsExactly("01../..../..../....", ".1.0/..0./.0../11.0");
  }

  @Test
  void crossesAndNoughtsAreColoursUnlessTheyStandAmongDigits() {
    assertThat(read(".X.O\n..O.\n.O..\nXX.O")).containsExactly(".1.0/..0./.0../11.0");
    assertThat(read("| |x| |o|\n| | |o| |\n| |o| | |\n|x|x| |o|"))
        .containsExactly(".1.0/..0./.0../11.0");
    assertThat(read("?1?0\n??0?\n?0??\n11?0")).containsExactly(".1.0/..0./.0../11.0");
    assertThat(read("x1.0\n..0.\n.0..\n11.0").get(0)).contains("a colour or a blank");
  }

  @Test
  void twinLinesWinOnlyWhereTheyAreAllowed() {
    String twins = "0101/1010/0101/1010";
    assertThat(Puzzles.RULES.status(Puzzles.read(twins)).isOver()).isFalse();
    assertThat(
            Puzzles.RULES
                .status(new TakuzuNotation().read(twins, Puzzles.request("twins=allowed", 0)))
                .isOver())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "4, hard, allowed, easy",
    "6, medium, allowed, medium",
    "6, hard, allowed, hard",
    "8, easy, allowed, easy",
    "8, medium, forbidden, medium",
    "8, hard, forbidden, hard"
  })
  void aDealHasOneSolutionAndIsRatedAsItWasDealt(
      int size, String logic, String twins, String rated) {
    for (int seed = 0; seed < 5; seed++) {
      Puzzle puzzle =
          Puzzles.RULES.start(
              Puzzles.request("size=%s logic=%s twins=%s".formatted(size, logic, twins), seed));
      assertThat(SolutionCount.of(puzzle)).isEqualTo(SolutionCount.ONE);
      assertThat(new TakuzuNotation().checkedOptions(puzzle)).containsEntry("logic", rated);
      assertThat(Puzzles.hintsToTheEnd(puzzle))
          .noneMatch(hint -> twins.equals("allowed") && hint.text().contains("twin"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"..../..../..../....", "111./..../..../....", "0101/1010/0101/1010"})
  void aPuzzleThatReasoningDoesNotSolveHasNoLevel(String position) {
    assertThat(new TakuzuNotation().checkedOptions(Puzzles.read(position)))
        .containsEntry("logic", "any");
  }

  @Test
  void aPuzzleWithoutExactlyOneSolutionSaysSo() {
    assertThat(note("111./..../..../....")).contains("no solution");
    assertThat(note(Puzzles.blank(6))).contains("several solutions");
    assertThat(note(".1.0/..0./.0../11.0")).isEmpty();
  }

  @Test
  void everyPublishedFileGivesItsIndexedPositions() throws IOException {
    for (String[] row : Puzzles.referenceTable("index.tsv")) {
      if (row[0].endsWith(".tsv")) {
        continue;
      }
      String text = reference(row[0]);
      for (String form : List.of(text, text.replace("\n", "  \n"), "Title\n\n" + text + "\n\n")) {
        String found = read(form).get(Integer.parseInt(row[1]) - 1);
        if (row[7].indexOf('/') % 2 == 0) {
          assertThat(found).as(form).isEqualTo(row[7]);
        } else {
          assertThat(found).as(form).contains("an odd line");
        }
      }
    }
  }

  @Test
  void publishedTablesOpen() throws IOException {
    assertThat(read(reference("unruly-ids.tsv")))
        .isEqualTo(Puzzles.referenceTable("unruly-ids.tsv").stream().map(row -> row[2]).toList());
    assertThat(read(reference("binarypuzzle-com.tsv")))
        .isEqualTo(
            Puzzles.referenceTable("binarypuzzle-com.tsv").stream().map(row -> row[1]).toList());
  }

  private static String note(String position) {
    Deal deal = Puzzles.request("", 0);
    new TakuzuNotation().read(position, deal);
    return deal.note();
  }

  private static String reference(String name) throws IOException {
    Path file = ReferenceData.find("takuzu/" + name);
    return Files.readString(file);
  }

  /** Returns each grid's position, or why it was refused. */
  private static List<String> read(String text) {
    FileFormat format =
        new TakuzuNotation()
            .formats().stream().filter(one -> one.recognises(text)).findFirst().orElseThrow();
    return format.read(text).stream()
        .map(grid -> grid.position().or(grid::refusal).orElseThrow())
        .toList();
  }
}
