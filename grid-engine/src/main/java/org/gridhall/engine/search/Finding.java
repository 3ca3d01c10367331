package org.gridhall.engine.search;

import java.util.List;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.jspecify.annotations.Nullable;

/**
 * What a search came to.
 *
 * @param line the best moves found; empty if nothing was learnt
 * @param end how the game stands after the line, where that is known
 * @param worth what the seat to move may expect, on the scale of its {@link Goal}
 * @param proven whether the seat can do no better, and cannot be held to less
 */
record Finding(List<Move> line, @Nullable Status end, double worth, boolean proven) {
  static final Finding NOTHING = estimate(List.of(), Goal.EVEN);

  static Finding estimate(List<Move> line, double worth) {
    return new Finding(line, null, worth, false);
  }

  Finding unproven() {
    return new Finding(line, end, worth, false);
  }

  Finding afterFirstMove() {
    return new Finding(List.copyOf(line.subList(1, line.size())), end, worth, proven);
  }
}
