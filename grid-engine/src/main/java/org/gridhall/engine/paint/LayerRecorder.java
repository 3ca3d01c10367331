package org.gridhall.engine.paint;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Option;
import org.gridhall.core.Pen;
import org.gridhall.core.View;
import org.jspecify.annotations.Nullable;

/**
 * Records what a renderer paints below or above the tiles. A layer that was painted without a look
 * at the position, such as a wooden board, is not painted again for the next one.
 */
final class LayerRecorder {
  private List<DrawOp> ops = List.of();
  private @Nullable Setting holdsFor;

  private record Setting(int width, int height, Choices preferences) {}

  <S> List<DrawOp> record(Picture<S> picture, BiConsumer<Pen, View<S>> painter) {
    Board<?> board = picture.board();
    Setting setting = new Setting(board.width(), board.height(), picture.preferences());
    if (!setting.equals(holdsFor)) {
      WatchedView<S> view = new WatchedView<>(picture);
      List<DrawOp> fresh =
          DrawOp.record(surface -> painter.accept(new SurfacePen(surface, picture.shape()), view));
      // Whoever compares two drawings is done at once with a list that is the same object.
      ops = fresh.equals(ops) ? ops : fresh;
      holdsFor = view.showedPosition ? null : setting;
    }
    return ops;
  }

  private static final class WatchedView<S> implements View<S> {
    private final View<S> view;
    private boolean showedPosition;

    WatchedView(View<S> view) {
      this.view = view;
    }

    @Override
    public S state() {
      showedPosition = true;
      return view.state();
    }

    @Override
    public Board<?> board() {
      showedPosition = true;
      return view.board();
    }

    @Override
    public Optional<Cell> pressed() {
      showedPosition = true;
      return view.pressed();
    }

    @Override
    public boolean isTentative(Cell cell) {
      showedPosition = true;
      return view.isTentative(cell);
    }

    @Override
    public double timeUsed() {
      showedPosition = true;
      return view.timeUsed();
    }

    @Override
    public List<Cell> cells() {
      return view.cells();
    }

    @Override
    public <T> T get(Option<T> preference) {
      return view.get(preference);
    }
  }
}
