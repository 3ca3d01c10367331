package org.gridhall.app.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.app.board.Remark;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.engine.text.Text;

/** An earlier position of the game in play, which one screen shows while the game goes on. */
final class LookBack {
  private final CurrentGame<?> current;
  private OptionalInt shown = OptionalInt.empty();
  private int epoch;

  LookBack(CurrentGame<?> current) {
    this.current = current;
  }

  /** Returns after how many moves the position stood; empty for the present. An undo ends it. */
  OptionalInt moves() {
    return epoch == current.epoch() ? shown : OptionalInt.empty();
  }

  /** Returns after how many moves the position on show stood, which may be the present. */
  int place() {
    return moves().orElse(played());
  }

  void goTo(int moves) {
    epoch = current.epoch();
    shown = moves < played() ? OptionalInt.of(Math.max(0, moves)) : OptionalInt.empty();
  }

  void end() {
    shown = OptionalInt.empty();
  }

  Optional<Remark> remark() {
    return Optional.of(Remark.news(Text.of("play.lookingBack")))
        .filter(said -> moves().isPresent());
  }

  /** A puzzle has no move list to put them under, and its arrow keys may be moves. */
  List<Action> actions() {
    boolean solo = current.session().isSolo();
    boolean back = moves().isPresent();
    Action.Group group = solo ? Action.Group.KEYS : Action.Group.STEPS;
    Action previous =
        Action.of(ActionId.PREVIOUS_MOVE, "play.previousMove", group).enabledIf(place() > 0);
    Action next = Action.of(ActionId.NEXT_MOVE, "play.nextMove", group).enabledIf(back);
    Action last = Action.of(ActionId.LAST_MOVE, "play.lastMove", group).enabledIf(back);
    return List.of(
        Action.of(ActionId.FIRST_MOVE, "play.firstMove", group).enabledIf(place() > 0),
        back && !solo ? previous.withKeys("Shift+Left", "Left") : previous.withKeys("Shift+Left"),
        back && !solo ? next.withKeys("Shift+Right", "Right") : next.withKeys("Shift+Right"),
        back ? last.withKeys("Escape").asPrimary() : last);
  }

  private int played() {
    return current.table().played().size();
  }
}
