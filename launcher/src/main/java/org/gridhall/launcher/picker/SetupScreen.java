package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.app.menu.SetupView;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.rules.RulesPage;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Where a game is started: read the rules, or fill in the form. */
public final class SetupScreen implements Screen {
  private static final double PICTURE_SIZE = 420;

  private final Catalog catalog;
  private final Navigator navigator;
  private final GameStarter starter;
  private final RulesPage rules;
  private final Thumbnails thumbnails;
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
      Thumbnails thumbnails,
      SetupForm form) {
    this.catalog = catalog;
    this.navigator = navigator;
    this.starter = starter;
    this.rules = rules;
    this.thumbnails = thumbnails;
    this.form = form;
  }

  public SetupScreen of(SetupView setup) {
    game = setup.game();
    VBox heading =
        new VBox(
            2,
            Widgets.text(Text.plain(setup.name()), Styles.TITLE_1),
            Widgets.text(Text.plain(setup.pitch()), Styles.TEXT_MUTED));
    VBox column =
        Widgets.styled(new VBox(scrolling(heading, form.build(setup)), buttons(setup)), "form");
    StillView picture = thumbnails.of(game, PICTURE_SIZE, PICTURE_SIZE);
    picture.setMaxHeight(Region.USE_PREF_SIZE);
    HBox content = Widgets.styled(new HBox(picture, column), "setup-content");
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
  }

  /** A long form scrolls above its buttons, which so stay in sight. */
  private static Node scrolling(Node... parts) {
    VBox fields =
        new VBox(parts) {
          // A scroll pane asks for the height without naming the width at which the rows wrap.
          @Override
          protected double computePrefHeight(double width) {
            return super.computePrefHeight(width < 0 ? prefWidth(-1) : width);
          }
        };
    return Widgets.scrolling(Widgets.styled(fields, "form-fields"));
  }

  private Node buttons(SetupView setup) {
    FlowPane buttons =
        new FlowPane(
            start,
            Widgets.button(
                "window.rules", MaterialDesignB.BOOK_OPEN_OUTLINE, this::showRules, "roomy"));
    if (setup.unfinished()) {
      buttons
          .getChildren()
          .add(Widgets.button("window.continue", () -> navigator.resume(game), "roomy"));
    }
    buttons
        .getChildren()
        .add(
            setup.solo()
                ? Widgets.button(
                    "window.setup.daily",
                    MaterialDesignC.CALENDAR_TODAY,
                    () -> form.submit(state -> starter.startDaily(game, state)),
                    "roomy")
                : Widgets.button(
                    "window.setup.friend",
                    MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE,
                    () -> form.submit(state -> starter.invite(game, state)),
                    "roomy"));
    return Widgets.styled(buttons, "button-row");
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
