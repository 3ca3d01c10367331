package org.gridhall.net.socket;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.Offer;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.Refusal.Code;

/**
 * The {@code moves} view, for scripts and bots: a message for each thing to do, and the whole state
 * after each change.
 */
final class MovesCodec implements MessageCodec {

  /** The {@code file} message. */
  record File(String type, String name, String text) {}

  @Override
  public Command read(Message message, GameView view) {
    return switch (message.type()) {
      case "move" -> numbered(message, new Command.Play(message.text("move")));
      case "press" ->
          gesture(
              message,
              view,
              new Command.PressCell(cell(message), message.value("press", Press.class)));
      case "choose" -> gesture(message, view, new Command.Choose(cell(message), verb(message)));
      case "key" -> gesture(message, view, new Command.Key(cell(message), message.text("key")));
      case "act" -> gesture(message, view, new Command.Do(ActionId.MOVE, verb(message)));
      // These two change only how a board is drawn, and this view has none.
      case "point", "theme" -> new Command.Point(message.has("cell") ? cell(message) : null);
      case "back" -> Command.Do.of(ActionId.BACK);
      case "dismiss" -> Command.Do.of(ActionId.DISMISS);
      case "hint" -> Command.Do.of(ActionId.HINT);
      case "undo" -> Command.Do.of(ActionId.UNDO);
      case "redo" -> Command.Do.of(ActionId.REDO);
      case "pause" -> Command.Do.of(message.flag("paused") ? ActionId.PAUSE : ActionId.RESUME);
      case "resign" -> new Command.At(message.number("epoch"), 0, confirmed(ActionId.RESIGN));
      case "offer" -> offer(message.value("what", Offer.Kind.class), view);
      case "answer" ->
          new Command.Do(
              message.flag("accept") ? ActionId.ACCEPT : ActionId.DECLINE,
              EnumWords.of(message.value("what", Offer.Kind.class)));
      case "claim" -> Command.Do.of(ActionId.CLAIM);
      case "rename" -> new Command.Rename(message.text("name"));

      case "prefer" -> new Command.Prefer(message.texts("preferences"));
      case "save" -> new Command.Download();
      default -> throw Message.wrong("type");
    };
  }

  @Override
  public List<String> write(Update update) {
    List<Object> messages = new ArrayList<>();
    boolean stale = false;
    for (Event event : update.events()) {
      message(event).ifPresent(messages::add);
      stale |= event instanceof Event.Refused refused && refused.reason() == Event.Reason.STALE;
    }
    GameView view = update.view();
    if (view != null && (stale || update.changed())) {
      // A client that was behind is told so first, and then where the game stands.
      messages.add(stale ? messages.size() : 0, RoomStates.of(view));
    }
    return messages.stream().map(Protocol::write).toList();
  }

  private static Optional<Object> message(Event event) {
    if (event instanceof Event.Refused refused) {
      return Optional.of(Refusal.of(Code.valueOf(refused.reason().name()), refused.text(), false));
    }
    if (event instanceof Event.Failed failed) {
      return Optional.of(Refusal.of(Code.FAILED, failed.text(), false));
    }
    if (event instanceof Event.Closed closed) {
      return Optional.of(Refusal.of(Code.NO_ROOM, closed.reason(), true));
    }
    return event instanceof Event.File file
        ? Optional.of(new File("file", file.name(), file.text()))
        : Optional.empty();
  }

  private static Command offer(Offer.Kind kind, GameView view) {
    boolean alone = RoomStates.isAlone(view);
    return switch (kind) {
      case DRAW -> Command.Do.of(ActionId.OFFER_DRAW);
      case TAKEBACK -> Command.Do.of(alone ? ActionId.UNDO : ActionId.TAKE_BACK);
      case REMATCH ->
          alone && view.action(ActionId.AGAIN).isEmpty()
              ? confirmed(ActionId.NEW)
              : Command.Do.of(ActionId.AGAIN);
    };
  }

  /** In a solo game, a fast player need not wait for each answer. */
  private static Command gesture(Message message, GameView view, Command command) {
    return view.players().size() == 1 || view.facts().seat() == null
        ? command
        : numbered(message, command);
  }

  private static Command numbered(Message message, Command command) {
    return new Command.At(message.number("epoch"), message.number("number") - 1, command);
  }

  private static Command confirmed(ActionId action) {
    return new Command.Do(action, Command.Do.CONFIRMED);
  }

  private static Cell cell(Message message) {
    return message.value("cell", Cell.class);
  }

  private static String verb(Message message) {
    if (!message.text("verb").matches("[a-z0-9]*")) {
      throw Message.wrong("verb");
    }
    return message.text("verb");
  }
}
