package org.gridhall.launcher.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.BoardPainter;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkPainter;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.table.Start;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class CanvasSurfaceTest {
  private static final int WIDTH = 420;
  private static final int HEIGHT = 330;
  private static final int MOVES = 6;

  /** Where a clip cuts a curve, its edge is smoothed a little differently. Out of 255. */
  private static final int TOLERANCE = 2;

  @BeforeAll
  static void startToolkit() throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    Platform.setImplicitExit(false);
  }

  static List<String> games() {
    return Catalog.ofBuiltInGames().games().stream().map(game -> game.about().id()).toList();
  }

  @ParameterizedTest
  @MethodSource("games")
  void patchesAddUpToAFreshPainting(String id) {
    Game<?> game = Catalog.ofBuiltInGames().get(id);
    int difference = WaitForAsyncUtils.waitForAsyncFx(60_000, () -> differenceAfterMoves(game));
    assertThat(difference).isLessThanOrEqualTo(TOLERANCE);
  }

  /** Plays on small panels with tiles' images, and compares with one canvas of plain shapes. */
  private static <S> int differenceAfterMoves(Game<S> game) {
    CanvasSurface patched = CanvasSurface.changing();
    BoardRecorder recorder = new BoardRecorder();
    S state = Start.deal(game, Map.of(), 1).state();
    patched.resize(2 * WIDTH, HEIGHT / 2.0);
    Dice dice = Dice.seeded(1);
    Map<Mark, List<Cell>> marks = Map.of();
    for (int ply = 0; ply < MOVES && !game.rules().moves(state).isEmpty(); ply++) {
      draw(patched, recorder.record(seen(game, state)).picture(false), marks);
      Move move = dice.pick(game.rules().moves(state));
      state = game.rules().play(state, move);
      marks =
          Map.of(
              Mark.SPOTLIGHT,
              move.cells(),
              dice.pick(List.of(Mark.values()).subList(1, Mark.values().length)),
              move.cells());
    }
    return largestDifference(
        draw(patched, recorder.record(seen(game, state)).picture(false), marks),
        draw(CanvasSurface.still(true), seen(game, state), marks));
  }

  private static <S> Picture<S> seen(Game<S> game, S state) {
    return Picture.of(game, game.rules().visibleTo(state, 0));
  }

  private static Image draw(CanvasSurface canvas, Picture<?> picture, Map<Mark, List<Cell>> marks) {
    double cell = Viewport.fittingCell(picture, WIDTH, HEIGHT);
    canvas.resize(WIDTH, HEIGHT);
    canvas.draw(
        Viewport.of(picture, cell, WIDTH, HEIGHT, Point2D.ZERO),
        false,
        1,
        surface -> {
          BoardPainter.paint(surface, picture);
          MarkPainter.paint(surface, picture, marks);
        });
    return canvas.node().snapshot(null, null);
  }

  private static int largestDifference(Image one, Image other) {
    int largest = 0;
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int first = one.getPixelReader().getArgb(x, y);
        int second = other.getPixelReader().getArgb(x, y);
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
          largest = Math.max(largest, Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)));
        }
      }
    }
    return largest;
  }
}
