package org.gridhall.net.socket;

import java.util.List;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.jspecify.annotations.Nullable;

/** The messages of one kind of view, for one connection. */
interface MessageCodec {
  /**
   * What a client has yet to hear.
   *
   * @param view the newest, with its clock as it stands now
   * @param changed whether that is news
   */
  record Update(
      @Nullable GameView view, boolean changed, @Nullable Snapshot snapshot, List<Event> events) {}

  /** Returns the command that a message stands for, given the newest view. */
  Command read(Message message, GameView view);

  /** Returns the messages to send. One call ends before the next begins. */
  List<String> write(Update update);
}
