package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Cell;

/**
 * Fills in what follows from a grid. It looks again only at lines that have changed, and takes easy
 * steps before slower ones. A method that returns false has met a contradiction.
 */
final class Reasoner {
  /** No limit on how many cells a supposition is followed for. */
  static final int ANY_REACH = Grid.MAX_SIZE * Grid.MAX_SIZE;

  private final Grid grid;
  private final LineCompletions completions;
  private long awaitingEasy;
  private long awaitingMedium;
  private int brokenLine;

  /** Reasons on this grid, and changes it. */
  Reasoner(Grid grid) {
    this.grid = grid;
    this.completions = new LineCompletions(grid);
    this.awaitingEasy = grid.allLines();
    this.awaitingMedium = awaitingEasy;
  }

  /** Returns the line in which the latest contradiction showed. */
  int brokenLine() {
    return brokenLine;
  }

  void place(Placement placement) {
    place(placement.cell().row(), placement.cell().column(), placement.colour());
  }

  void place(int line, int place, CellColour colour) {
    grid.place(line, place, colour);
    noteChange(line);
    noteChange(grid.crossing(line, place));
  }

  /** Goes back to a moment when nothing more followed. */
  void rewind(int mark) {
    grid.rewind(mark);
    awaitingEasy = 0;
    awaitingMedium = 0;
  }

  /** Takes easy steps until none is left. */
  boolean settleEasy() {
    while (awaitingEasy != 0) {
      if (!takeEasySteps()) {
        return false;
      }
    }
    return true;
  }

  /** Takes easy and medium steps until none is left. */
  boolean settleMedium() {
    return follow(ANY_REACH);
  }

  /**
   * Takes steps of every level until none is left.
   *
   * @param reach for how many cells a supposition is followed
   * @param suspects what to suppose
   */
  boolean settleHard(List<Placement> suspects, int reach) {
    boolean sound = settleMedium();
    int sinceProgress = 0;
    for (int next = 0; sound && sinceProgress < suspects.size(); next++) {
      Placement suspect = suspects.get(next % suspects.size());
      sinceProgress++;
      if (grid.isEmpty(suspect.cell()) && refutes(suspect, reach)) {
        place(suspect.opposite());
        sound = settleMedium();
        sinceProgress = 0;
      }
    }
    return sound;
  }

  /** Returns both colours for each empty cell. */
  List<Placement> openPlacements() {
    List<Placement> open = new ArrayList<>();
    for (int row = 0; row < grid.size(); row++) {
      for (Cell cell : new Line(grid.size(), row).cells(grid.empties(row))) {
        open.add(new Placement(cell, CellColour.RED));
        open.add(new Placement(cell, CellColour.BLUE));
      }
    }
    return open;
  }

  private boolean refutes(Placement supposed, int reach) {
    int mark = grid.filled();
    place(supposed);
    boolean refuted = !follow(reach);
    rewind(mark);
    return refuted;
  }

  private boolean follow(int reach) {
    int limit = grid.filled() + reach;
    while ((awaitingEasy | awaitingMedium) != 0 && grid.filled() <= limit) {
      if (!(awaitingEasy != 0 ? takeEasySteps() : takeMediumStep())) {
        return false;
      }
    }
    return true;
  }

  private boolean takeEasySteps() {
    long lines = awaitingEasy;
    awaitingEasy = 0;
    for (; lines != 0; lines &= lines - 1) {
      int line = Long.numberOfTrailingZeros(lines);
      int notRed = barred(line, CellColour.RED);
      int notBlue = barred(line, CellColour.BLUE);
      int clash =
          (notRed & grid.mask(line, CellColour.RED))
              | (notBlue & grid.mask(line, CellColour.BLUE))
              | (notRed & notBlue & grid.empties(line));
      if (clash != 0) {
        brokenLine = line;
        return false;
      }
      fill(line, notBlue, CellColour.RED);
      fill(line, notRed, CellColour.BLUE);
    }
    return true;
  }

  /**
   * Returns the places where a colour cannot be: beside a pair, in a gap, or once it is used up.
   */
  private int barred(int line, CellColour colour) {
    int mask = grid.mask(line, colour);
    int lacking = grid.lacking(line, colour);
    int usedUp = lacking > 0 ? 0 : lacking == 0 ? ~mask : -1;
    return besidePairs(mask) | inGaps(mask) | usedUp;
  }

  static int besidePairs(int mask) {
    int pairs = mask & (mask >> 1);
    return (pairs >> 1) | (pairs << 2);
  }

  static int inGaps(int mask) {
    return (mask << 1) & (mask >> 1);
  }

  private boolean takeMediumStep() {
    int line = Long.numberOfTrailingZeros(awaitingMedium);
    // A full line has passed the glance, so only a twin can break it.
    boolean full = grid.empties(line) == 0;
    if (full ? grid.possibleTwins(line) != 0 : !completions.survey(line)) {
      brokenLine = line;
      return false;
    }
    if (!full) {
      fill(line, completions.always(CellColour.RED), CellColour.RED);
      fill(line, completions.always(CellColour.BLUE), CellColour.BLUE);
    }
    awaitingMedium &= ~(1L << line);
    return true;
  }

  private void fill(int line, int places, CellColour colour) {
    for (int rest = places & grid.empties(line); rest != 0; rest &= rest - 1) {
      place(line, Integer.numberOfTrailingZeros(rest), colour);
    }
  }

  private void noteChange(int line) {
    awaitingEasy |= 1L << line;
    awaitingMedium |= 1L << line;
    if (grid.empties(line) == 0) {
      // The lines that could become its twins have each lost a way.
      awaitingMedium |=
          grid.agreeing(
              grid.parallels(line),
              grid.mask(line, CellColour.RED),
              grid.mask(line, CellColour.BLUE));
    }
  }
}
