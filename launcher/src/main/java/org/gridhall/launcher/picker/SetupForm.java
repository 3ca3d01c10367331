package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.menu.SetupView;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** Draws a setup's fields, and has the model answer each change, one after the other. */
final class SetupForm {
  private final Menus menus;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final Map<String, FormField> fields = new HashMap<>();
  private final Queue<Consumer<SetupView>> steps = new ArrayDeque<>();
  private final VBox rows = Widgets.styled(new VBox(), "fields");
  private final Label problem =
      Widgets.withId(Widgets.text(Text.EMPTY, Styles.DANGER), "setup-problem");
  private List<List<FormField>> layout = List.of();
  private Consumer<SetupView> follower = setup -> {};
  private Subscription asking = Subscription.EMPTY;

  /** Null while the model works on a change. */
  private @Nullable SetupView present;

  @Inject
  SetupForm(Menus menus, BackgroundTasks background, Dialogs dialogs) {
    this.menus = menus;
    this.background = background;
    this.dialogs = dialogs;
  }

  /** Takes what else follows the form as it changes. */
  Node build(SetupView first, Consumer<SetupView> changed) {
    follower = changed;
    advance(first);
    return Widgets.styled(new VBox(problem, rows), "fields");
  }

  /** Hands on the state with every change made so far, unless the form shows a problem. */
  void submit(Consumer<Map<String, String>> next) {
    enqueue(
        setup -> {
          advance(setup);
          if (setup.problem().isEmpty()) {
            next.accept(setup.state());
          }
        });
  }

  void stop() {
    asking.unsubscribe();
  }

  private void change(String key, String value) {
    enqueue(
        setup ->
            asking =
                background.run(
                    () -> menus.change(setup.game(), setup.state(), key, value),
                    this::advance,
                    failure -> {
                      advance(setup);
                      dialogs.report(failure);
                    }));
  }

  private void enqueue(Consumer<SetupView> step) {
    steps.add(step);
    if (present != null) {
      advance(present);
    }
  }

  /** Only the last answer is shown: an earlier one would take back what has been typed since. */
  private void advance(SetupView setup) {
    Consumer<SetupView> step = steps.poll();
    present = step == null ? setup : null;
    if (step == null) {
      show(setup);
    } else {
      step.accept(setup);
    }
  }

  private void show(SetupView setup) {
    List<List<FormField>> next =
        setup.rows().stream().map(row -> row.stream().map(this::control).toList()).toList();
    if (!next.equals(layout)) {
      Node focused = rows.isFocusWithin() ? rows.getScene().getFocusOwner() : null;
      layout = next;
      rows.getChildren().setAll(next.stream().map(SetupForm::row).toList());
      if (focused != null) {
        rows.requestFocus(); // Lets the parents forget a focus that has moved house.
        focused.requestFocus();
      }
    }
    Widgets.showText(problem, setup.problem());
    follower.accept(setup);
  }

  private FormField control(SetupView.Field field) {
    FormField known = fields.get(field.key());
    FormField control =
        known != null && known.fits(field)
            ? known
            : new FormField(field, value -> change(field.key(), value));
    fields.put(field.key(), control);
    control.show(field);
    return control;
  }

  private static Node row(List<FormField> controls) {
    FlowPane row = Widgets.styled(new FlowPane(), "field-row");
    row.setRowValignment(VPos.BOTTOM);
    controls.forEach(control -> row.getChildren().add(control.view()));
    return row;
  }
}
