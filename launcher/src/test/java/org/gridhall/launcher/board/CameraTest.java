package org.gridhall.launcher.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.CellShape;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Sprite;
import org.gridhall.engine.text.Text;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class CameraTest {
  @BeforeAll
  static void startToolkit() throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    Platform.setImplicitExit(false);
  }

  @Test
  void aFixedCellKeepsItsSizeAndScrollsWhereItDoesNotFit() {
    Camera camera = new Camera();
    assertThat(camera.frame(tenByTen(24), 900, 900).cell()).isEqualTo(24);
    assertThat(camera.scrolls()).isFalse();
    assertThat(camera.frame(tenByTen(24), 200, 900).cell()).isEqualTo(24);
    assertThat(camera.scrolls()).isTrue();
  }

  @Test
  void anotherFixedSizeEndsAZoom() {
    Camera camera = new Camera();
    camera.frame(tenByTen(24), 900, 900);
    camera.zoom(tenByTen(24), 2, 0, 0);
    assertThat(camera.frame(tenByTen(24), 900, 900).cell()).isEqualTo(48);
    assertThat(camera.frame(tenByTen(32), 900, 900).cell()).isEqualTo(32);
  }

  private static Picture<?> tenByTen(int cell) {
    List<Sprite> sprites = List.of(new Sprite(Text.EMPTY, false, List.of()));
    return new BoardDrawing(
            10,
            10,
            CellShape.SQUARES,
            0,
            0,
            0,
            cell,
            false,
            false,
            List.of(),
            sprites,
            Collections.nCopies(100, 0),
            List.of())
        .picture(false);
  }
}
