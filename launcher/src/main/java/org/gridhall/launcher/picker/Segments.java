package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.gridhall.launcher.widgets.Widgets;

/** A row of joined buttons, of which exactly one is down. */
final class Segments<T> {
  private final ToggleGroup group = new ToggleGroup();
  private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
  private final HBox view = Widgets.styled(new HBox(), "segments");

  Segments(List<T> values, Function<T, String> words, Consumer<T> chosen) {
    for (T value : values) {
      ToggleButton button = new ToggleButton(words.apply(value));
      button.setMnemonicParsing(false);
      button.setToggleGroup(group);
      button.setOnAction(
          event -> {
            button.setSelected(true);
            chosen.accept(value);
          });
      // Arrow keys move a group's selection without firing an action.
      button
          .selectedProperty()
          .subscribe(
              () -> {
                if (button.isSelected() && !button.isArmed() && view.isFocusWithin()) {
                  chosen.accept(value);
                }
              });
      boolean first = buttons.isEmpty();
      boolean last = buttons.size() == values.size() - 1;
      button
          .getStyleClass()
          .add(first ? Styles.LEFT_PILL : last ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
      buttons.put(value, button);
      view.getChildren().add(button);
    }
  }

  Region view() {
    return view;
  }

  void select(T value) {
    group.selectToggle(buttons.get(value));
  }
}
