package org.gridhall.chomp;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;

/** Shows the bite, and guards against taking the poison by a slip of the hand. */
final class ChompControls implements Controls<Bar> {
  @Override
  public Optional<Preview> preview(Bar bar, Move move) {
    List<Cell> bite = bar.bite(move.cell());
    String tiles = bite.size() == 1 ? "1 tile" : bite.size() + " tiles";
    String text =
        move.cell().equals(Bar.CORNER)
            ? "That is the poison: eat it and you lose."
            : move + " bites off " + tiles + ".";
    return Optional.of(Preview.of(bite, text));
  }

  @Override
  public boolean needsSecondClick(Bar bar, Move move) {
    return move.cell().equals(Bar.CORNER) && !bar.isDownToThePoison();
  }
}
