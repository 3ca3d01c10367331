package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.core.Option;
import org.gridhall.launcher.widgets.Widgets;
import org.gridhall.launcher.widgets.Words;

/** A game's options: its presets, with "Custom" to open what they set, and then the others. */
final class OptionsForm {
  private static final int MOST_SEGMENTS = 4;

  private final Draft draft;
  private final VBox view = Widgets.styled(new VBox(), "fields");
  private final FlowPane custom = Widgets.styled(new FlowPane(), "field-row");
  private final FlowPane others = Widgets.styled(new FlowPane(), "field-row");
  private final Label problem = Widgets.named(Widgets.text("", Styles.DANGER), "options-problem");
  private final Map<String, Consumer<String>> displays = new LinkedHashMap<>();
  private boolean refreshing;

  OptionsForm(Draft draft) {
    this.draft = draft;
    for (Option<?> option : draft.options().all()) {
      (draft.belongsToPresets(option.key()) ? custom : others).getChildren().add(field(option));
    }
    if (!draft.options().presets().isEmpty()) {
      view.getChildren().addAll(presets(), custom);
    }
    view.getChildren().addAll(others, problem);
    Widgets.show(others, !others.getChildren().isEmpty());
    Widgets.show(view, !displays.isEmpty());
    refresh();
  }

  Node view() {
    return view;
  }

  /** Returns the options as text; empty if they are refused, which the form then says. */
  Optional<Map<String, String>> chosen() {
    return draft.problem().isEmpty() ? Optional.of(draft.values()) : Optional.empty();
  }

  static VBox labelled(String text, Region control) {
    Label label = Widgets.styled(new Label(text), "field-label");
    label.setLabelFor(control);
    return Widgets.styled(new VBox(label, control), "field");
  }

  private Node presets() {
    String free = Words.of("menu.custom");
    List<String> names = new ArrayList<>(draft.options().presets().keySet());
    names.add(free);
    Segments<String> segments =
        new Segments<>(
            names,
            name -> name,
            name -> {
              Widgets.show(custom, name.equals(free));
              if (!name.equals(free)) {
                draft.choosePreset(name);
                refresh();
              }
            });
    segments.select(draft.preset().orElse(free));
    Widgets.show(custom, draft.preset().isEmpty());
    return labelled(Words.of("menu.board"), segments.view());
  }

  private <T> Node field(Option<T> option) {
    Region control = option.isNumber() ? number(option) : choice(option);
    control.setId("option-" + option.key());
    VBox field = labelled(option.label(), control);
    if (!option.help().isEmpty()) {
      Tooltip.install(field, new Tooltip(option.help()));
      control.setAccessibleHelp(option.help());
    }
    return field;
  }

  private Region number(Option<?> option) {
    TextField field = Widgets.styled(new TextField(), "number");
    field.setPromptText(option.min() + "–" + option.max());
    field.textProperty().subscribe(() -> edit(option, field.getText()));
    displays.put(
        option.key(),
        text -> {
          if (!text.equals(field.getText())) {
            field.setText(text);
          }
        });
    return field;
  }

  private <T> Region choice(Option<T> option) {
    Map<String, T> byText = new HashMap<>();
    option.values().forEach(value -> byText.put(option.text(value), value));
    if (option.values().size() <= MOST_SEGMENTS) {
      Segments<T> segments =
          new Segments<>(
              option.values(), option::display, value -> edit(option, option.text(value)));
      displays.put(
          option.key(), text -> Optional.ofNullable(byText.get(text)).ifPresent(segments::select));
      return segments.view();
    }
    ChoiceBox<T> box = Widgets.dropDown(option.values(), option::display);
    box.valueProperty().subscribe(() -> edit(option, option.text(box.getValue())));
    displays.put(option.key(), text -> box.setValue(byText.get(text)));
    return box;
  }

  private void edit(Option<?> option, String text) {
    if (!refreshing) {
      draft.set(option.key(), text);
      refresh();
    }
  }

  private void refresh() {
    refreshing = true;
    Map<String, String> values = draft.values();
    displays.forEach((key, display) -> display.accept(values.getOrDefault(key, "")));
    problem.setText(draft.problem().orElse(""));
    Widgets.show(problem, !problem.getText().isEmpty());
    refreshing = false;
  }
}
