package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.board.MistakeDelay;
import org.gridhall.app.board.MoveButtons;
import org.gridhall.app.board.MoveStarts;
import org.gridhall.app.board.PendingMove;
import org.gridhall.app.board.Remark;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.Command;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.ValuePainter;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Referee;
import org.jspecify.annotations.Nullable;

/** A position that is not the game's own, on which moves of any side are entered. */
final class PositionBoard<S> {
  /** The "12." or "12..." before a move that was copied from a book. */
  private static final Pattern BETWEEN_MOVES = Pattern.compile("(?:\\s|(?<!\\S)\\d++[.…]++)++");

  private final StudyContext<S> context;
  private final Game<S> game;
  private final PendingMove<S> pending;
  private final MistakeDelay mistakes;
  private final MoveButtons buttons = new MoveButtons();
  private S state;
  private S visible;
  private int seat;
  private BoardView.@Nullable LastMove last;
  private boolean drawn;

  PositionBoard(StudyContext<S> context) {
    this.context = context;
    this.game = context.game();
    this.state = context.session().table().start().state();
    this.visible = game.rules().visibleTo(state, 0);
    this.pending = new PendingMove<>(game, visible);
    this.mistakes = new MistakeDelay(context.scheduler());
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
          context
              .boards()
              .announce(
                  game,
                  played,
                  own,
                  moves ? BoardCache.motions(game, before, played.move(), visible) : List.of());
    }
    drawn = false;
    pending.begin(visible);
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
          } else if (!(command instanceof Command.OnCell gesture)
              || game.renderer().board(visible).contains(gesture.cell())) {
            pending.follow(context.preferences());
            pending.enter(command).ifPresent(play);
          }
        });
  }

  void dropReply() {
    pending.setReply(null);
  }

  /** Has the {@link #remark} say why some work is refused, if it is. */
  void explaining(Runnable work) {
    try {
      work.run();
    } catch (BadInputException e) {
      pending.setReply(Remark.refusal(e));
      throw e;
    }
  }

  /** Returns the actions for moves without cells, and for one that is begun. */
  List<Action> actions(boolean mayMove) {
    List<Action> actions = new ArrayList<>();
    // The arrow keys step through the moves.
    buttons
        .of(game, mayMove ? pending.entry().movesWithoutCells() : List.of())
        .forEach(move -> actions.add(move.withKeys()));
    if (pending.isBegun()) {
      actions.add(Action.of(ActionId.BACK, "play.back", Action.Group.KEYS).withKeys("Backspace"));
      actions.add(
          Action.of(ActionId.DISMISS, "play.dismiss", Action.Group.KEYS).withKeys("Escape"));
    }
    return actions;
  }

  /** Returns the answer to the last gesture, or else the rules that the position breaks. */
  Optional<Remark> remark() {
    return pending.remark().or(mistakes::remark);
  }

  Picture<S> picture(int nearSide) {
    Picture<S> upright = context.boards().show(game, visible, context.preferences());
    return upright.turned(upright.style().isTurnedFor(nearSide) != context.isFlipped());
  }

  BoardView view(
      int nearSide, boolean mayMove, Map<Mark, List<Cell>> more, List<ValuePainter.Label> labels) {
    BoardCache<S> cache = context.boards();
    Picture<S> picture = picture(nearSide);
    MoveStarts starts = cache.moveStarts(game, mayMove);
    Map<Mark, List<Cell>> marks =
        pending.marks(
            picture.style(),
            starts,
            context.pointer().filter(cell -> mayMove).flatMap(pending.entry()::preview));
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
        pending.entry().path(),
        pending.palette(),
        starts.keys(),
        starts.draggable(),
        false,
        cache.hasSecondaryPress(game),
        BoardTexts.pointed(game, picture.board(), context.pointer()),
        last);
  }

  /** Drops what is under way, since another board is shown. */
  void stop() {
    mistakes.stop();
    pending.dismiss();
    last = null;
  }

  private Move read(String text) {
    Referee<S> referee = context.session().table().referee();
    Move move = referee.read(state, text);
    if (!referee.isLegal(state, move)) {
      throw referee.whyIllegal(state, move).refusal();
    }
    return move;
  }
}
