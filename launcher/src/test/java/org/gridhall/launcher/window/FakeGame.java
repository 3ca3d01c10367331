package org.gridhall.launcher.window;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.app.view.PlayerView;
import org.gridhall.launcher.screen.WindowConnection;

/** A connection that shows whatever a test says, and notes what it is sent. */
final class FakeGame implements GameConnection {
  final List<Command> received = new CopyOnWriteArrayList<>();
  GameScreen screen;

  WindowConnection open(GameView first) throws InterruptedException {
    return WindowConnection.open(
        given -> {
          screen = given;
          given.show(first);
          return this;
        });
  }

  @Override
  public void send(Command command) {
    received.add(command instanceof Command.At at ? at.command() : command);
  }

  @Override
  public void close() {}

  static GameView changed(
      GameView view,
      List<PlayerView> players,
      List<MoveView> moves,
      List<Action> actions,
      BoardView board) {
    return new GameView(
        view.ref(),
        view.name(),
        view.subtitle(),
        view.epoch(),
        board,
        view.cover(),
        players,
        view.clock(),
        view.figures(),
        view.headline(),
        view.won(),
        view.notice(),
        view.standing(),
        view.record(),
        view.ranking(),
        moves,
        view.list(),
        actions,
        view.study(),
        view.room(),
        view.warning(),
        view.facts());
  }
}
