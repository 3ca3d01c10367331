package org.gridhall.launcher.actions;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A button for each action of one group. A button lasts as long as its action, and so keeps the
 * focus.
 */
public final class ActionButtons {
  private final Action.Group group;
  private final Pane view;
  private final Consumer<Command> commands;
  private final String[] styles;
  private Map<Command, ButtonBase> buttons = new LinkedHashMap<>();
  private List<Action> shown = List.of();

  /** Fills a pane, which it hides while that is empty. In a column, narrow buttons share a row. */
  public ActionButtons(
      Action.Group group, Pane view, Consumer<Command> commands, String... styles) {
    this.group = group;
    this.view = view;
    this.commands = commands;
    this.styles = styles.clone();
    Widgets.show(view, false);
  }

  /** Returns the row of icons that belongs below a move list. */
  public static ActionButtons steps(Consumer<Command> commands) {
    return new ActionButtons(
        Action.Group.STEPS, Widgets.styled(new HBox(), "steps"), commands, Styles.FLAT, "quiet");
  }

  /** Returns a button that stands alone, as in a dialog. */
  public static Button of(Action action, Consumer<Command> commands) {
    Button button =
        Widgets.button(action.label(), idOf(action), () -> commands.accept(action.command()));
    button.setDisable(!action.enabled());
    return action.primary() ? Widgets.styled(button, Styles.ACCENT) : button;
  }

  static String idOf(Action action) {
    String name = "action-" + action.id().name().toLowerCase(Locale.ROOT).replace('_', '-');
    return action.argument().isEmpty() ? name : name + "-" + action.argument().replace('=', '-');
  }

  public Pane view() {
    return view;
  }

  /** Returns the button of the likely next step. */
  public Optional<ButtonBase> primary() {
    return shown.stream()
        .filter(action -> action.primary() && action.enabled())
        .findFirst()
        .map(action -> buttons.get(action.command()));
  }

  public void show(List<Action> all) {
    List<Action> own = all.stream().filter(action -> action.group() == group).toList();
    if (own.equals(shown)) {
      return;
    }
    Map<Command, ButtonBase> next = new LinkedHashMap<>();
    for (Action action : own) {
      ButtonBase known = buttons.get(action.command());
      next.put(action.command(), update(known != null ? known : create(action), action));
    }
    if (!List.copyOf(next.values()).equals(List.copyOf(buttons.values()))) {
      view.getChildren().setAll(view instanceof VBox ? rows(own, next) : next.values());
    }
    shown = own;
    buttons = next;
    Widgets.show(view, !own.isEmpty());
  }

  private ButtonBase create(Action action) {
    ButtonBase button =
        Widgets.styled(action.checked() == null ? of(action, commands) : toggle(action), styles);
    ActionLook look = ActionLook.of(action.id());
    if (look.icon() != null) {
      button.setGraphic(new FontIcon(look.icon()));
    }
    if (look.width() == ActionLook.Width.ICON && look.icon() != null) {
      return Widgets.iconOnly(
          group == Action.Group.STEPS || view instanceof VBox ? Widgets.wide(button) : button);
    }
    return view instanceof VBox ? Widgets.wide(button) : button;
  }

  /** Only the game's answer turns it on or off. */
  private ButtonBase toggle(Action action) {
    ToggleButton toggle = Widgets.withId(new ToggleButton(), idOf(action));
    toggle.setMnemonicParsing(false);
    toggle.setOnAction(
        event -> {
          toggle.setSelected(!toggle.isSelected());
          commands.accept(action.command());
        });
    return toggle;
  }

  private static ButtonBase update(ButtonBase button, Action action) {
    button.setText(action.label().words());
    button.setDisable(!action.enabled());
    if (button instanceof ToggleButton toggle) {
      toggle.setSelected(Boolean.TRUE.equals(action.checked()));
    }
    if (action.primary() != button.getStyleClass().contains(Styles.ACCENT)) {
      Styles.toggleStyleClass(button, Styles.ACCENT);
    }
    return button;
  }

  private static List<Node> rows(List<Action> actions, Map<Command, ButtonBase> buttons) {
    List<Node> rows = new ArrayList<>();
    HBox shared = null;
    ActionLook.Width last = ActionLook.Width.WHOLE;
    for (Action action : actions) {
      ActionLook.Width width = ActionLook.of(action.id()).width();
      shared = width == last ? shared : null;
      last = width;
      if (width == ActionLook.Width.WHOLE) {
        rows.add(buttons.get(action.command()));
        continue;
      }
      if (shared == null) {
        shared = new HBox(8);
        rows.add(shared);
      }
      shared.getChildren().add(buttons.get(action.command()));
    }
    return rows;
  }
}
