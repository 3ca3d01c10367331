package org.gridhall.othello;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.othello.search.Discs;

/**
 * The names by which players know the common openings, as Gunnar Andersson's Zebra lists them. They
 * are found by position, in any symmetry.
 */
final class OpeningNames {
  private static final String PERPENDICULAR = "f5 d6";
  private static final String DIAGONAL = "f5 f6";
  private static final String TIGER = PERPENDICULAR + " c3 d3 c4";
  private static final String STEPHENSON = TIGER + " f4 f6";
  private static final String HORSE_STEM = PERPENDICULAR + " c5 f4";
  private static final String ROSE_STEM = HORSE_STEM + " e3 c6";
  private static final String ROSE = ROSE_STEM + " d3 f6 e6 d7";
  private static final String COW_STEM = DIAGONAL + " e6 f4";
  private static final String COW = COW_STEM + " e3";
  private static final String HEATH = COW_STEM + " g5";

  private static final Map<Discs, String> NAMES =
      Map.ofEntries(
              entry("f5 f4", "Parallel"),
              entry(PERPENDICULAR, "Perpendicular"),
              entry(TIGER, "Tiger"),
              entry(TIGER + " b3", "Aubrey"),
              entry(TIGER + " f4 e3", "Brightwell"),
              entry(TIGER + " f4 e6", "Leader's Tiger"),
              entry(TIGER + " f4 c5 b3 c2", "Rose-Bill"),
              entry(STEPHENSON, "Stephenson"),
              entry(STEPHENSON + " b4", "Kung"),
              entry(STEPHENSON + " g5", "No-Kung"),
              entry(STEPHENSON + " f3", "Comp'Oth"),
              entry(PERPENDICULAR + " c4 d3 c5", "Cat"),
              entry(PERPENDICULAR + " c4 d3 e6", "Italian"),
              entry(PERPENDICULAR + " c4 g5", "No-Cat"),
              entry(PERPENDICULAR + " c4 g5 c6", "Swallow"),
              entry(HORSE_STEM + " d3", "Horse"),
              entry(ROSE_STEM + " e6", "Inoue"),
              entry(ROSE_STEM + " f3", "Shaman"),
              entry(ROSE_STEM + " d3 f3", "Ralle"),
              entry(ROSE, "Rose"),
              entry(ROSE + " g4", "Flat"),
              entry(ROSE + " g4 c4", "Rotating Flat"),
              entry(ROSE + " e7", "Greenberg"),
              entry(DIAGONAL, "Diagonal"),
              entry(COW_STEM + " c3", "Buffalo"),
              entry(COW_STEM + " g3", "Rocket"),
              entry(COW_STEM + " g4", "Raccoon Dog"),
              entry(COW_STEM + " g6", "Snake"),
              entry(HEATH, "Heath"),
              entry(HEATH + " d6", "Heath-Chimney"),
              entry(HEATH + " e7 e3", "Heath-Bat"),
              entry(COW, "Cow"),
              entry(COW + " d6", "Chimney"),
              entry(COW + " c5 g5", "Bat"),
              entry(COW + " c5 c4", "Rose-v-Toth"),
              entry(COW + " c5 c4 e7", "Tanida"))
          .entrySet()
          .stream()
          .collect(
              Collectors.toMap(
                  named -> Discs.afterOpening(named.getKey()).canonical(), Map.Entry::getValue));

  private OpeningNames() {}

  static Optional<String> of(Position position) {
    return Optional.ofNullable(
        position.isStandard() ? NAMES.get(position.grid().discs().canonical()) : null);
  }
}
