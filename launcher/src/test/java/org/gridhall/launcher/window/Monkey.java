package org.gridhall.launcher.window;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.launcher.board.BoardPane;

/** Works the window at random, one gesture at a time, on the window's thread. */
final class Monkey {
  private static final List<KeyCode> KEYS =
      keys(
          "UP DOWN LEFT RIGHT UP DOWN LEFT RIGHT SPACE SPACE ENTER ENTER TAB TAB H H H H P F F1 F2"
              + " HOME END PAGE_UP PAGE_DOWN BACK_SPACE DELETE EQUALS MINUS DIGIT0 DIGIT1 DIGIT2"
              + " DIGIT9 X C D E K M N S T ESCAPE");
  private static final List<KeyCode> SHORTCUTS = keys("Z Z Z Z Z Y Y Y H H K P N R C V S O A W");
  private static final List<MouseButton> BUTTONS =
      List.of(MouseButton.PRIMARY, MouseButton.PRIMARY, MouseButton.SECONDARY, MouseButton.MIDDLE);

  /** What it typed there would name other computers, which a test must not call. */
  private static final Set<String> ADDRESS_FIELDS = Set.of("friend-server", "friend-link");

  private final Stage stage;
  private final Random random;
  private final Robot hand = new Robot();
  private final List<Cell> restOfMove = new ArrayList<>();
  private final Set<String> pressed = new HashSet<>();

  Monkey(Stage stage, long seed) {
    this.stage = stage;
    this.random = new Random(seed);
  }

  /**
   * Makes one gesture, and returns it in words. It is told some moves that were legal a moment ago.
   */
  String act(List<Move> legal) {
    for (String id : ADDRESS_FIELDS) {
      if (stage.getScene().lookup("#" + id) instanceof TextField field) {
        field.setEditable(false);
      }
    }
    int roll = random.nextInt(100);
    boolean menuIsOpen = javafx.stage.Window.getWindows().stream().anyMatch(Monkey::isMenu);
    if (!menuIsOpen
        && stage.getScene().lookup("#board") instanceof BoardPane board
        && !board.isDisabled()
        && board.isVisible()) {
      if (roll < 42) {
        return playLegally(board, legal);
      }
      return roll < 55 ? maul(board) : anyGesture(15);
    }
    return anyGesture(60);
  }

  private String anyGesture(int shareOfControls) {
    if (random.nextInt(100) < shareOfControls) {
      return pressControl();
    }
    int roll = random.nextInt(100);
    if (roll < 60) {
      return random.nextInt(8) == 0 ? chord(KeyCode.SHIFT, pick(KEYS)) : chord(pick(KEYS));
    } else if (roll < 85) {
      return chord(KeyCode.CONTROL, pick(SHORTCUTS));
    } else if (roll < 93) {
      return click(pointIn(stage.getScene().getRoot()), pick(BUTTONS));
    } else if (roll < 98) {
      hand.mouseMove(pointIn(stage.getScene().getRoot()));
      hand.mouseWheel(random.nextInt(-5, 6));
      return "wheel";
    }
    stage.setX(0);
    stage.setY(0);
    stage.setWidth(random.nextInt(760, 1280));
    stage.setHeight(random.nextInt(560, 880));
    return "resize to " + stage.getWidth() + " by " + stage.getHeight();
  }

  private String playLegally(BoardPane board, List<Move> moves) {
    if (restOfMove.isEmpty() && !moves.isEmpty()) {
      restOfMove.addAll(pick(moves).cells());
    }
    if (restOfMove.isEmpty()) {
      return pressControl();
    }
    Cell cell = restOfMove.remove(0);
    Point2D point = board.screenPointOf(cell);
    return onScreen(board).contains(point)
        ? click(point, MouseButton.PRIMARY) + " on " + cell
        : maul(board);
  }

  private String maul(BoardPane board) {
    MouseButton button = pick(BUTTONS);
    if (random.nextBoolean()) {
      return click(pointIn(board), button);
    }
    hand.mouseMove(pointIn(board));
    hand.mousePress(button);
    hand.mouseMove(pointIn(board));
    String meanwhile = random.nextInt(4) == 0 ? chord(KeyCode.CONTROL, pick(SHORTCUTS)) : "no key";
    hand.mouseRelease(button);
    return "drag with " + button + " and " + meanwhile;
  }

  private String pressControl() {
    List<Node> controls = new ArrayList<>();
    javafx.stage.Window.getWindows().stream()
        .filter(Monkey::isMenu)
        .forEach(menu -> gather(menu.getScene().getRoot(), controls));
    if (controls.isEmpty()) {
      gather(stage.getScene().getRoot(), controls);
    }
    if (controls.isEmpty()) {
      return chord(KeyCode.ESCAPE);
    }
    // A rare button would otherwise lose to the ones that are always there.
    List<Node> untried =
        controls.stream()
            .filter(node -> node.getId() != null && !pressed.contains(node.getId()))
            .toList();
    Node control = pick(untried.isEmpty() || random.nextInt(4) == 0 ? controls : untried);
    pressed.add(control.getId());
    return click(pointIn(control), MouseButton.PRIMARY) + " on " + control;
  }

  private static void gather(Node node, List<Node> controls) {
    if (!node.isVisible() || node.isDisabled()) {
      return;
    }
    if (isControl(node)) {
      if (onScreen(node.getScene().getRoot()).contains(onScreen(node))) {
        controls.add(node);
      }
    } else if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> gather(child, controls));
    }
  }

  private static boolean isControl(Node node) {
    return node instanceof ButtonBase
        || node instanceof ChoiceBox
        || node instanceof TextField
        || (node instanceof ListCell<?> row && !row.isEmpty() && row.getIndex() % 4 == 0)
        || node.getStyleClass().contains("menu-item")
        || node.getStyleClass().contains("selectable");
  }

  private static boolean isMenu(javafx.stage.Window window) {
    return window instanceof javafx.scene.control.ContextMenu;
  }

  private String click(Point2D point, MouseButton button) {
    hand.mouseMove(point);
    hand.mouseClick(button);
    return button + " at " + (int) point.getX() + "," + (int) point.getY();
  }

  private String chord(KeyCode... keys) {
    for (KeyCode key : keys) {
      hand.keyPress(key);
    }
    for (int i = keys.length - 1; i >= 0; i--) {
      hand.keyRelease(keys[i]);
    }
    return List.of(keys).toString();
  }

  private Point2D pointIn(Node node) {
    Bounds bounds = onScreen(node);
    return new Point2D(
        bounds.getMinX() + bounds.getWidth() * random.nextDouble(0.02, 0.98),
        bounds.getMinY() + bounds.getHeight() * random.nextDouble(0.02, 0.98));
  }

  private static Bounds onScreen(Node node) {
    return node.localToScreen(node.getLayoutBounds());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<KeyCode> keys(String names) {
    return List.of(names.split(" ", -1)).stream().map(KeyCode::valueOf).toList();
  }
}
