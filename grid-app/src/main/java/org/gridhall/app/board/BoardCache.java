package org.gridhall.app.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  private @Nullable Gestures gestures;
  private @Nullable Cell drawnHeld;
  private List<DrawOp> drawnMarks = List.of();
  private int moveNumber;
  private boolean drawn;
  private boolean showsHeld;
  private boolean secondary;

  public static <S> List<TileMotion> motions(Game<S> game, S before, Move move, S after) {
    List<TileMotion> motions = TileMotion.of(game.renderer(), before, move, after);
    return motions.size() <= MOST_MOTIONS ? motions : List.of();
  }

  /** Returns a new number for a {@link BoardView.LastMove}. */
  public int nextMoveNumber() {
    return ++moveNumber;
  }

  /** Makes a position the present one, and returns its picture. */
  public Picture<S> show(Game<S> game, S visible, Choices preferred) {
    if (picture == null || !picture.state().equals(visible) || !preferred.equals(preferences)) {
      if (!preferred.equals(preferences)) {
        icons.clear();
      }
      picture = Picture.of(game, visible, preferred);
      preferences = preferred;
      gestures = null;
      drawn = false;
    }
    return picture;
  }

  public BoardDrawing drawing(@Nullable Cell held, List<DrawOp> overlay) {
    if (drawing == null
        || !drawn
        || !overlay.equals(drawnMarks)
        || (showsHeld && !Objects.equals(held, drawnHeld))) {
      Picture<S> pressed = present().withPressed(held);
      BoardDrawing fresh = recorder.record(pressed).with(overlay);
      drawnMarks = overlay;
      drawing = fresh.equals(drawing) ? drawing : fresh;
      showsHeld = pressed.showsPressed();
      drawnHeld = held;
      drawn = true;
    }
    return Objects.requireNonNull(drawing);
  }

  public Gestures gestures(Game<S> game) {
    if (gestures == null) {
      gestures = Gestures.of(game, present());
    }
    return gestures;
  }

  /** Once true it stays so, or a screen's control for it would come and go. */
  public boolean hasSecondaryPress(Game<S> game) {
    Picture<S> shown = present();
    secondary =
        secondary
            || shown.cells().stream()
                .anyMatch(
                    cell -> game.controls().verb(shown.state(), cell, Press.SECONDARY).isPresent());
    return secondary;
  }

  public @Nullable Sprite icon(Game<S> game, Choices preferred, int seat) {
    List<Tile> tiles = game.renderer().style(preferred).seatTiles();
    return seat < tiles.size()
        ? icons.computeIfAbsent(seat, unknown -> Sprite.of(tiles.get(seat)))
        : null;
  }

  private Picture<S> present() {
    return Objects.requireNonNull(picture);
  }
}
