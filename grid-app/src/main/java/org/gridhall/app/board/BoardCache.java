package org.gridhall.app.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gridhall.app.view.BoardView;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Tile;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.DrawOp;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.engine.paint.TileMotion;
import org.gridhall.engine.table.RecordedMove;
import org.jspecify.annotations.Nullable;

/**
 * What has been worked out for the position that one viewer has before them, so that a hover draws
 * nothing again.
 */
public final class BoardCache<S> {
  /** A phone cannot move more tiles than these smoothly, so a larger change is just shown. */
  private static final int MOST_MOTIONS = 500;

  private final BoardRecorder recorder = new BoardRecorder();

  private final Map<Integer, Sprite> icons = new HashMap<>();
  private @Nullable Picture<S> picture;
  private @Nullable Choices preferences;
  private @Nullable BoardDrawing drawing;
  private @Nullable MoveStarts starts;
  private Extras drawnWith = Extras.NONE;
  private int moveNumber;
  private boolean drawn;
  private boolean showsHeld;
  private boolean showsTime;
  private boolean secondary;
  private boolean secondarySought;

  public static <S> List<TileMotion> motions(Game<S> game, S before, Move move, S after) {
    List<TileMotion> motions = TileMotion.of(game.renderer(), before, move, after);
    return motions.size() <= MOST_MOTIONS ? motions : List.of();
  }

  public BoardView.LastMove announce(
      Game<S> game, RecordedMove move, boolean own, List<TileMotion> motions) {
    return announce(
        game, new MoveView(move.text(), move.seat(), 0), move.move().cells(), own, motions);
  }

  /** Returns a move, as far as the viewer knows it, under a number that the screen has not seen. */
  public BoardView.LastMove announce(
      Game<S> game, MoveView known, List<Cell> cells, boolean own, List<TileMotion> motions) {
    return new BoardView.LastMove(
        ++moveNumber, own, cells, BoardTexts.played(game, known.seat(), known.text()), motions);
  }

  /** Makes a position the present one, and returns its picture. */
  public Picture<S> show(Game<S> game, S visible, Choices preferred) {
    if (picture == null || !picture.state().equals(visible) || !preferred.equals(preferences)) {
      if (!preferred.equals(preferences)) {
        icons.clear();
      }
      picture = Picture.of(game, visible, preferred);
      preferences = preferred;
      starts = null;
      drawn = false;
      secondarySought = false;
    }
    return picture;
  }

  /**
   * What a drawing may show besides the position.
   *
   * @param held the cell that is held down
   * @param timeUsed of a countdown, from 0 to 1
   * @param overlay the host's own, on top
   */
  public record Extras(
      @Nullable Cell held, Set<Cell> tentative, double timeUsed, List<DrawOp> overlay) {
    public static final Extras NONE = of(List.of());

    public static Extras of(List<DrawOp> overlay) {
      return new Extras(null, Set.of(), 0, overlay);
    }
  }

  public BoardDrawing drawing(Extras extras) {
    if (drawing == null || !drawn || looksDifferent(extras)) {
      Picture<S> shown =
          present()
              .withPressed(extras.held)
              .withTentative(extras.tentative)
              .withTimeUsed(extras.timeUsed);
      BoardDrawing fresh = recorder.record(shown).with(extras.overlay);
      drawing = fresh.equals(drawing) ? drawing : fresh;
      showsHeld = shown.showsPressed();
      showsTime = shown.showsTime();
      drawnWith = extras;
      drawn = true;
    }
    return Objects.requireNonNull(drawing);
  }

  private boolean looksDifferent(Extras extras) {
    return !extras.overlay.equals(drawnWith.overlay)
        || !extras.tentative.equals(drawnWith.tentative)
        || (showsHeld && !Objects.equals(extras.held, drawnWith.held))
        || (showsTime && extras.timeUsed != drawnWith.timeUsed);
  }

  public MoveStarts moveStarts(Game<S> game, boolean mayMove) {
    if (!mayMove) {
      return MoveStarts.idle(game.controls());
    }
    if (starts == null) {
      starts = MoveStarts.of(game, present());
    }
    return starts;
  }

  /** Once true it stays so, or a screen's control for it would come and go. */
  public boolean hasSecondaryPress(Game<S> game) {
    Picture<S> shown = present();
    if (!secondary && !secondarySought) {
      secondary =
          shown.cells().stream()
              .anyMatch(
                  cell -> game.controls().verb(shown.state(), cell, Press.SECONDARY).isPresent());
      secondarySought = true;
    }
    return secondary;
  }

  public @Nullable Sprite icon(Game<S> game, Choices preferred, int seat) {
    List<Tile> tiles = game.renderer().style(preferred).seatTiles();
    return seat < tiles.size()
        ? icons.computeIfAbsent(seat, unknown -> Sprite.of(game, tiles.get(seat)))
        : null;
  }

  private Picture<S> present() {
    return Objects.requireNonNull(picture);
  }
}
