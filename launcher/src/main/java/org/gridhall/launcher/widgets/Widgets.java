package org.gridhall.launcher.widgets;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/**
 * Labels and buttons in the window's style. A control's id is its key, less {@code window.} and
 * with dashes.
 */
public final class Widgets {
  private Widgets() {}

  /** Returns a label that wraps and is never cut short. */
  public static Label text(Text text, String... styles) {
    Label label = new Label(text.words());
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return styled(label, styles);
  }

  /** Sets a label's text, and hides it if that is empty. */
  public static void showText(Label label, Text text) {
    label.setText(text.words());
    show(label, !label.getText().isEmpty());
  }

  public static Button button(Text label, String id, Runnable action) {
    Button button = new Button(label.words());
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }

  public static Button button(String key, Runnable action, String... styles) {
    return styled(button(Text.of(key), id(key), action), styles);
  }

  public static Button button(String key, Ikon icon, Runnable action, String... styles) {
    Button button = button(key, action, styles);
    button.setGraphic(new FontIcon(icon));
    return button;
  }

  /** Returns a button with no frame, as in a top bar. */
  public static Button quiet(String key, Ikon icon, Runnable action) {
    return button(key, icon, action, Styles.FLAT, "quiet");
  }

  /** Returns a dialog's button that only closes it. */
  public static Button cancel() {
    return button("window.cancel", () -> {});
  }

  public static Button close() {
    return button("window.close", () -> {});
  }

  /** Has a button show only its icon, and its words as a tip. */
  public static ButtonBase iconOnly(ButtonBase button) {
    Tooltip tip = new Tooltip();
    tip.textProperty().bind(button.textProperty());
    button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    button.setTooltip(tip);
    button.setMaxHeight(Double.MAX_VALUE);
    return button;
  }

  public static MenuItem item(String key, Runnable action) {
    return item(Text.of(key), id(key), action);
  }

  public static MenuItem item(Text label, String id, Runnable action) {
    MenuItem item = new MenuItem(label.words());
    item.setId(id);
    item.setOnAction(event -> action.run());
    return item;
  }

  /** Returns a menu behind an icon, whose items are made anew each time that it opens. */
  public static MenuButton menu(String key, Ikon icon, Supplier<List<MenuItem>> items) {
    MenuButton menu = new MenuButton("", new FontIcon(icon));
    menu.setId(id(key));
    menu.setAccessibleText(Text.of(key).words());
    menu.setTooltip(new Tooltip(Text.of(key).words()));
    menu.setOnShowing(event -> menu.getItems().setAll(literal(items.get())));
    return styled(menu, Styles.FLAT, Styles.BUTTON_ICON, "no-arrow", "quiet");
  }

  /** Returns a drop-down list that begins at one value, and tells of each other. */
  public static ChoiceBox<Choice> dropDown(
      List<Choice> choices, String value, Consumer<String> chosen) {
    ChoiceBox<Choice> box = new ChoiceBox<>(FXCollections.observableArrayList(choices));
    box.setConverter(wording(choice -> choice.label().words()));
    select(box, value);
    box.valueProperty().subscribe((before, choice) -> chosen.accept(choice.value()));
    return box;
  }

  public static void select(ChoiceBox<Choice> box, String value) {
    box.getItems().stream()
        .filter(choice -> choice.value().equals(value))
        .findFirst()
        .ifPresent(box::setValue);
  }

  /** Returns what shows values in words, in a control that cannot be typed into. */
  public static <T> StringConverter<T> wording(Function<T, String> words) {
    return new StringConverter<>() {
      @Override
      public String toString(@Nullable T value) {
        return value == null ? "" : words.apply(value);
      }

      @Override
      public T fromString(String text) {
        throw new UnsupportedOperationException("The control is not editable");
      }
    };
  }

  /** Returns a list of any length that shows its values in words. */
  public static <T> ListView<T> list(List<T> values, Function<T, String> words) {
    ListView<T> list = new ListView<>(FXCollections.observableArrayList(values));
    list.setCellFactory(TextFieldListCell.forListView(wording(words)));
    return styled(list, Styles.DENSE);
  }

  /**
   * Runs an action when a row of a list or a table is double-clicked, or Enter is pressed there.
   */
  public static void onChoose(Control rows, Runnable action) {
    rows.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2 && isInRow((Node) event.getTarget())) {
            action.run();
          }
        });
    rows.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            action.run();
          }
        });
  }

  public static Menu submenu(String key, List<MenuItem> items) {
    Menu menu = new Menu(Text.of(key).words());
    menu.setId(id(key));
    menu.getItems().setAll(items);
    return menu;
  }

  /** Lets a button fill its share of a row or a column. */
  public static <B extends ButtonBase> B wide(B button) {
    button.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(button, Priority.ALWAYS);
    return button;
  }

  /** Returns the bar along the top of a screen. */
  public static HBox topBar(Node... items) {
    return styled(new HBox(items), "top-bar");
  }

  /** Returns the top bar's way back. */
  public static Button back(Runnable action) {
    return quiet("window.back", MaterialDesignA.ARROW_LEFT, action);
  }

  /** Returns a gap that pushes its neighbours apart. */
  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    VBox.setVgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Returns a pane that scrolls up and down once its content no longer fits. */
  public static ScrollPane scrolling(Node content) {
    ScrollPane pane = new ScrollPane(content);
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    // The skin caches its content as an image, which is redrawn whole and outlives the pane.
    pane.skinProperty()
        .subscribe(() -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    return pane;
  }

  /** Runs an action once, when the next frame is laid out and not yet painted. */
  public static void afterLayout(Scene scene, Runnable action) {
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            scene.removePostLayoutPulseListener(this);
            action.run();
          }
        });
    Platform.requestNextPulse();
  }

  /** Shows a node, or hides it and frees its room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  public static <N extends Node> N styled(N node, String... styles) {
    node.getStyleClass().addAll(styles);
    return node;
  }

  public static <N extends Node> N withId(N node, String id) {
    node.setId(id);
    return node;
  }

  /** A menu would swallow an underscore in a plugin's words. */
  private static List<MenuItem> literal(List<MenuItem> items) {
    for (MenuItem item : items) {
      item.setMnemonicParsing(false);
      if (item instanceof Menu submenu) {
        literal(submenu.getItems());
      }
    }
    return items;
  }

  private static boolean isInRow(@Nullable Node node) {
    return node instanceof IndexedCell<?> row
        ? !row.isEmpty()
        : node != null && isInRow(node.getParent());
  }

  private static String id(String key) {
    return key.substring(key.indexOf('.') + 1).replace('.', '-');
  }
}
