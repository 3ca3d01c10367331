package org.gridhall.chomp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.testkit.internal.ReferenceData;
import org.junit.jupiter.api.Test;

class SieveTest {
  private final Map<Staircase, Boolean> searched = new HashMap<>();

  @Test
  void theSieveAndTheFamiliesAgreeWithPlainSearch() {
    StaircaseIndex ranks = new StaircaseIndex(bar(6, 6));
    Sieve sieve = settled(ranks.outline());
    assertThat(ranks.size()).isEqualTo(924);
    for (int rank = 1; rank < ranks.size(); rank++) {
      Staircase shape = Staircase.of(ranks.rows(rank));
      assertThat(ranks.rank(shape)).isEqualTo(rank);
      assertThat(sieve.isLost(shape)).as("%s", shape).isEqualTo(isLost(shape));
      assertThat(settled(shape).isLost(shape)).as("%s alone", shape).isEqualTo(isLost(shape));
      assertThat(LostFamily.nameOf(shape).isEmpty() || isLost(shape))
          .as("%s in a family", shape)
          .isTrue();
      for (LostFamily family : LostFamily.values()) {
        family.bite(shape).ifPresent(bite -> assertThat(isLost(shape.after(bite))).isTrue());
      }
    }
  }

  @Test
  void aStoppedSieveClaimsNothingFalseAndGoesOnLater() {
    Staircase bar = bar(10, 9);
    List<Staircase> lost = settled(bar).lost().toList();
    Sieve sieve = new Sieve(new StaircaseIndex(bar));
    sieve.settle(bar, ample().cancelledBy(() -> true));
    List<Staircase> early = sieve.lost().toList();
    assertThat(early).hasSizeLessThan(lost.size()).isEqualTo(lost.subList(0, early.size()));
    assertThat(bar.bites()).noneMatch(bite -> sieve.isLost(bar.after(bite)));
    sieve.settle(bar);
    assertThat(sieve.lost().toList()).isEqualTo(lost);
  }

  @Test
  void severalThreadsThatAreOftenStoppedFindWhatOneFinds() {
    Staircase bar = Staircase.of(30, 30, 29, 20, 20);
    Sieve sieve = new Sieve(new StaircaseIndex(bar));
    while (sieve.distanceTo(bar) > 0) {
      int before = sieve.distanceTo(bar);
      sieve.settle(
          bar, ample().withThreads(3).cancelledBy(() -> sieve.distanceTo(bar) < before - 20_000));
    }

    assertThat(sieve.lost().toList()).isEqualTo(settled(bar).lost().toList());
  }

  @Test
  void countingAHugeBarDoesNotOverflow() {
    assertThat(new StaircaseIndex(bar(14, 14)).size()).isEqualTo(40_116_600);
    assertThat(new StaircaseIndex(bar(100, 100)).size()).isGreaterThan(StaircaseIndex.LIMIT);
  }

  @Test
  void theSieveCountsThePublishedLostPositionsOfThreeRows() throws IOException {
    String[] sequence =
        table("oeis.tsv").stream().filter(row -> row[0].equals("A029899")).findAny().orElseThrow();
    String[] terms = sequence[2].split(",", -1);
    for (int width = 1; width < terms.length; width++) {
      assertThat(settled(bar(width, 3)).lost().count()).isEqualTo(Long.parseLong(terms[width]));
    }
  }

  @Test
  void theSieveFindsThePublishedFirstBitesUpToElevenByEleven() throws IOException {
    int side = 11;
    List<String[]> bars = table("winning-first-bites.tsv");
    assertThat(bars).hasSize(104);
    Sieve sieve = settled(bar(side, side));
    for (String[] row : bars) {
      Staircase bar = bar(Integer.parseInt(row[1]), Integer.parseInt(row[0]));
      if (bar.width() <= side) {
        assertThat(bar.bites().stream().filter(bite -> sieve.isLost(bar.after(bite))))
            .map(Cell::toString)
            .containsExactlyInAnyOrder(row[2].split("\\W+", -1));
      }
    }
  }

  private static List<String[]> table(String name) throws IOException {

    return Files.readAllLines(ReferenceData.find("chomp/" + name)).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .toList();
  }

  private boolean isLost(Staircase shape) {
    Boolean lost = searched.get(shape);
    if (lost == null) {
      lost = shape.bites().stream().noneMatch(bite -> isLost(shape.after(bite)));
      searched.put(shape, lost);
    }
    return lost;
  }

  private static Budget ample() {
    return Budget.of(Duration.ofHours(1));
  }

  private static Sieve settled(Staircase outline) {
    Sieve sieve = new Sieve(new StaircaseIndex(outline));
    sieve.settle(outline);
    return sieve;
  }

  private static Staircase bar(int width, int height) {
    return Staircase.of(IntStream.generate(() -> width).limit(height).toArray());
  }
}
