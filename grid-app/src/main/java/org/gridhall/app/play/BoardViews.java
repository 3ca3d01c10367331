package org.gridhall.app.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.board.MoveStarts;
import org.gridhall.app.board.Remark;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.MoveView;
import org.gridhall.app.view.Notice;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Preview;
import org.gridhall.engine.entry.MoveEntry;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkPainter;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Builds the board of one viewer's view of the game in play. */
record BoardViews<S>(CurrentGame<S> current, Viewer<S> viewer) {
  /** Returns what a click on the pointed cell would do. */
  Optional<Preview> preview() {
    return viewer
        .pointer()
        .filter(cell -> viewer.seat().mayMove() && viewer.lookBack().moves().isEmpty())
        .flatMap(viewer.seat().input().pending().entry()::preview);
  }

  @Nullable BoardView of(Remark remark, Optional<Preview> preview) {
    if (!viewer.visitor().drawn()) {
      return null;
    }
    if (viewer.lookBack().moves().isPresent()) {
      return viewer.position().map(this::earlier).orElse(null);
    }
    SeatState<S> seat = viewer.seat();
    MoveEntry<S> entry = seat.input().pending().entry();
    BoardCache<S> cache = viewer.boards();
    boolean mayMove = seat.mayMove();
    Picture<S> picture =
        cache.show(current.game(), seat.shown().orElseThrow(), viewer.preferences());
    List<MoveView> known = current.turns().secrets().moves(seat.knower());
    MoveStarts starts = cache.moveStarts(current.game(), mayMove);
    return new BoardView(
        cache.drawing(
            new BoardCache.Extras(
                viewer.held().filter(cell -> mayMove).orElse(null),
                new Trial<>(current).cells(),
                current.table().clock().shareUsed(),
                seat.input().pencil().drawing())),
        viewer.isTurned(picture.style()),
        marks(picture.style(), starts, remark, preview, known),
        seat.chances().chances(),
        mayMove || (current.turns().isDealing() && seat.plays(seat.seat())),
        entry.path(),
        seat.input().pending().palette(),
        starts.keys(),
        starts.draggable(),
        seat.input().paints(),
        !seat.input().pencil().symbols().isEmpty() || cache.hasSecondaryPress(current.game()),
        pointed(picture),
        viewer.lastMoves().follow(current.table(), current.turns().jumps(), known, seat));
  }

  private BoardView earlier(S seen) {
    BoardCache<S> cache = viewer.boards();
    Picture<S> picture = cache.show(current.game(), seen, viewer.preferences());
    List<MoveView> known = current.turns().secrets().moves(viewer.seat().knower());
    List<Cell> last = lastKnownCells(known.subList(0, viewer.lookBack().place()));
    viewer.lastMoves().forget();
    return BoardView.toLookAt(
        cache.drawing(BoardCache.Extras.NONE),
        viewer.isTurned(picture.style()),
        last.isEmpty() ? Map.of() : Map.of(Mark.LAST_MOVE, last),
        pointed(picture),
        null);
  }

  private Map<Mark, List<Cell>> marks(
      BoardStyle style,
      MoveStarts starts,
      Remark remark,
      Optional<Preview> preview,
      List<MoveView> known) {
    SeatState<S> seat = viewer.seat();
    Map<Mark, List<Cell>> marks = seat.input().pending().marks(style, starts, preview);
    if (!current.session().isSolo()) {
      marks.put(Mark.LAST_MOVE, lastKnownCells(known));
    }

    seat.hints()
        .move()
        .or(() -> seat.guide().flatMap(Hint::move))
        .or(current.table()::dueFirstMove)
        .ifPresent(move -> marks.put(Mark.SUGGESTION, move.cells()));
    marks.put(
        remark.notice().kind() == Notice.Kind.HINT ? Mark.EVIDENCE : Mark.MISTAKE, remark.cells());
    // A puzzle's board is full of colour, among which a ring alone is hard to find.
    if (current.session().isSolo()
        && seat.hints().move().isPresent()
        && !seat.solver().isRunning()) {
      MarkPainter.spotlight(marks);
    }
    marks.values().removeIf(List::isEmpty);
    return marks;
  }

  /** Returns the cells of the last move that had any, unless a secret one has come since. */
  private List<Cell> lastKnownCells(List<MoveView> known) {
    for (int index = known.size() - 1; index >= 0 && !Secrets.isSecret(known.get(index)); index--) {
      List<Cell> cells = current.table().played().get(index).move().cells();
      if (!cells.isEmpty()) {
        return cells;
      }
    }
    return List.of();
  }

  private Text pointed(Picture<S> picture) {
    return BoardTexts.pointed(current.game(), picture.board(), viewer.pointer());
  }
}
