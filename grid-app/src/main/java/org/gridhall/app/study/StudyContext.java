package org.gridhall.app.study;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Event;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;

/** The game and the screen that a study board belongs to. */
public interface StudyContext<S> {
  GameSession<S> session();

  Scheduler scheduler();

  BoardCache<S> boards();

  Choices preferences();

  Optional<Cell> pointer();

  Locale language();

  /** Returns the seats that are played from this screen. */
  List<Integer> seats();

  Optional<Profile> profile();

  boolean isFlipped();

  /** Returns whether nobody at another screen has a say in which game is played next. */
  boolean isAlone();

  void tell(Event event);

  /** Goes on with another game, in which this screen holds every person's seat. */
  void switchTo(GameSession<S> other);

  /** Goes back to the game; if that is only looked at, closes it for this reason. */
  void endStudy(Text reason);

  default Game<S> game() {
    return session().table().game();
  }

  default boolean isInRoom() {
    return session().room().isPresent();
  }

  default boolean isRoomInPlay() {
    return isInRoom() && !session().table().status().isOver();
  }
}
