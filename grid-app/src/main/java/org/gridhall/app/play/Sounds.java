package org.gridhall.app.play;

import java.util.Optional;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.Notice;
import org.jspecify.annotations.Nullable;

/**
 * Decides from one screen's views what it should hear, so that a sound can tell nothing that the
 * view does not.
 */
final class Sounds {
  private @Nullable GameView last;

  Optional<Event.Cue> after(GameView view) {
    GameView before = last;
    last = view;
    if (before == null
        || !before.ref().equals(view.ref())
        || before.study() != null
        || view.study() != null
        || view.board() == null) {
      return Optional.empty();
    }
    if (view.facts().over() && !before.facts().over()) {
      return Optional.of(view.won() ? Event.Cue.WIN : Event.Cue.END);
    }
    if (view.notice().kind() == Notice.Kind.MISTAKE
        && before.notice().kind() != Notice.Kind.MISTAKE) {
      return Optional.of(Event.Cue.MISTAKE);
    }
    if (view.list().current() < view.moves().size()
        && view.moves().size() > before.moves().size()) {
      return Optional.of(Event.Cue.REPLY); // An earlier position is on show.
    }
    return Optional.ofNullable(view.board().lastMove())
        .filter(move -> view.moves().size() > before.moves().size())
        .map(move -> move.own() ? Event.Cue.MOVE : Event.Cue.REPLY);
  }
}
