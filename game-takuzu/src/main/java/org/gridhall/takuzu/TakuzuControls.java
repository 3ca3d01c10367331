package org.gridhall.takuzu;

import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Press;

/** A click goes round red, blue and empty; the other button and the keys go straight there. */
final class TakuzuControls implements Controls<Puzzle> {
  @Override
  public Optional<String> verb(Puzzle puzzle, Cell cell, Press press) {
    Square now = puzzle.at(cell);
    if (press != Press.PRIMARY && press != Press.SECONDARY) {
      return Optional.empty();
    }
    Square next = press == Press.SECONDARY && now == Square.EMPTY ? Square.BLUE : now.clicked();
    return Optional.of(next.verb());
  }

  @Override
  public boolean allowsTrials() {
    return true;
  }

  @Override
  public Map<String, String> keys() {
    String red = Square.RED.verb();
    String blue = Square.BLUE.verb();
    return Map.of("1", red, "r", red, "0", blue, "b", blue, "delete", Square.EMPTY.verb());
  }
}
