package org.gridhall.launcher.picker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.gridhall.app.view.Choice;
import org.gridhall.launcher.widgets.Widgets;

/** Some buttons, of which exactly one is down. They wrap where a row cannot hold them. */
final class Segments {
  private final ToggleGroup group = new ToggleGroup();
  private final Map<String, ToggleButton> buttons = new HashMap<>();
  private final FlowPane view =
      Widgets.styled(
          new FlowPane() {
            // A flow pane asks for a fixed width, however little it holds.
            @Override
            protected double computePrefWidth(double height) {
              return Math.min(
                  getMaxWidth(),
                  getChildren().stream()
                      .mapToDouble(
                          button -> snapSizeX(button.prefWidth(-1)) + snapSpaceX(getHgap()))
                      .sum());
            }

            @Override
            protected double computePrefHeight(double width) {
              return super.computePrefHeight(width < 0 ? computePrefWidth(-1) : width);
            }
          },
          "segments");

  Segments(List<Choice> choices, Consumer<String> chosen) {
    for (Choice choice : choices) {
      ToggleButton button = new ToggleButton(choice.label().words());
      button.setMnemonicParsing(false);
      button.setToggleGroup(group);
      button.setOnAction(event -> button.setSelected(true));
      // Arrow keys move a group's selection without firing an action.
      button
          .selectedProperty()
          .subscribe(
              () -> {
                if (button.isSelected()) {
                  chosen.accept(choice.value());
                }
              });

      buttons.put(choice.value(), button);
      view.getChildren().add(button);
    }
  }

  Region view() {
    return view;
  }

  void select(String value) {
    group.selectToggle(buttons.get(value));
  }
}
