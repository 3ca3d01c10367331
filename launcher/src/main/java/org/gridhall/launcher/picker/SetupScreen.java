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
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.gridhall.app.menu.SetupView;
import org.gridhall.app.view.Choice;
import org.gridhall.launcher.help.RulesPage;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.widgets.Widgets;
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
public final class SetupScreen extends Screen {

  private final Navigator navigator;
  private final GameStarter starter;
  private final RulesPage rules;
  private final BoardPreview preview;
  private final SetupForm form;
  private final Button start =
      Widgets.button(
          "window.setup.start", MaterialDesignP.PLAY, this::start, Styles.ACCENT, "roomy");

  private String game = "";

  @Inject
  SetupScreen(
      Navigator navigator,
      GameStarter starter,
      RulesPage rules,
      BoardPreview preview,
      SetupForm form) {
    super("setup");

    this.navigator = navigator;
    this.starter = starter;
    this.rules = rules;
    this.preview = preview;
    this.form = form;
  }

  public SetupScreen showing(SetupView setup) {
    game = setup.game();
    VBox heading =
        new VBox(
            2,
            Widgets.text(setup.name(), Styles.TITLE_1),
            Widgets.text(setup.pitch(), Styles.TEXT_MUTED));
    Node fields = scrolling(form.build(setup, preview::show));
    VBox column =
        Widgets.styled(new VBox(heading, startButtons(setup), fields, otherStarts(setup)), "form");
    HBox content = Widgets.styled(new HBox(preview.view(), column), "setup-content");
    content.setMinHeight(0);
    view.setCenter(content);
    view.setTop(topBar(setup));
    onKey(KeyCode.ESCAPE, navigator::showPicker);
    onKey(KeyCode.F1, () -> rules.show(game));
    onKey(
        KeyCode.ENTER,
        () -> {
          if (view.getScene().getFocusOwner() instanceof TextField) {
            start();
          }
        });
    return this;
  }

  @Override
  protected Optional<String> game() {
    return Optional.of(game);
  }

  @Override
  protected void enter() {
    start.requestFocus();
  }

  @Override
  protected void reload() {
    navigator.showSetup(game);
  }

  @Override
  protected void leave() {
    form.stop();
    preview.stop();
  }

  private Node topBar(SetupView setup) {
    Button setUp =
        Widgets.quiet(
            "window.setup.position",
            MaterialDesignP.PENCIL_OUTLINE,
            () -> form.submit(state -> starter.setUp(game, state)));
    Widgets.show(setUp, setup.positions());
    return Widgets.topBar(
        Widgets.back(navigator::showPicker),
        Widgets.spacer(),
        Widgets.quiet(
            "window.setup.study",
            MaterialDesignM.MAGNIFY,
            () -> form.submit(state -> starter.study(game, state))),
        setUp,
        Widgets.quiet(
            "window.statistics",
            MaterialDesignC.CHART_LINE,
            () -> navigator.showHistory(game, "")));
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

  private Node startButtons(SetupView setup) {
    HBox buttons =
        new HBox(
            8,
            Widgets.wide(start),
            Widgets.button(
                "window.rules",
                MaterialDesignB.BOOK_OPEN_OUTLINE,
                () -> rules.show(game),
                "roomy"));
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

  private Node otherStarts(SetupView setup) {
    FlowPane buttons = Widgets.styled(new FlowPane(), "other-starts");
    if (setup.unfinished()) {
      buttons
          .getChildren()
          .add(
              Widgets.quiet(
                  "window.continue", MaterialDesignH.HISTORY, () -> navigator.resume(game)));
    }
    if (setup.friends()) {
      buttons
          .getChildren()
          .add(
              Widgets.quiet(
                  "window.setup.friend",
                  MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE,
                  () -> form.submit(state -> starter.invite(game, state))));
    }
    if (setup.daily()) {
      buttons
          .getChildren()
          .add(
              Widgets.quiet(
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
    return Widgets.item(
        lesson.label(),
        "lesson-" + lesson.value(),
        () -> starter.startLesson(game, lesson.value()));
  }

  private void start() {
    form.submit(state -> starter.start(game, state));
  }
}
