package org.gridhall.app.play;

import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Move;
import org.gridhall.engine.paint.TileMotion;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.jspecify.annotations.Nullable;

/** Works out which move has led from the position that a viewer last saw to the present one. */
final class LastMoveTracker<S> {
  private final BoardCache<S> boards;

  private @Nullable Table<S> table;
  private int seenMoves;
  private int seenJumps;
  private int seenBy;

  private BoardView.@Nullable LastMove last;

  LastMoveTracker(BoardCache<S> boards) {
    this.boards = boards;
  }

  /**
   * Takes a count of the table's changes other than moves, and its moves as the viewer knows them.
   */
  BoardView.@Nullable LastMove follow(
      Table<S> present, int jumps, List<MoveView> known, SeatState<S> seat) {
    int played = present.played().size();
    if (!present.equals(table) || jumps != seenJumps || played < seenMoves) {
      last = null;
    } else if (played > seenMoves) {
      last = describe(present, known, seat);
    } else if (seenBy != seat.knower()) {
      last = null;
    }
    table = present;
    seenMoves = played;
    seenJumps = jumps;
    seenBy = seat.knower();
    return last;
  }

  /** No motion leads on from another board, which the viewer has been shown meanwhile. */
  void forget() {
    table = null;
  }

  private BoardView.LastMove describe(Table<S> present, List<MoveView> known, SeatState<S> seat) {
    List<RecordedMove> played = present.played();
    int[] fresh =
        IntStream.range(seenMoves, played.size())
            .filter(
                index ->
                    Secrets.isSecret(known.get(index))
                        || !played.get(index).move().equals(Move.PASS))
            .toArray();
    int index = fresh.length == 0 ? played.size() - 1 : fresh[fresh.length - 1];
    MoveView row = known.get(index);
    boolean secret = Secrets.isSecret(row);
    return boards.announce(
        present.game(),
        row,
        secret ? List.of() : played.get(index).move().cells(),
        seat.plays(row.seat()),
        secret || fresh.length != 1 ? List.of() : motions(present, index, seat.knower()));
  }

  private static <S> List<TileMotion> motions(Table<S> table, int index, int knower) {
    Secrets<S> secrets = new Secrets<>(table);
    Move move = table.played().get(index).move();
    return secrets
        .seen(table.stateAfter(index), knower)
        .flatMap(
            before ->
                secrets
                    .seen(table.stateAfter(index + 1), knower)
                    .map(after -> BoardCache.motions(table.game(), before, move, after)))
        .orElse(List.of());
  }
}
