package org.gridhall.app.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.gridhall.app.board.Remark;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** A puzzle's moves on a supposition, which stay tentative until all are kept or dropped. */
record Trial<S>(CurrentGame<S> current) {
  List<Action> actions(boolean mayMove) {
    if (current.table().status().isOver()
        || current.next().isTutorial()
        || !current.session().isSolo()
        || !current.game().controls().allowsTrials()
        || current.turns().secrets().exist()) {
      return List.of();
    }
    return isOn()
        ? List.of(
            action(ActionId.KEEP_TRIAL, "play.keepTrial", mayMove).withKeys("K"),
            action(ActionId.DROP_TRIAL, "play.dropTrial", mayMove).withKeys("D"))
        : List.of(action(ActionId.TRIAL, "play.trial", mayMove).withKeys("S"));
  }

  void begin() {
    current.session().setTrial(OptionalInt.of(current.table().played().size()));
  }

  void keep() {
    current.session().setTrial(OptionalInt.empty());
  }

  Optional<Remark> remark() {
    return isOn() ? Optional.of(Remark.news(Text.of("play.inTrial"))) : Optional.empty();
  }

  /** Returns the cells that are not as they were when it began. */
  Set<Cell> cells() {
    if (!isOn()) {
      return Set.of();
    }
    Table<S> table = current.table();
    Board<?> before =
        current.game().renderer().board(table.stateAfter(current.session().trial().orElseThrow()));
    Board<?> now = current.game().renderer().board(table.state());
    return now.cells().stream()
        .filter(cell -> !now.at(cell).equals(before.at(cell)))
        .collect(Collectors.toSet());
  }

  private boolean isOn() {
    return current.session().trial().isPresent();
  }

  private static Action action(ActionId id, String key, boolean enabled) {
    return Action.of(id, key, Action.Group.TOOLS).enabledIf(enabled);
  }
}
