package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.gridhall.core.Cell;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Start;
import org.gridhall.launcher.board.BoardPane;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.window.WindowLauncher;

/** The real window in this process, worked by the events that a player's hands would cause. */
final class OpenWindow {
  private final Scene scene;

  OpenWindow(Path home, Catalog catalog) throws IOException, InterruptedException {
    Files.createDirectories(home);
    Thread opener = new Thread(() -> WindowLauncher.showPicker(new Home(home), catalog));
    opener.setDaemon(true);
    opener.start();
    while (opener.isAlive() && javafx.stage.Window.getWindows().isEmpty()) {
      Thread.sleep(500);
    }
    if (!opener.isAlive()) {
      throw new IOException("The window has not opened");
    }
    this.scene = fx(() -> javafx.stage.Window.getWindows().get(0).getScene());
  }

  static <T> T fx(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater).join();
  }

  static void run(Runnable work) {
    CompletableFuture.runAsync(work, Platform::runLater).join();
  }

  Scene scene() {
    return scene;
  }

  /** Pastes a deal's share code, and returns the board that opens. */
  BoardPane open(Start<?> start) throws InterruptedException {
    String code = ShareCode.of(start);
    Node last = fx(() -> scene.lookup("#board"));
    fx(
        () -> {
          Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, code));
          boolean mac = System.getProperty("os.name").startsWith("Mac");
          scene
              .getRoot()
              .fireEvent(
                  new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.V, false, !mac, false, mac));
          return code;
        });
    while (fx(() -> scene.lookup("#board") == null || scene.lookup("#board").equals(last))) {
      Thread.sleep(1);
    }
    return fx(() -> (BoardPane) scene.lookup("#board"));
  }

  /** Presses and releases on a cell. Call it on the window's thread. */
  static void click(BoardPane board, Cell cell) {
    Node canvas = board.getChildrenUnmodifiable().get(0);
    Point2D onScreen = board.screenPointOf(cell);
    Point2D at = canvas.localToScene(canvas.screenToLocal(onScreen));
    canvas.fireEvent(mouse(MouseEvent.MOUSE_PRESSED, canvas, at));
    canvas.fireEvent(mouse(MouseEvent.MOUSE_RELEASED, canvas, at));
  }

  private static MouseEvent mouse(EventType<MouseEvent> type, Node target, Point2D at) {
    boolean down = type.equals(MouseEvent.MOUSE_PRESSED);
    return new MouseEvent(
        type,
        at.getX(),
        at.getY(),
        0,
        0,
        MouseButton.PRIMARY,
        1,
        false,
        false,
        false,
        false,
        down,
        false,
        false,
        true,
        false,
        true,
        new PickResult(target, at.getX(), at.getY()));
  }
}
