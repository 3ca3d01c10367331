package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.gridhall.app.menu.SetupView;
import org.gridhall.app.view.Choice;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.launcher.rules.RulesPage;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/**
 * Where a game is started. Start and the rules come first, beside the board that the options give.
 */
public final class SetupScreen implements Screen {

  private final Catalog catalog;
  private final Navigator navigator;
  private final GameStarter starter;
  private final RulesPage rules;
  private final BoardPreview preview;
  private final SetupForm form;
  private final Button start =
      Widgets.button(
          "window.setup.start", MaterialDesignP.PLAY, this::start, Styles.ACCENT, "roomy");
  private final BorderPane view = Widgets.named(new BorderPane(), "setup");
  private String game = "";

  @Inject
  SetupScreen(
      Catalog catalog,
      Navigator navigator,
      GameStarter starter,
      RulesPage rules,
      BoardPreview preview,
      SetupForm form) {
    this.catalog = catalog;
    this.navigator = navigator;
    this.starter = starter;
    this.rules = rules;
    this.preview = preview;
    this.form = form;
  }

  public SetupScreen of(SetupView setup) {
    game = setup.game();
    VBox heading =
        new VBox(
            2,
            Widgets.text(setup.name(), Styles.TITLE_1),
            Widgets.text(setup.pitch(), Styles.TEXT_MUTED));
    Node fields = scrolling(form.build(setup, preview::show));
    VBox column =
        Widgets.styled(new VBox(heading, firstSteps(setup), fields, otherWays(setup)), "form");
    HBox content = Widgets.styled(new HBox(preview.view(), column), "setup-content");
    content.setMinHeight(0);
    view.setCenter(content);
    Button setUp =
        Widgets.button(
            "window.setup.position",
            MaterialDesignP.PENCIL_OUTLINE,
            () -> form.submit(state -> starter.setUp(game, state)),
            Styles.FLAT,
            "quiet");
    Widgets.show(setUp, setup.positions());
    view.setTop(
        Widgets.topBar(
            Widgets.back(navigator::showPicker),
            Widgets.spring(),
            Widgets.button(
                "window.setup.study",
                MaterialDesignM.MAGNIFY,
                () -> form.submit(state -> starter.study(game, state)),
                Styles.FLAT,
                "quiet"),
            setUp,
            Widgets.button(
                "window.statistics",
                MaterialDesignC.CHART_LINE,
                () -> navigator.showStatistics(game, ""),
                Styles.FLAT,
                "quiet")));
    view.setOnKeyPressed(this::pressed);
    return this;
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public Optional<String> game() {
    return Optional.of(game);
  }

  @Override
  public void enter() {
    start.requestFocus();
  }

  @Override
  public void reload() {
    navigator.showSetup(game);
  }

  @Override
  public void leave() {
    form.stop();
    preview.stop();
  }

  /** A long form scrolls between its buttons, which so stay in sight. */
  private static Node scrolling(Node form) {
    VBox fields =
        new VBox(form) {
          // A scroll pane asks for the height without naming the width at which the rows wrap.
          @Override
          protected double computePrefHeight(double width) {
            return super.computePrefHeight(width < 0 ? prefWidth(-1) : width);
          }
        };
    return Widgets.scrolling(Widgets.styled(fields, "form-fields"));
  }

  private Node firstSteps(SetupView setup) {
    HBox buttons =
        new HBox(
            8,
            Widgets.wide(start),
            Widgets.button(
                "window.rules", MaterialDesignB.BOOK_OPEN_OUTLINE, this::showRules, "roomy"));
    Button tutorial =
        Widgets.styled(
            Widgets.button(
                setup.tutorial(),
                "setup-tutorial",
                () -> starter.startLesson(game, setup.lessons().get(0).value())),
            Styles.FLAT,
            "link");
    tutorial.setGraphic(new FontIcon(MaterialDesignS.SCHOOL_OUTLINE));
    Widgets.show(tutorial, !setup.tutorial().isEmpty());
    return new VBox(4, buttons, tutorial);
  }

  private Node otherWays(SetupView setup) {
    FlowPane buttons = Widgets.styled(new FlowPane(), "other-ways");
    if (setup.unfinished()) {
      buttons
          .getChildren()
          .add(quiet("window.continue", MaterialDesignH.HISTORY, () -> navigator.resume(game)));
    }
    if (setup.friends()) {
      buttons
          .getChildren()
          .add(
              quiet(
                  "window.setup.friend",
                  MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE,
                  () -> form.submit(state -> starter.invite(game, state))));
    }
    if (setup.daily()) {
      buttons
          .getChildren()
          .add(
              quiet(
                  "window.setup.daily",
                  MaterialDesignC.CALENDAR_TODAY,
                  () -> starter.startDaily(game, DailiesScreen.today())));
    }
    if (!setup.lessons().isEmpty()) {
      MenuButton learn =
          Widgets.menu(
              "window.setup.learn",
              MaterialDesignS.SCHOOL_OUTLINE,
              () -> setup.lessons().stream().map(this::lesson).toList());
      learn.getStyleClass().remove(Styles.BUTTON_ICON);
      learn.setText(learn.getAccessibleText());
      buttons.getChildren().add(learn);
    }
    return buttons;
  }

  private MenuItem lesson(Choice lesson) {
    MenuItem item = new MenuItem(lesson.label().words());
    item.setId("lesson-" + lesson.value());
    item.setOnAction(event -> starter.startLesson(game, lesson.value()));
    return item;
  }

  private static Button quiet(String key, Ikon icon, Runnable action) {
    return Widgets.button(key, icon, action, Styles.FLAT, "quiet");
  }

  private void pressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      navigator.showPicker();
    } else if (event.getCode() == KeyCode.F1) {
      showRules();
    } else if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof TextField) {
      start();
    }
  }

  private void showRules() {
    catalog.find(game).ifPresent(rules::show);
  }

  private void start() {
    form.submit(state -> starter.start(game, state));
  }
}
