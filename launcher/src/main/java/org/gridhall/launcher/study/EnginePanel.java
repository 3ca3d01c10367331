package org.gridhall.launcher.study;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.EngineView;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The engine's switch, and its best lines. A click on a line plays it. */
final class EnginePanel {
  private static final int LINES = 3;

  private final ActionButtons toggle;
  private final Label status =
      Widgets.withId(Widgets.styled(new Label(), "caption"), "engine-status");
  private final List<LineButton> lines;
  private final VBox linesView = new VBox();
  private final VBox view;

  private static final class LineButton {
    final Label value = Widgets.styled(new Label(), "value");
    final Label moves = new Label();
    final Label depth = Widgets.styled(new Label(), "caption");
    final Button button = Widgets.styled(new Button(), Styles.FLAT, "line");
    String move = "";

    LineButton(int index, Consumer<Command> commands) {
      HBox row = Widgets.styled(new HBox(value, moves, Widgets.spacer(), depth), "row");
      row.prefWidthProperty().bind(button.widthProperty());
      value.setMinWidth(Region.USE_PREF_SIZE);
      depth.setMinWidth(Region.USE_PREF_SIZE);
      button.setId("engine-line-" + index);
      button.setGraphic(row);
      button.setMinWidth(0);
      button.setPrefWidth(0);
      button.setOnAction(event -> commands.accept(new Command.PlayLine(move)));
      Widgets.wide(button);
    }

    void show(EngineView.@Nullable Line line) {
      button.setVisible(line != null);
      if (line != null) {
        move = line.move();
        value.setText(line.value().words());
        value.pseudoClassStateChanged(Styles.STATE_ACCENT, line.exact());
        moves.setText(line.moves().words());
        depth.setText(line.depth().words());
        button.setAccessibleText(
            String.join(", ", value.getText(), depth.getText(), moves.getText()));
      }
    }
  }

  EnginePanel(Consumer<Command> commands) {
    toggle = new ActionButtons(Action.Group.ENGINE, new HBox(), commands, Styles.SMALL);
    toggle.view().setMinWidth(Region.USE_PREF_SIZE);
    lines = IntStream.range(0, LINES).mapToObj(index -> new LineButton(index, commands)).toList();
    lines.forEach(line -> linesView.getChildren().add(line.button));
    view =
        Widgets.styled(
            new VBox(Widgets.styled(new HBox(toggle.view(), status), "row"), linesView), "engine");
  }

  Node view() {
    return view;
  }

  /** The lines keep their room while the engine thinks, so that nothing below them jumps. */
  void show(@Nullable EngineView engine, List<Action> actions) {
    toggle.show(actions);
    Widgets.show(view, toggle.view().isVisible() || engine != null);
    Widgets.show(linesView, engine != null);
    status.setText(engine == null ? "" : engine.status().words());
    for (int index = 0; index < LINES; index++) {
      lines
          .get(index)
          .show(engine != null && index < engine.lines().size() ? engine.lines().get(index) : null);
    }
  }
}
