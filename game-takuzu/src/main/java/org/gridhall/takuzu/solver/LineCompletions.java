package org.gridhall.takuzu.solver;

/**
 * Surveys all the ways to complete one line, without listing them: after a survey it knows which
 * places are red in some way, and which are blue.
 */
final class LineCompletions {
  private final Grid grid;
  private final int size;
  private final int wholeLine;

  // Sets of red counts: bit k of beforeRed[i] says that the first i places can hold k reds in such
  // a way that a red run may start at place i.
  private final int[] beforeRed;
  private final int[] beforeBlue;

  private int canBeRed;
  private int canBeBlue;

  LineCompletions(Grid grid) {
    this.grid = grid;
    this.size = grid.size();
    this.wholeLine = (1 << size) - 1;
    this.beforeRed = new int[size + 2];
    this.beforeBlue = new int[size + 2];
  }

  /** Surveys a line under all three rules, and returns whether it can be completed. */
  boolean survey(int line) {
    return survey(line, grid.possibleTwins(line));
  }

  /** Surveys the ways that copy none of a set of finished lines. */
  boolean survey(int line, long twins) {
    canBeRed = 0;
    canBeBlue = 0;
    addWaysAvoiding(twins, grid.mask(line, CellColour.RED), grid.mask(line, CellColour.BLUE));
    return (canBeRed | canBeBlue) != 0;
  }

  /** Returns the places that have a colour in every way of the latest survey. */
  int always(CellColour colour) {
    return colour == CellColour.RED ? canBeRed & ~canBeBlue : canBeBlue & ~canBeRed;
  }

  /** Splits on empty places until no twin is left to avoid. */
  private void addWaysAvoiding(long twins, int red, int blue) {
    if (twins == 0) {
      countForward(wholeLine & ~blue, wholeLine & ~red);
      collectBackward(wholeLine & ~blue, wholeLine & ~red);
      return;
    }
    int next = Integer.lowestOneBit(wholeLine & ~(red | blue));
    boolean nothingNew = ((canBeRed | blue) & (canBeBlue | red)) == wholeLine;
    if (next != 0 && !nothingNew) {
      addWaysAvoiding(grid.agreeing(twins, next, 0), red | next, blue);
      addWaysAvoiding(grid.agreeing(twins, 0, next), red, blue | next);
    }
  }

  /** A line is runs of one or two cells in alternating colours; this lays them from the start. */
  private void countForward(int mayBeRed, int mayBeBlue) {
    beforeRed[0] = 1;
    beforeBlue[0] = 1;
    int openRed = 0;
    int openBlue = 0;
    for (int place = 0; place < size; place++) {
      int red = allIf(mayBeRed, place);
      int blue = allIf(mayBeBlue, place);
      beforeBlue[place + 1] = ((beforeRed[place] | openRed) << 1) & red;
      beforeRed[place + 1] = (beforeBlue[place] | openBlue) & blue;
      openRed = (beforeRed[place] << 1) & red;
      openBlue = beforeBlue[place] & blue;
    }
  }

  /** Lays runs from the end, and notes each whose red count meets one from the start. */
  private void collectBackward(int mayBeRed, int mayBeBlue) {
    // The red counts before a place from which the rest, begun with such a run, ends in balance.
    int fromRed = 1 << (size / 2);
    int fromBlue = fromRed;
    int fromOneRed = 0;
    int fromOneBlue = 0;
    for (int place = size - 1; place >= 0; place--) {
      int red = allIf(mayBeRed, place);
      int blue = allIf(mayBeBlue, place);
      int fromTwoRed = (fromOneRed >> 1) & red;
      int fromTwoBlue = fromOneBlue & blue;
      fromOneRed = (fromBlue >> 1) & red;
      fromOneBlue = fromRed & blue;
      fromRed = fromOneRed | fromTwoRed;
      fromBlue = fromOneBlue | fromTwoBlue;
      canBeRed |= longestRun(beforeRed[place], fromOneRed, fromTwoRed) << place;
      canBeBlue |= longestRun(beforeBlue[place], fromOneBlue, fromTwoBlue) << place;
    }
  }

  private static int longestRun(int before, int fromOne, int fromTwo) {
    return Integer.signum(before & fromOne) | (Integer.signum(before & fromTwo) * 0b11);
  }

  /** Returns all ones if a place is in a mask, else none; a branch here would be mispredicted. */
  private static int allIf(int mask, int place) {
    return -((mask >> place) & 1);
  }
}
