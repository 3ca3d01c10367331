package org.gridhall.app.board;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.app.view.MoveListView;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Game;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.engine.table.MoveNumber;
import org.jspecify.annotations.Nullable;

/** Lays out a move list, one move after another. */
public final class MoveRows {
  /**
   * A game may have tens of thousands of moves, so a list holds three blocks around the present.
   */
  private static final int BLOCK = 100;

  private static final int LONGEST_VARIATION_ROW = 40;

  private final boolean twoSeats;
  private final List<MoveListView.Line> rows = new ArrayList<>();
  private final List<MoveListView.Entry> moves = new ArrayList<>();
  private int depth;
  private boolean branches;
  private boolean second;
  private int lastSeat;

  public MoveRows(Game<?> game) {
    this.twoSeats = game.about().seats().size() == 2;
  }

  /** Lists a game without variations, in which a move's id is its place from 1. */
  public static List<MoveListView.Line> of(
      Game<?> game, List<MoveView> played, int current, boolean selectable) {
    MoveRows rows = new MoveRows(game);
    MoveNumber number = MoveNumber.start(game);
    int first = firstNear(current);
    for (int index = 0; index < Math.min(played.size(), first + 3 * BLOCK); index++) {
      MoveView move = played.get(index);
      number = number.next(move.seat(), move.text().equals(Move.PASS.verb()));
      if (index >= first) {
        rows.add(number, selectable ? index + 1 : null, move.text(), null);
      }
    }
    return rows.rows();
  }

  /** Returns the rows around one. */
  public static List<MoveListView.Line> near(List<MoveListView.Line> all, int row) {
    return all.subList(firstNear(row), Math.min(all.size(), firstNear(row) + 3 * BLOCK));
  }

  public void add(
      MoveNumber number, @Nullable Integer id, String text, Judgement.@Nullable Verdict verdict) {
    boolean full =
        depth > 0
            ? moves.size() == LONGEST_VARIATION_ROW
            : twoSeats ? number.seat() <= lastSeat : moves.size() == 2;
    if (full) {
      endRow("");
    }
    if (moves.isEmpty()) {
      second = depth == 0 && twoSeats && number.seat() == 1;
    }
    boolean obvious = number.isReply() && !moves.isEmpty() && lastSeat == 0;
    moves.add(new MoveListView.Entry(id, obvious ? "" : number.label(), text, verdict));
    lastSeat = number.seat();
  }

  public void comment(String words) {
    if (!words.isEmpty()) {
      endRow(words);
    }
  }

  public void beginVariation() {
    endRow("");
    depth++;
    branches = true;
  }

  public void endVariation() {
    endRow("");
    depth--;
  }

  /** Returns the index of the row that the last move went into. */
  public int present() {
    return rows.size();
  }

  public List<MoveListView.Line> rows() {
    endRow("");
    return List.copyOf(rows);
  }

  private void endRow(String comment) {
    if (!moves.isEmpty() || !comment.isEmpty()) {
      rows.add(new MoveListView.Line(depth, branches, second, List.copyOf(moves), comment));
      moves.clear();
      branches = false;
      second = false;
    }
  }

  private static int firstNear(int index) {
    return Math.max(0, index / BLOCK - 1) * BLOCK;
  }
}
