package org.gridhall.app.study;

import java.util.List;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;

/** One of the study board's uses: a study, a problem, or a position that is being set up. */
interface Mode {
  List<Action> actions();

  /** Carries out one of its actions. */
  void act(Command.Do command);

  /**
   * Takes a gesture, or any other command that is no action.
   *
   * @throws BadInputException if it cannot be carried out
   */
  void handle(Command command);

  StudyContent content();

  /** Ends all work, since another mode is shown or none. */
  void stop();
}
