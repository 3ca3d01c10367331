package org.gridhall.net.socket;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.net.protocol.Patch;
import org.gridhall.net.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/** The {@code full} view: commands and events as they are, one whole view, and then patches. */
final class FullCodec implements MessageCodec {

  private @Nullable GameView sent;
  private @Nullable Snapshot sentSnapshot;
  private int lastMove;
  private boolean skippedAMove;

  @Override
  public Command read(Message message, GameView view) {
    if (!message.type().equals("command")) {
      throw Message.wrong("type");
    }
    return message.value("command", Command.class);
  }

  @Override
  public List<String> write(Update update) {
    List<String> messages = new ArrayList<>();
    Object snapshot = Patch.between(sentSnapshot, update.snapshot());
    if (snapshot != null) {
      sentSnapshot = update.snapshot();
      messages.add(Protocol.write("snapshot", "patch", snapshot));
    }
    if (update.changed() && update.view() != null) {
      GameView view = withPlayableMotions(update.view());
      Object patch = Patch.between(sent, view);
      if (patch != null) {
        messages.add(
            sent == null
                ? Protocol.write("view", "view", view)
                : Protocol.write("patch", "patch", patch));
      }
      sent = view;
    }
    for (Event event : update.events()) {
      messages.add(Protocol.write("event", "event", event));
    }
    return messages;
  }

  /**
   * Motions start from the position before their move, which a slow client may have been spared.
   */
  private GameView withPlayableMotions(GameView view) {
    BoardView board = view.board();
    if (board == null || board.lastMove() == null) {
      return view;
    }
    int number = board.lastMove().number();
    if (number != lastMove) {
      skippedAMove = number != lastMove + 1;
      lastMove = number;
    }
    return skippedAMove ? view.withBoard(board.withoutMotions()) : view;
  }
}
