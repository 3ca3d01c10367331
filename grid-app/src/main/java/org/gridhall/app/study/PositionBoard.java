package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.board.GestureInput;
import org.gridhall.app.board.Gestures;
import org.gridhall.app.board.MistakeDelay;
import org.gridhall.app.board.MoveButtons;
import org.gridhall.app.board.Remark;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Notice;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.entry.Effect;
import org.gridhall.engine.entry.MoveEntry;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.ValuePainter;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A position that is not the game's own, on which moves of any side are entered. */
final class PositionBoard<S> {
  /** The "12." or "12..." before a move that was copied from a book. */
  private static final Pattern BETWEEN_MOVES = Pattern.compile("(?:\\s|(?<!\\S)\\d++[.…]++)++");

  private final StudyHost<S> host;
  private final Game<S> game;
  private final GestureInput<S> input;
  private final MistakeDelay mistakes;
  private final MoveButtons buttons = new MoveButtons();
  private S state;
  private S visible;
  private int seat;
  private BoardView.@Nullable LastMove last;
  private boolean drawn;

  PositionBoard(StudyHost<S> host) {
    this.host = host;
    this.game = host.game();
    this.state = host.session().table().start().state();
    this.visible = game.rules().visibleTo(state, 0);
    this.input = new GestureInput<>(game, visible);
    this.mistakes = new MistakeDelay(host.scheduler());
  }

  S state() {
    return state;
  }

  /** Returns what the side to move sees. */
  S visible() {
    return visible;
  }

  Status status() {
    return game.rules().status(visible);
  }

  boolean hasMoves() {
    return !status().isOver() && !status().isStuck();
  }

  /**
   * Shows another position.
   *
   * @param step the move that has led to it from the last one, if one has
   * @param own whether that move was entered on the board
   */
  void show(S next, Optional<RecordedMove> step, boolean own) {
    seat = game.rules().status(next).toMove().orElse(seat);
    S before = visible;
    // Motions start from the drawing that the screen has.
    boolean moves = drawn && before.equals(game.rules().visibleTo(state, seat));
    state = next;
    visible = game.rules().visibleTo(next, seat);
    RecordedMove played = step.orElse(null);
    if (played == null) {
      last = null;
    } else if (drawn || last == null || !played.move().equals(Move.PASS)) {
      last =
          new BoardView.LastMove(
              host.boards().nextMoveNumber(),
              own,
              played.move().cells(),
              BoardTexts.played(game, played.seat(), played.text()),
              moves ? BoardCache.motions(game, before, played.move(), visible) : List.of());
    }
    drawn = false;
    input.begin(visible);
    mistakes.update(game.rules().mistakes(visible), true);
  }

  /**
   * Takes a gesture or typed moves, and hands on each move that comes of it. Whoever takes one
   * shows the next position.
   *
   * @throws BadInputException if a move is refused, which the {@link #remark} then says
   */
  void enter(Command command, Consumer<Move> play) {
    explaining(
        () -> {
          if (command instanceof Command.Play typed) {
            BETWEEN_MOVES
                .splitAsStream(typed.move())
                .filter(text -> !text.isEmpty())
                .forEach(text -> play.accept(read(text)));
          } else {
            input.follow(host.preferences());
            input.enter(entry -> effectOf(command, entry)).ifPresent(play);
          }
        });
  }

  void dropReply() {
    input.setReply(null);
  }

  /** Has the {@link #remark} say why some work is refused, if it is. */
  void explaining(Runnable work) {
    try {
      work.run();
    } catch (BadInputException e) {
      input.setReply(new Remark(Notice.of(Notice.Kind.MISTAKE, Text.of(e)), List.of()));
      throw e;
    }
  }

  /** Returns the actions for moves without cells, and for one that is begun. */
  List<Action> actions(boolean mayMove) {
    List<Action> actions = new ArrayList<>();
    // The arrow keys step through the moves.
    buttons
        .of(game, mayMove ? input.entry().actions() : List.of())
        .forEach(move -> actions.add(move.withKeys()));
    if (input.isBegun()) {
      actions.add(
          Action.of(ActionId.BACK, Text.of("play.back"), Action.Group.KEYS).withKeys("Backspace"));
      actions.add(
          Action.of(ActionId.DISMISS, Text.of("play.dismiss"), Action.Group.KEYS)
              .withKeys("Escape"));
    }
    return actions;
  }

  /** Returns the answer to the last gesture, or else the rules that the position breaks. */
  Optional<Remark> remark() {
    return input.remark().or(mistakes::remark);
  }

  Picture<S> picture(int nearSide) {
    Picture<S> upright = host.boards().show(game, visible, host.preferences());
    return upright.turned(upright.style().isTurnedFor(nearSide) != host.isFlipped());
  }

  BoardView view(
      int nearSide, boolean mayMove, Map<Mark, List<Cell>> more, List<ValuePainter.Label> labels) {
    BoardCache<S> cache = host.boards();
    Picture<S> picture = picture(nearSide);
    Gestures gestures = mayMove ? cache.gestures(game) : Gestures.idle(game.controls());
    Map<Mark, List<Cell>> marks =
        input.marks(
            picture.style(),
            gestures,
            host.pointer().filter(cell -> mayMove).flatMap(input.entry()::preview));
    if (!labels.isEmpty()) {
      marks.remove(Mark.LEGAL);
    }
    marks.putAll(more);
    remark().ifPresent(said -> marks.put(Mark.MISTAKE, said.cells()));
    marks.values().removeIf(List::isEmpty);
    drawn = true;
    return new BoardView(
        cache.drawing(BoardCache.Extras.of(ValuePainter.ops(picture.turned(false), labels))),
        picture.isTurned(),
        marks,
        Map.of(),
        mayMove,
        input.entry().path(),
        input.palette(),
        gestures.keys(),
        gestures.draggable(),
        false,
        cache.hasSecondaryPress(game),
        BoardTexts.pointed(game, picture.board(), host.pointer()),
        last);
  }

  /** Drops what is under way, since another board is shown. */
  void stop() {
    mistakes.stop();
    input.dismiss();
    last = null;
  }

  private Move read(String text) {
    Referee<S> referee = host.session().table().referee();
    Move move = referee.read(state, text);
    if (!referee.isLegal(state, move)) {
      throw referee.whyIllegal(state, move).refusal();
    }
    return move;
  }

  private Effect effectOf(Command command, MoveEntry<S> entry) {
    Board<?> board = game.renderer().board(visible);
    if (command instanceof Command.PressCell press) {
      return entry.press(press.cell(), press.press());
    } else if (command instanceof Command.PressEither press) {
      return entry.pressEither(press.cell());
    } else if (command instanceof Command.Choose choice && board.contains(choice.cell())) {
      return entry.choose(choice.cell(), choice.verb());
    } else if (command instanceof Command.Key key && board.contains(key.cell())) {
      return entry.key(key.cell(), key.key());
    } else if (command instanceof Command.Do action) {
      switch (action.id()) {
        case BACK -> entry.back();
        case DISMISS -> entry.cancel();
        default -> {
          return entry.act(action.argument());
        }
      }
    }
    return new Effect.None();
  }
}
