package org.gridhall.launcher.picker;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.app.menu.SetupView;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One field of the setup form: its label and its control. */
final class FormField {
  private final SetupView.Field first;
  private final Consumer<String> changed;
  private final Label label = Widgets.styled(new Label(), "field-label");
  private final Region control;
  private final VBox view;
  private Consumer<SetupView.Field> display = field -> {};
  private boolean showing;

  FormField(SetupView.Field field, Consumer<String> changed) {
    this.first = field;
    this.changed = changed;
    this.control =
        switch (field.kind()) {
          case SEGMENTS -> segments(field.choices());
          case DROP_DOWN -> dropDown(field.choices());
          case NUMBER -> Widgets.styled(textField(), "number");
          case TEXT -> Widgets.styled(textField(), "name");
          case DISCLOSURE -> disclosure();
        };
    control.setId("field-" + field.key().replace('.', '-'));
    label.setLabelFor(control);
    this.view = Widgets.styled(new VBox(label, control), "field");
    if (!field.help().isEmpty()) {
      Tooltip.install(view, new Tooltip(field.help().words()));
      control.setAccessibleHelp(field.help().words());
    }
  }

  Node view() {
    return view;
  }

  /** Returns whether this control can show a later state of its field. */
  boolean fits(SetupView.Field field) {
    return field.kind() == first.kind() && field.choices().equals(first.choices());
  }

  void show(SetupView.Field field) {
    showing = true;
    Widgets.showText(label, field.kind() == SetupView.Kind.DISCLOSURE ? Text.EMPTY : field.label());
    display.accept(field);
    showing = false;
  }

  private void edit(String value) {
    if (!showing) {
      changed.accept(value);
    }
  }

  private Region segments(List<Choice> choices) {
    Segments segments = new Segments(choices, this::edit);
    display = field -> segments.select(field.value());
    return segments.view();
  }

  private Region dropDown(List<Choice> choices) {
    ChoiceBox<Choice> box = Widgets.dropDown(choices, first.value(), this::edit);
    display = field -> Widgets.select(box, field.value());
    return box;
  }

  private Region disclosure() {
    ToggleButton toggle = Widgets.styled(new ToggleButton(first.label().words()), "disclosure");
    toggle
        .selectedProperty()
        .subscribe(
            open ->
                toggle.setGraphic(
                    new FontIcon(
                        open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT)));
    toggle.setOnAction(event -> edit(toggle.isSelected() ? "on" : "off"));
    display = field -> toggle.setSelected(field.value().equals("on"));
    return toggle;
  }

  private Region textField() {
    TextField input = new TextField();
    input.textProperty().subscribe(() -> edit(input.getText()));
    display =
        field -> {
          input.setPromptText(field.placeholder().words());
          if (!field.value().equals(input.getText())) {
            input.setText(field.value());
          }
        };
    return input;
  }
}
