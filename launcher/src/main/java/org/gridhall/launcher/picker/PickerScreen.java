package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridhall.app.menu.PickerView;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.help.SettingsMenu;
import org.gridhall.launcher.plugins.PluginInstaller;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.screen.Screen;
import org.gridhall.launcher.transfer.Importer;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** A card for each game, one to add a game, and the plugins that could not be loaded. */
public final class PickerScreen extends Screen {
  private static final double CARD_WIDTH = 232;
  private static final double MARGIN = 20;
  private static final double THUMBNAIL_HEIGHT = 156;

  private final Catalog catalog;
  private final Navigator navigator;
  private final Appearance appearance;
  private final Thumbnails thumbnails;
  private final PluginInstaller installer;
  private final AddGameDialog addGame;
  private final Importer importer;
  private final SettingsMenu settings;
  private final DailyTicks dailies;
  private final Map<String, StillView> pictures = new HashMap<>();
  private final Map<String, StackPane> holders = new HashMap<>();
  private final FlowPane cards = Widgets.styled(new FlowPane(), "cards");

  @Inject
  PickerScreen(
      Catalog catalog,
      Navigator navigator,
      Appearance appearance,
      Thumbnails thumbnails,
      PluginInstaller installer,
      AddGameDialog addGame,
      Importer importer,
      SettingsMenu settings,
      DailyTicks dailies) {
    super("picker");
    this.dailies = dailies;
    this.catalog = catalog;
    this.navigator = navigator;
    this.appearance = appearance;
    this.thumbnails = thumbnails;
    this.installer = installer;
    this.addGame = addGame;
    this.importer = importer;
    this.settings = settings;
  }

  /** Each letter's icons are an enum of hundreds, which any thread may load ahead of time. */
  public static void loadIcons() {
    List.of(MaterialDesignC.CLOSE, MaterialDesignF.FIRE, MaterialDesignP.PLUS)
        .forEach(FontIcon::new);
  }

  public PickerScreen showing(PickerView picker) {
    picker.cards().forEach(card -> cards.getChildren().add(card(card)));
    cards.getChildren().add(addingCard());
    VBox content = Widgets.styled(new VBox(), "picker-content");
    for (Plugin plugin : catalog.plugins()) {
      plugin.problems().forEach(problem -> content.getChildren().add(problem(problem, plugin)));
    }
    content.getChildren().add(cards);
    picker
        .notes()
        .forEach(note -> content.getChildren().add(Widgets.text(note, "caption", "orphan")));
    ScrollPane scroller = Widgets.scrolling(content);
    scroller.setFitToHeight(true);
    content.setMinHeight(Region.USE_PREF_SIZE);
    view.setCenter(scroller);
    view.setTop(topBar(picker));
    cards
        .getChildren()
        .forEach(card -> card.focusWithinProperty().subscribe(() -> reveal(scroller, card)));
    return this;
  }

  @Override
  protected void enter() {
    cards.getChildren().get(0).lookup(".game-card").requestFocus();
    Scene scene = view.getScene();
    if (scene.getWindow().isShowing()) {
      decorate();
    } else {
      Widgets.afterLayout(scene, () -> Platform.runLater(this::decorate));
    }
  }

  @Override
  protected void leave() {
    dailies.stop();
  }

  @Override
  protected void reload() {
    navigator.showPicker();
  }

  /** A game can be chosen without these, so the window does not wait for them. */
  private void decorate() {
    pictures.forEach((game, picture) -> thumbnails.fill(picture, game));
    dailies.addTo(holders);
  }

  private Node topBar(PickerView picker) {
    Runnable statistics =
        () ->
            picker.cards().stream()
                .findFirst()
                .ifPresent(first -> navigator.showHistory(first.id(), ""));
    return Widgets.topBar(
        Widgets.text(Text.of("window.name"), "brand"),
        Widgets.text(Text.of("window.picker.prompt"), Styles.TEXT_MUTED),
        Widgets.spacer(),
        dailies.button(),
        Widgets.menu("window.files.bring", MaterialDesignF.FOLDER_OPEN_OUTLINE, importer::items),
        Widgets.quiet("window.statistics", MaterialDesignC.CHART_LINE, statistics),
        Widgets.menu("window.settings", MaterialDesignC.COG_OUTLINE, settings::items));
  }

