package org.gridhall.app.view;

import java.util.List;
import java.util.Optional;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A game as one screen may know it.
 *
 * @param ref where a profile keeps it; this changes when the next game begins
 * @param epoch grows whenever moves are taken back or a new game begins
 * @param board null while it is covered
 * @param cover why the board is covered
 * @param players one for each seat; a screen shows no row for the player of a solo game
 * @param headline whose turn it is or who has won; may be empty, like every text here
 * @param won whether one of this screen's players has won
 * @param standing where the result stands among the player's best
 * @param record whether it is the very best
 * @param ranking the best results of a puzzle with these options
 * @param moves those played; none while they are a problem's solution
 * @param list the moves as a screen lays them out, or a study's tree
 * @param study null unless the study board is on show
 * @param room null unless the game is in a room on the network
 * @param warning says that something could not be saved yet
 */
public record GameView(
    GameRef ref,
    Text name,
    Text subtitle,
    int epoch,
    @Nullable BoardView board,
    Text cover,
    List<PlayerView> players,
    ClockView clock,
    List<Row> figures,
    Text headline,
    boolean won,
    Notice notice,
    Text standing,
    boolean record,
    List<Place> ranking,
    List<MoveView> moves,
    MoveListView list,
    List<Action> actions,
    @Nullable StudyView study,
    @Nullable RoomView room,
    Text warning,
    Facts facts) {

  /** One of the best results, which may be the present game's. */
  public record Place(Text value, Text date, boolean present) {}

  /** Returns the first action with an id, if it is enabled. */
  public Optional<Action> action(ActionId id) {
    return actions.stream().filter(action -> action.id() == id && action.enabled()).findFirst();
  }

  /** Returns a command that is refused if the game has moved on from this view. */
  public Command at(Command command) {
    return new Command.At(epoch, moves.size(), command);
  }

  public GameView withClock(ClockView other) {
    return new GameView(
        ref, name, subtitle, epoch, board, cover, players, other, figures, headline, won, notice,
        standing, record, ranking, moves, list, actions, study, room, warning, facts);
  }

  public GameView withBoard(BoardView other) {
    return new GameView(
        ref, name, subtitle, epoch, other, cover, players, clock, figures, headline, won, notice,
        standing, record, ranking, moves, list, actions, study, room, warning, facts);
  }
}
