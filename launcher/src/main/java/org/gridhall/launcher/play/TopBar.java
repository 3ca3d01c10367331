package org.gridhall.launcher.play;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.actions.ActionButtons;
import org.gridhall.launcher.actions.ActionMenu;
import org.gridhall.launcher.help.RulesPage;
import org.gridhall.launcher.help.SettingsMenu;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.transfer.Importer;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The play screen's top bar: the way back, the game's name, and the rarer commands. */
final class TopBar {
  private final Catalog catalog;
  private final Navigator navigator;
  private final RulesPage rules;
  private final Importer importer;
  private final SettingsMenu settings;
  private final Label name = Widgets.styled(new Label(), Styles.TITLE_4, "game-name");
  private final Button subtitle =
      Widgets.styled(
          Widgets.button(Text.EMPTY, "subtitle", this::changeOptions),
          Styles.FLAT,
          "quiet",
          "subtitle");
  private final Button rulesButton =
      Widgets.quiet("window.rules", MaterialDesignB.BOOK_OPEN_OUTLINE, this::showRules);
  private final MenuButton menu =
      Widgets.menu("window.play.more", MaterialDesignD.DOTS_VERTICAL, this::items);
  private Consumer<Command> commands = command -> {};
  private final ActionButtons buttons =
      new ActionButtons(
          Action.Group.BAR,
          Widgets.styled(new HBox(), "bar-buttons"),
          command -> commands.accept(command),
          Styles.FLAT,
          "quiet");
  private List<Action> actions = List.of();
  private String game = "";
  private Runnable leave;

  @Inject
  TopBar(
      Catalog catalog,
      Navigator navigator,
      RulesPage rules,
      Importer importer,
      SettingsMenu settings) {
    this.catalog = catalog;
    this.navigator = navigator;
    this.rules = rules;
    this.importer = importer;
    this.settings = settings;
    this.leave = navigator::showPicker;
  }

  Node build(Consumer<Command> target, @Nullable Runnable wayBack) {
    commands = target;
    Button back = Widgets.back(this::goBack);
    if (wayBack != null) {
      leave = wayBack;
      back.setText(Text.of("window.play.back").words());
    }
    name.setMinWidth(Region.USE_PREF_SIZE);
    subtitle.setMinWidth(0);
    subtitle.setTooltip(new Tooltip());
    return Widgets.topBar(
        back, name, subtitle, Widgets.spacer(), buttons.view(), rulesButton, menu);
  }

  void onMenuHidden(Runnable action) {
    menu.setOnHidden(event -> action.run());
  }

  void show(GameView view, boolean online) {
    game = view.ref().game();
    actions =
        online
            ? view.actions()
            : view.actions().stream().map(action -> action.enabledIf(false)).toList();
    name.setText(view.name().words());
    subtitle.setText(view.subtitle().words());
    // The subtitle gives way in a narrow window, so its tip repeats it.
    subtitle
        .getTooltip()
        .setText(
            Text.joined("\n", List.of(view.subtitle(), Text.of("window.play.options"))).words());
    Widgets.show(subtitle, !view.subtitle().isEmpty());
    buttons.show(actions);
    Widgets.show(rulesButton, isInstalled());
  }

  void goBack() {
    leave.run();
  }

  void showRules() {
    rules.show(game);
  }

  /** A room may play a game whose plugin is not here. */
  private boolean isInstalled() {
    return catalog.find(game).isPresent();
  }

  private void changeOptions() {
    if (isInstalled()) {
      navigator.showSetup(game);
    }
  }

  private List<MenuItem> items() {
    List<MenuItem> items = ActionMenu.items(actions, Action.Group.MENU, commands);
    if (!items.isEmpty()) {
      items.add(new SeparatorMenuItem());
    }
    Stream.of(
            Widgets.submenu(
                "window.play.board", ActionMenu.items(actions, Action.Group.PREFERENCES, commands)),
            Widgets.submenu(
                "window.play.share", ActionMenu.items(actions, Action.Group.FILES, commands)))
        .filter(part -> !part.getItems().isEmpty())
        .forEach(items::add);
    items.add(new SeparatorMenuItem());
    importer.listItem().ifPresent(items::add);
    if (isInstalled()) {
      items.add(Widgets.item("window.play.options", this::changeOptions));
      items.add(Widgets.item("window.statistics", () -> navigator.showHistory(game, "")));
    }
    items.add(Widgets.submenu("window.settings", settings.items()));
    return items;
  }
}
