package org.gridhall.chomp;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.Preview;

/** Shows the bite, and guards against taking the poison by a slip of the hand. */
final class ChompControls implements Controls<Bar> {
  @Override
  public Optional<Preview> preview(Bar bar, Move move) {
    List<Cell> bite = bar.bite(move.cell());
    Phrase text =
        move.cell().equals(Bar.CORNER)
            ? Messages.get("preview.poison")
            : Messages.get("preview", move, bite.size());
    return Optional.of(Preview.of(bite, text));
  }

  @Override
  public boolean needsSecondClick(Bar bar, Move move) {
    return move.cell().equals(Bar.CORNER) && !bar.isDownToThePoison();
  }
}
