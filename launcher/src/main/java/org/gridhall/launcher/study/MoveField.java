package org.gridhall.launcher.study;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;

/** Takes moves in the game's own notation, for as long as the player has switched that on. */
public final class MoveField {
  private static final int LONGEST = 1000;

  private final TextField view = Widgets.withId(new TextField(), "typed-move");
  private int current;

  public MoveField(Consumer<Command> commands) {
    view.setPromptText(Text.of("window.play.typeMove").words());
    view.setAccessibleText(view.getPromptText());
    view.setOnAction(
        event -> {
          if (!view.getText().isBlank() && view.getLength() <= LONGEST) {
            commands.accept(new Command.Play(view.getText()));
            // It stays until the move is played, so that a slip can be mended.
            view.selectAll();
          }
        });
    view.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            commands.accept(Command.Do.of(ActionId.TYPE_MOVES));
            event.consume();
          }
        });
    Widgets.show(view, false);
  }

  public Node view() {
    return view;
  }

  public void show(GameView game) {
    boolean wanted = game.action(ActionId.TYPE_MOVES).map(Action::checked).orElse(false);
    if (wanted != view.isVisible()) {
      Widgets.show(view, wanted);
      if (wanted) {
        view.requestFocus();
      }
    }
    if (game.list().current() != current
        && view.getLength() > 0
        && view.getSelectedText().equals(view.getText())) {
      view.clear();
    }
    current = game.list().current();
  }
}
