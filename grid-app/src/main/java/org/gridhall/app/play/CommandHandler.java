package org.gridhall.app.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.board.Remark;
import org.gridhall.app.study.StudyBoard;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Notice;
import org.gridhall.app.view.Offer;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.engine.text.Text;

/**
 * Checks one viewer's command against their seat, the turn and the {@link Actions} on offer, and
 * carries it out.
 */
record CommandHandler<S>(Series<S> series, Viewer<S> viewer) {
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
    } else if (command instanceof Command.PressCell press) {
      gestureOn(press.cell()).press(press.cell(), press.press());
    } else if (command instanceof Command.PressEither press) {
      gestureOn(press.cell()).pressEither(press.cell());
    } else if (command instanceof Command.Paint paint) {
      gestureOn(paint.cell()).paint(paint.cell());
    } else if (command instanceof Command.Choose choice) {
      gestureOn(choice.cell())
          .name(choice.cell(), choice.verb(), entry -> entry.choose(choice.cell(), choice.verb()));
    } else if (command instanceof Command.Key key) {
      gestureOn(key.cell()).name(key.cell(), key.key(), entry -> entry.key(key.cell(), key.key()));
    } else if (command instanceof Command.Play play) {
      play(play.move());
    } else if (command instanceof Command.Do action) {
      act(action);
    } else {
      adjust(command);
    }
  }

  /** These change nothing in the game, so anyone may send them at any time. */
  private void adjust(Command command) {
    if (command instanceof Command.Point point) {
      viewer.point(point.cell());
    } else if (command instanceof Command.PointName name) {
      viewer.name(name.cell());
    } else if (command instanceof Command.Hold hold) {
      viewer.hold(hold.cell());
    } else if (command instanceof Command.GoTo goTo) {
      if (new Actions<>(series, viewer)
          .list().stream().anyMatch(action -> action.id() == ActionId.LAST_MOVE)) {
        viewer.lookBackTo(goTo.move());
      }
    } else if (command instanceof Command.Prefer prefer) {
      prefer(prefer.preferences());
    } else if (command instanceof Command.Rename rename) {
      viewer.rename(rename.name());
    } else if (command instanceof Command.Away away) {
      viewer.setAway(away.away());
    } else if (command instanceof Command.Download) {
      require(exports().isSavable(), Event.Reason.NOT_ALLOWED, Text.of("play.notSavable"));
      exports().download();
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
    return command instanceof Command.PressCell
        || command instanceof Command.PressEither
        || command instanceof Command.Paint
        || command instanceof Command.Choose
        || command instanceof Command.Key
        || (command instanceof Command.Do action && action.id() == ActionId.MOVE);
  }

  private void checkInTime(Command.At at) {
    Command command = at.command();
    // Alone, a quick player need not wait for each answer.
    boolean exact =
        viewer.study().isEmpty()
            && (command instanceof Command.Play
                || (isGesture(command) && !series.session().isSolo()));
    boolean inTime =
        exact
            ? at.epoch() == series.epoch() && at.moves() == series.table().played().size()
            : series.includes(at.epoch())
                || !(isForTheBoard(command) || command instanceof Command.Do);
    if (!inTime) {
      requirePlayer();
      viewer.refresh();
      throw new CommandRefusedException(Event.Reason.STALE, Text.of("play.stale"));
    }
  }

  private GestureRouter<S> gestureOn(Cell cell) {
    requirePlayer();
    Board<?> board = series.game().renderer().board(series.table().visibleTo(viewer.seat().seat()));
    require(board.contains(cell), Event.Reason.ILLEGAL, Text.of("game.offBoard", cell.toString()));
    requireGesture();
    return viewer.seat().gestures();
  }

  private void requireGesture() {
    requireTurn(
        series.session().isSolo()
            || (series.turns().isDealing() && viewer.seat().plays(viewer.seat().seat())));
  }

  private void play(String text) {
    requireTurn(false);
    viewer.lookBack().end();
    try {
      series.turns().play(series.table().referee().read(series.table().state(), text));
    } catch (BadInputException e) {
      if (viewer.typesMoves()) {
        viewer
            .seat()
            .input()
            .gestures()
            .setReply(new Remark(Notice.of(Notice.Kind.MISTAKE, Text.of(e)), List.of()));
      }
      throw new CommandRefusedException(Event.Reason.ILLEGAL, Text.of(e));
    }
  }

  private void requireTurn(boolean mayWait) {
    requirePlayer();
    require(
        mayWait || viewer.seat().mayMove(),
        Event.Reason.NOT_YOUR_TURN,
        Text.of(series.table().status().isOver() ? "game.over" : "play.notYourTurn"));
    require(
        !series.isInRoom() || series.table().played().size() < MOST_MOVES_IN_A_ROOM,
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
    if (command.id() == ActionId.MOVE) {
      requireGesture();
      viewer.seat().input().enter(entry -> entry.act(command.argument()));
      return;
    }
    Optional<Offer> crossing =
        series
            .offers()
            .standing()
            .filter(offer -> series.isShared() && Actions.idOf(offer.kind()) == command.id());
    if (crossing.isPresent() && viewer.isPlayer()) {
      // Two offers that cross are an agreement, and one that is repeated changes nothing.
      series.answer(viewer.seats(), true);
    } else if (new Actions<>(series, viewer).allows(command)) {
      new ActionHandler<>(series, viewer).handle(command);
    } else if (!isDoneAlready(command.id())) {
      requirePlayer();
      throw new CommandRefusedException(Event.Reason.NOT_ALLOWED, whyNot(command.id()));
    }
  }

  private boolean isDoneAlready(ActionId id) {
    return switch (id) {
      case BACK, DISMISS -> true;
      case PAUSE -> new Actions<>(series, viewer).allows(Command.Do.of(ActionId.RESUME));
      case RESUME -> new Actions<>(series, viewer).allows(Command.Do.of(ActionId.PAUSE));
      default -> false;
    };
  }

  private Text whyNot(ActionId id) {
    if (id == ActionId.HINT && series.isShared()) {
      return Text.of("play.noHintsBetweenPeople");
    }
    return Text.of(
        id == ActionId.ACCEPT || id == ActionId.DECLINE ? "play.offerGone" : "play.notNow");
  }

  private Exports<S> exports() {
    return new Exports<>(series, viewer);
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
