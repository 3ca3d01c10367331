package org.gridhall.app.play;

import java.util.Map;
import java.util.Optional;
import org.gridhall.app.board.Remark;
import org.gridhall.app.study.StudyBoard;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Offer;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.engine.text.Text;

/**
 * Checks one viewer's command against their seat, the turn and the {@link AvailableActions} on
 * offer, and carries it out.
 */
record CommandHandler<S>(CurrentGame<S> current, Viewer<S> viewer) {
  /** A room's game is written and sent whole, so a stranger must not make it grow without end. */
  private static final int MOST_MOVES_IN_A_ROOM = 30_000;

  /**
   * @throws CommandRefusedException if it is not allowed now
   */
  void handle(Command command) {
    if (command instanceof Command.At at) {
      checkInTime(at);
      handle(at.command());
    } else if (viewer.replay().isPresent() && isForTheBoard(command)) {
      viewer.setReplay(null);
    } else if (viewer.study().isPresent() && isForTheBoard(command)) {
      study(viewer.study().get(), command);
    } else if (viewer.lookBack().moves().isPresent() && isGesture(command)) {
      viewer.lookBack().end();
    } else if (isGesture(command)) {
      enter(command);
    } else if (command instanceof Command.Play play) {
      play(play.move());
    } else if (command instanceof Command.Do action) {
      act(action);
    } else {
      changeView(command);
    }
  }

  /** These make no move, so anyone may send them at any time. */
  private void changeView(Command command) {
    if (command instanceof Command.Point point) {
      viewer.point(point.cell());
    } else if (command instanceof Command.PointName name) {
      viewer.pointAtName(name.cell());
    } else if (command instanceof Command.Hold hold) {
      viewer.hold(hold.cell());
    } else if (command instanceof Command.GoTo goTo) {
      if (available().list().stream().anyMatch(action -> action.id() == ActionId.LAST_MOVE)) {
        viewer.lookBackTo(goTo.move());
      }
    } else if (command instanceof Command.Prefer prefer) {
      prefer(prefer.preferences());
    } else if (command instanceof Command.Rename rename) {
      viewer.rename(rename.name());
    } else if (command instanceof Command.Away away) {
      viewer.setAway(away.away());
    } else if (command instanceof Command.Download) {
      Exports<S> exports = new Exports<>(current, viewer);
      require(exports.isSavable(), Event.Reason.NOT_ALLOWED, Text.of("play.notSavable"));
      exports.download();
    }
  }

  private void study(StudyBoard<S> study, Command command) {
    try {
      study.handle(command);
    } catch (BadInputException e) {
      throw new CommandRefusedException(Event.Reason.ILLEGAL, Text.of(e));
    }
  }

  private static boolean isForTheBoard(Command command) {
    return isGesture(command)
        || command instanceof Command.Play
        || command instanceof Command.GoTo
        || command instanceof Command.PlayLine
        || command instanceof Command.Comment;
  }

  private static boolean isGesture(Command command) {
    return command instanceof Command.OnCell
        || (command instanceof Command.Do action && action.id() == ActionId.MOVE);
  }

  private void checkInTime(Command.At at) {
    Command command = at.command();
    // Alone, a quick player need not wait for each answer.
    boolean exact =
        viewer.study().isEmpty()
            && (command instanceof Command.Play
                || (isGesture(command) && !current.session().isSolo()));
    boolean inTime =
        exact
            ? at.epoch() == current.epoch() && at.moves() == current.table().played().size()
            : current.includes(at.epoch())
                || !(isForTheBoard(command) || command instanceof Command.Do);
    if (!inTime) {
      requirePlayer();
      viewer.refresh();
      throw new CommandRefusedException(Event.Reason.STALE, Text.of("play.stale"));
    }
  }

  private void enter(Command gesture) {
    requirePlayer();
    SeatState<S> seat = viewer.seat();
    if (gesture instanceof Command.OnCell on) {
      Board<?> board = current.game().renderer().board(current.table().visibleTo(seat.seat()));
      require(
          board.contains(on.cell()),
          Event.Reason.ILLEGAL,
          Text.of("game.offBoard", on.cell().toString()));
    }
    requireTurn(
        current.session().isSolo() || (current.turns().isDealing() && seat.plays(seat.seat())));
    seat.input().enter(gesture);
  }

  private void play(String text) {
    requireTurn(false);
    viewer.lookBack().end();
    try {
      current.turns().play(current.table().referee().read(current.table().state(), text));
    } catch (BadInputException e) {
      if (viewer.typesMoves()) {
        viewer.seat().input().pending().setReply(Remark.refusal(e));
      }
      throw new CommandRefusedException(Event.Reason.ILLEGAL, Text.of(e));
    }
  }

  private void requireTurn(boolean mayWait) {
    requirePlayer();
    require(
        mayWait || viewer.seat().mayMove(),
        Event.Reason.NOT_YOUR_TURN,
        Text.of(current.table().status().isOver() ? "game.over" : "play.notYourTurn"));
    require(
        !current.isInRoom() || current.table().played().size() < MOST_MOVES_IN_A_ROOM,
        Event.Reason.NOT_ALLOWED,
        Text.of("play.tooManyMoves", MOST_MOVES_IN_A_ROOM));
  }

  private void prefer(Map<String, String> preferences) {
    try {
      viewer.prefer(preferences);
    } catch (BadInputException e) {
      throw new CommandRefusedException(Event.Reason.BAD_OPTIONS, Text.of(e));
    }
  }

  private void act(Command.Do command) {

    Optional<Offer> crossing =
        current
            .offers()
            .standing()
            .filter(
                offer ->
                    current.isBetweenScreens()
                        && AvailableActions.idOf(offer.kind()) == command.id());
    if (crossing.isPresent() && viewer.isPlayer()) {
      // Two offers that cross are an agreement, and one that is repeated changes nothing.
      current.offers().answer(viewer.seats(), true);
    } else if (available().allows(command)) {
      new ActionHandler<>(current, viewer).handle(command);
    } else if (!isDoneAlready(command.id())) {
      requirePlayer();
      throw new CommandRefusedException(Event.Reason.NOT_ALLOWED, whyNot(command.id()));
    }
  }

  private boolean isDoneAlready(ActionId id) {
    return switch (id) {
      case BACK, DISMISS -> true;
      case PAUSE -> available().allows(Command.Do.of(ActionId.RESUME));
      case RESUME -> available().allows(Command.Do.of(ActionId.PAUSE));
      default -> false;
    };
  }

  private Text whyNot(ActionId id) {
    if (id == ActionId.HINT && current.isBetweenScreens()) {
      return Text.of("play.noHintsBetweenPeople");
    }
    return Text.of(
        id == ActionId.ACCEPT || id == ActionId.DECLINE ? "play.offerGone" : "play.notNow");
  }

  private AvailableActions<S> available() {
    return new AvailableActions<>(current, viewer);
  }

  private void requirePlayer() {
    require(viewer.isPlayer(), Event.Reason.SPECTATOR, Text.of("play.spectator"));
  }

  private static void require(boolean condition, Event.Reason reason, Text text) {
    if (!condition) {
      throw new CommandRefusedException(reason, text);
    }
  }
}
