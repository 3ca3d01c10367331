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
record Trial<S>(Series<S> series) {
  List<Action> actions(boolean mayMove) {
    if (series.table().status().isOver()
        || series.next().isTutorial()
        || !series.session().isSolo()
        || !series.game().controls().allowsTrials()
        || series.turns().secrets().exist()) {
      return List.of();
    }
    return isOn()
        ? List.of(
            action(ActionId.KEEP_TRIAL, "play.keepTrial", mayMove).withKeys("K"),
            action(ActionId.DROP_TRIAL, "play.dropTrial", mayMove).withKeys("D"))
        : List.of(action(ActionId.TRIAL, "play.trial", mayMove).withKeys("S"));
  }

  void begin() {
    series.session().setTrial(OptionalInt.of(series.table().played().size()));
  }

  void keep() {
    series.session().setTrial(OptionalInt.empty());
  }

  Optional<Remark> remark() {
    return isOn() ? Optional.of(Remark.news(Text.of("play.inTrial"))) : Optional.empty();
  }

  /** Returns the cells that are not as they were when it began. */
  Set<Cell> cells() {
    if (!isOn()) {
      return Set.of();
    }
    Table<S> table = series.table();
    Board<?> before =
        series.game().renderer().board(table.stateAfter(series.session().trial().orElseThrow()));
    Board<?> now = series.game().renderer().board(table.state());
    return now.cells().stream()
        .filter(cell -> !now.at(cell).equals(before.at(cell)))
        .collect(Collectors.toSet());
  }

  private boolean isOn() {
    return series.session().trial().isPresent();
  }

  private static Action action(ActionId id, String key, boolean enabled) {
    return Action.of(id, Text.of(key), Action.Group.TOOLS).enabledIf(enabled);
  }
}
