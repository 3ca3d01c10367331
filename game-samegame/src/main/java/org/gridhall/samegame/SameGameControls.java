package org.gridhall.samegame;

import static org.gridhall.samegame.SameGameTexts.text;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;

/** The first click highlights a group and shows its worth; the second removes it. */
final class SameGameControls implements Controls<Position> {
  @Override
  public Optional<Preview> preview(Position position, Move move) {
    List<Cell> group = position.groupAt(move.cell());
    int worth = position.scoring().worth(group.size());
    return Optional.of(Preview.of(group, text("preview", group.size(), worth)));
  }

  @Override
  public boolean needsSecondClick(Position position, Move move) {
    return true;
  }
}
