package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;

/** A robot's mouse and keys on a stage, which wait for the window to answer. */
abstract class WindowRobot {
  final FxRobot robot = new FxRobot();
  final TestThreads threads = new TestThreads();
  Stage stage;

  /** Clicks the button, or the item of the open menu, with this text or {@code #id}. */
  void choose(String query) {
    awaitShown(query);
    Node node = find(query).orElseThrow();
    // Aimed and clicked in one turn of the window's thread, so that nothing moves in between.
    fx(
        () -> {
          stage.getScene().getRoot().applyCss();
          stage.getScene().getRoot().layout();
          Bounds bounds = node.getLayoutBounds();
          javafx.scene.robot.Robot hand = new javafx.scene.robot.Robot();
          hand.mouseMove(node.localToScreen(bounds.getCenterX(), bounds.getCenterY()));
          hand.mouseClick(MouseButton.PRIMARY);
        });
    settle();
  }

  void click(Point2D point, MouseButton button) {
    mouse(point, hand -> hand.mouseClick(button));
  }

  /** JavaFX's own robot: TestFX's waits some 50 ms after each event, which adds up to minutes. */
  void mouse(Point2D point, Consumer<javafx.scene.robot.Robot> action) {
    fx(() -> new javafx.scene.robot.Robot().mouseMove(point));
    fx(() -> action.accept(new javafx.scene.robot.Robot()));
    rest();
  }

  void type(KeyCode... keys) {
    for (KeyCode key : keys) {
      chord(key);
    }
  }

  /** Holds keys down together, such as Control and Z. */
  void chord(KeyCode... keys) {
    fx(
        () -> {
          javafx.scene.robot.Robot hand = new javafx.scene.robot.Robot();
          Arrays.stream(keys).forEach(hand::keyPress);
          for (int i = keys.length - 1; i >= 0; i--) {
            hand.keyRelease(keys[i]);
          }
        });
    rest();
  }

  void tabTo(String id) {
    settle();
    for (int tabs = 0; tabs < 30 && !id.equals(focused()); tabs++) {
      type(KeyCode.TAB);
    }
    assertThat(focused()).isEqualTo(id);
  }

  String focused() {
    return fx(() -> stage.getScene().getFocusOwner().getId());
  }

  void fill(String query, String text) {
    Node field = find(query).orElseThrow();
    fx(() -> ((TextField) field).setText(text));
    settle();
  }

  void awaitShown(String query) {
    eventually(() -> assertThat(shows(query)).as(query).isTrue());
  }

  boolean shows(String query) {
    return find(query).isPresent();
  }

  /** Returns a label's, a button's or a notice's text; empty if it is not on show. */
  String text(String query) {
    return find(query)
        .map(
            node ->
                fx(
                    () ->
                        node instanceof Labeled label ? label.getText() : node.getAccessibleText()))
        .orElse("");
  }

  Optional<Node> find(String query) {
    return fx(
        () -> robot.lookup(query).queryAll().stream().filter(WindowRobot::isOnShow).findFirst());
  }

  private static boolean isOnShow(Node node) {
    return node == null || (node.isVisible() && isOnShow(node.getParent()));
  }

  /** Waits until the game has answered, and the window has taken that in. */
  void rest() {
    fx(() -> {});
    threads.awaitRest(() -> fx(() -> {}));
  }

  void settle() {
    rest();
    layOut();
  }

  void layOut() {
    fx(
        () -> {
          stage.getScene().getRoot().applyCss();
          stage.getScene().getRoot().layout();
        });
  }

  static void eventually(ThrowingRunnable assertion) {
    Awaitility.await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(15))
        .atMost(Duration.ofSeconds(20))
        .dontCatchUncaughtExceptions()
        .untilAsserted(assertion);
  }

  static void fx(Runnable action) {
    fx(Executors.callable(action));
  }

  static <T> T fx(Callable<T> question) {
    return WaitForAsyncUtils.waitForAsyncFx(60_000, question);
  }
}
