package org.gridhall.app.view;

import java.util.List;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.text.Text;

/** What happens once, and so is in no view. */
public sealed interface Event {
  /** A question. The screen adds a way to cancel, with this label. */
  record Ask(Text title, Text text, List<Action> choices, Text cancel) implements Event {}

  /**
   * Asks for a text of so many characters at most, to be sent back as a {@link Command.Comment}.
   */
  record Prompt(Text title, String text, int longest, int move) implements Event {}

  /** Something did not work; the choices, if any, would. */
  record Failed(Text title, Text text, List<Action> choices) implements Event {}

  /** A command was not carried out. The view already shows why, so only programs need this. */
  record Refused(Reason reason, Text text) implements Event {}

  /**
   * A text file for the player to keep, in UTF-8.
   *
   * @param kind what a file dialog calls its type
   * @param note what the file leaves out; mostly empty
   */
  record File(String name, Text kind, String text, Text note) implements Event {}

  /** A picture for the player to keep as PNG, which the screen paints in the light theme. */
  record Image(String name, BoardDrawing drawing, boolean turned) implements Event {}

  /** Text for the clipboard, and what to say once it is there. */
  record Copy(Text text, Text done) implements Event {}

  /** It follows the view that it belongs to. A win may be celebrated, too. */
  record Sound(Cue cue) implements Event {}

  /** A remote connection is lost or back. While it is lost, commands are dropped. */
  record Online(boolean online) implements Event {}

  /** The game is no longer open, and nothing follows. */
  record Closed(Text reason) implements Event {}

  /** Why a command is refused. */
  enum Reason {
    STALE,
    NOT_YOUR_TURN,
    SPECTATOR,
    ILLEGAL,
    NOT_ALLOWED,
    BAD_OPTIONS
  }

  /** What a sound is for. */
  enum Cue {
    MOVE,
    REPLY,
    MISTAKE,
    WIN,
    END
  }
}
