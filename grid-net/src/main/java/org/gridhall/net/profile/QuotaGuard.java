package org.gridhall.net.profile;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.RefusedException;

/** Refuses the commands that would make a full profile grow, and passes all others to the game. */
public final class QuotaGuard implements GameConnection {
  private static final Set<ActionId> READING =
      EnumSet.of(
          ActionId.SAVE,
          ActionId.EXPORT,
          ActionId.COPY_CODE,
          ActionId.COPY_RESULT,
          ActionId.REPLAY,
          ActionId.STOP_REPLAY,
          ActionId.REVIEW,
          ActionId.LEAVE_REVIEW,
          ActionId.JUDGE,
          ActionId.FIRST_MOVE,
          ActionId.PREVIOUS_MOVE,
          ActionId.NEXT_MOVE,
          ActionId.LAST_MOVE,
          ActionId.NEXT_MISTAKE,
          ActionId.PREVIOUS_LINE,
          ActionId.NEXT_LINE,
          ActionId.ENGINE,
          ActionId.FLIP,
          ActionId.DELETE_STUDY);
  private static final Set<ActionId> PLAYING_ON =
      EnumSet.of(
          ActionId.MOVE,
          ActionId.BACK,
          ActionId.DISMISS,
          ActionId.TYPE_MOVES,
          ActionId.PAUSE,
          ActionId.RESUME,
          ActionId.TRY_AGAIN,
          ActionId.RESIGN,
          ActionId.OFFER_DRAW,
          ActionId.TAKE_BACK,
          ActionId.DECLINE,
          ActionId.CLAIM,
          ActionId.CALL_OFF,
          ActionId.FREE_SEAT);

  private final GameConnection game;
  private final BrowserProfile profile;
  private final GameScreen screen;
  private final Predicate<Command> needsNoSpace;

  private QuotaGuard(
      GameConnection game,
      BrowserProfile profile,
      GameScreen screen,
      Predicate<Command> needsNoSpace) {
    this.game = game;
    this.profile = profile;
    this.screen = screen;
    this.needsNoSpace = needsNoSpace;
  }

  /** A full profile's own games can be looked at and saved. */
  public static GameConnection ofOwnGame(
      GameConnection game, BrowserProfile profile, GameScreen screen) {
    return new QuotaGuard(game, profile, screen, QuotaGuard::onlyReads);
  }

  /** Others wait for a room's game, so a full profile may finish it. It may begin no other. */
  public static GameConnection ofRoom(
      GameConnection game, BrowserProfile profile, GameScreen screen) {
    return new QuotaGuard(game, profile, screen, command -> onlyReads(command) || playsOn(command));
  }

  @Override
  public void send(Command command) {
    try {
      if (!needsNoSpace.test(unwrapped(command))) {
        profile.reserveSpace();
      }
      game.send(command);
    } catch (RefusedException full) {
      screen.tell(new Event.Failed(Text.of("net.noSpace"), full.text(), List.of()));
    }
  }

  @Override
  public void close() {
    game.close();
  }

  private static Command unwrapped(Command command) {
    return command instanceof Command.At at ? unwrapped(at.command()) : command;
  }

  private static boolean onlyReads(Command command) {
    return command instanceof Command.Do action
        ? READING.contains(action.id())
        : Stream.of(
                Command.Point.class,
                Command.PointName.class,
                Command.Hold.class,
                Command.Away.class,
                Command.GoTo.class,
                Command.Download.class)
            .anyMatch(type -> type.isInstance(command));
  }

  private static boolean playsOn(Command command) {
    if (command instanceof Command.Do action) {
      return PLAYING_ON.contains(action.id())
          || (action.id() == ActionId.ACCEPT
              && Set.of("draw", "takeback").contains(action.argument()));
    }
    return !(command instanceof Command.Prefer);
  }
}
