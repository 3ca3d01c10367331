package org.gridhall.launcher.widgets;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows one dialog at a time over the screen, which takes no input meanwhile. Escape closes it. */
@Singleton
public final class Dialogs {
  private final StackPane screen = new StackPane();
  private final StackPane scrim = Widgets.styled(new StackPane(), "scrim");
  private final StackPane root = new StackPane(screen, scrim);
  private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper();
  private Runnable onClose = () -> {};
  private @Nullable Node focusedBefore;

  @Inject
  Dialogs() {
    scrim.visibleProperty().bind(open);
    scrim.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            close();
            event.consume();
          }
        });
    scrim.setOnMouseClicked(
        event -> {
          if (scrim.equals(event.getTarget())) {
            close();
          }
        });
  }

  public Parent root() {
    return root;
  }

  public ReadOnlyBooleanProperty openProperty() {
    return open.getReadOnlyProperty();
  }

  public void setScreen(Node view) {
    close();
    screen.getChildren().setAll(view);
  }

  /**
   * Shows a sentence with some buttons, each of which closes the dialog. The last has the focus.
   */
  public void ask(Text title, Text text, Button... buttons) {
    showNarrow(title, Widgets.withId(Widgets.text(text), "dialog-text"), buttons);
  }

  public void tell(Text title, Text text) {
    ask(title, text, Widgets.close());
  }

  /** Tells of a failure that has no title of its own. */
  public void report(Throwable failure) {
    tell(Text.of("window.failed"), Faults.explain(failure));
  }

  public void showNarrow(Text title, Node content, Button... buttons) {
    show(title, content, buttons).getStyleClass().add("narrow");
  }

  /** Shows a long page, which the keys scroll, and returns the dialog. */
  public Region showPage(Text title, String id, Node page) {
    ScrollPane scroller = Widgets.withId(Widgets.scrolling(page), id);
    scroller.setFocusTraversable(true);
    Region dialog = show(title, scroller, Widgets.close());
    scroller.requestFocus();
    return dialog;
  }

  /** Shows content under a title, and returns the dialog. The last button has the focus. */
  public Region show(Text title, Node content, Button... buttons) {
    close();
    for (Button button : buttons) {
      button.addEventFilter(ActionEvent.ACTION, event -> close());
    }
    HBox row = Widgets.styled(new HBox(buttons), "dialog-buttons");
    VBox dialog = new VBox(Widgets.text(title, Styles.TITLE_3), content, row);
    VBox.setVgrow(content, Priority.ALWAYS);
    dialog.setMaxHeight(Region.USE_PREF_SIZE);
    dialog.setMinHeight(0);
    scrim.getChildren().setAll(Widgets.styled(dialog, "dialog"));
    focusedBefore = root.getScene().getFocusOwner();
    screen.setDisable(true);
    open.set(true);
    buttons[buttons.length - 1].requestFocus();
    return dialog;
  }

  /** Runs an action when the present dialog closes, in whatever way. */
  public void onClose(Runnable action) {
    onClose = action;
  }

  public void close() {
    if (open.get()) {
      Runnable action = onClose;
      onClose = () -> {};
      screen.setDisable(false);
      if (focusedBefore != null) {
        focusedBefore.requestFocus();
      }
      focusedBefore = null;
      scrim.getChildren().clear();
      open.set(false);
      action.run();
    }
  }
}