  private Node card(PickerView.Card game) {
    StillView picture = thumbnails.frame(CARD_WIDTH, THUMBNAIL_HEIGHT);
    pictures.put(game.id(), picture);
    Label name = Widgets.styled(new Label(game.name().words()), Styles.TITLE_4);
    name.setMinWidth(Region.USE_PREF_SIZE);
    Label players = Widgets.styled(new Label(game.players().words()), "players");
    // Beside a long name it is left out rather than cut short.
    players
        .widthProperty()
        .subscribe(width -> players.setVisible(width.doubleValue() >= players.prefWidth(-1)));
    HBox heading = new HBox(name, Widgets.spacer(), players);
    heading.setAlignment(Pos.BASELINE_LEFT);
    VBox face =
        Widgets.styled(new VBox(picture, heading, Widgets.text(game.pitch(), "pitch")), "face");
    face.prefWidthProperty().bind(appearance.zoomed(CARD_WIDTH - 24));
    Button card =
        Widgets.withId(Widgets.styled(new Button("", face), "game-card"), "card-" + game.id());
    card.setAccessibleText(
        Text.joined(". ", List.of(game.name(), game.players(), game.pitch())).words());
    card.setOnAction(event -> navigator.showSetup(game.id()));
    StackPane holder = new StackPane(card);
    holders.put(game.id(), holder);
    if (game.unfinished()) {
      Button resume =
          Widgets.button(
              "window.continue", () -> navigator.resume(game.id()), Styles.ACCENT, Styles.SMALL);
      StackPane.setAlignment(resume, Pos.TOP_RIGHT);
      StackPane.setMargin(resume, new Insets(8));
      holder.getChildren().add(Widgets.withId(resume, "continue-" + game.id()));
    }
    catalog.plugins().stream()
        .filter(installer::isInstalled)
        .filter(plugin -> catalog.find(game.id()).filter(plugin.games()::contains).isPresent())
        .forEach(plugin -> holder.getChildren().add(remover(game, plugin)));
    return holder;
  }

  private Node remover(PickerView.Card game, Plugin plugin) {
    Button remove =
        Widgets.button(
            "window.plugins.removeItem",
            MaterialDesignT.TRASH_CAN_OUTLINE,
            () -> installer.askToRemove(plugin),
            Styles.FLAT,
            Styles.SMALL,
            "quiet");
    remove.setAccessibleText(Text.of("window.plugins.removeTitle", game.name()).words());
    StackPane.setAlignment(remove, Pos.BOTTOM_RIGHT);
    StackPane.setMargin(remove, new Insets(4));
    return Widgets.withId(remove, "remove-" + game.id());
  }

  private Node addingCard() {
    Button add =
        Widgets.button(
            "window.plugins.add", MaterialDesignP.PLUS, addGame::show, "game-card", "adding");
    add.prefWidthProperty().bind(appearance.zoomed(CARD_WIDTH - 24).add(24));
    add.setMaxHeight(Double.MAX_VALUE);
    return new StackPane(add);
  }

  private Node problem(Text sentence, Plugin plugin) {
    HBox row = Widgets.styled(new HBox(Widgets.text(sentence, "problem")), "problem-row");
    if (installer.isInstalled(plugin)) {
      Button remove =
          Widgets.button(
              "window.plugins.removeItem", () -> installer.askToRemove(plugin), Styles.SMALL);
      row.getChildren().addAll(Widgets.spacer(), remove);
    }
    return row;
  }

  /** A scroll pane does not follow the focus by itself. */
  private void reveal(ScrollPane scroller, Node card) {
    double hidden = scroller.getContent().getLayoutBounds().getHeight() - scroller.getHeight();
    if (card.isFocusWithin() && !card.isHover() && hidden > 0) {
      Bounds bounds = cards.localToParent(card.getBoundsInParent());
      double top = scroller.getVvalue() * hidden;
      double lowest = bounds.getMaxY() + MARGIN - scroller.getHeight();
      scroller.setVvalue(Math.min(bounds.getMinY() - MARGIN, Math.max(top, lowest)) / hidden);
    }
  }
}
