package org.gridhall.launcher.picker;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.StillView;
import org.gridhall.launcher.home.Release;
import org.gridhall.launcher.plugins.PluginInstaller;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/** Offers the example games that come with Gridhall, and a way to any other plugin's jar. */
final class AddGameDialog {
  private static final double PICTURE_SIZE = 84;
  private static final double WORDS_WIDTH = 190;
  private static final double TWO_CARDS_WIDTH = 650;

  private final Catalog catalog;
  private final Navigator navigator;
  private final PluginInstaller installer;
  private final BackgroundTasks background;
  private final Dialogs dialogs;
  private final Appearance appearance;

  private record Example(Path jar, Game<?> game, About about) {
    Text pitch() {
      return Text.label(game, about.pitch());
    }
  }

  @Inject
  AddGameDialog(
      Catalog catalog,
      Navigator navigator,
      PluginInstaller installer,
      BackgroundTasks background,
      Dialogs dialogs,
      Appearance appearance) {
    this.catalog = catalog;
    this.navigator = navigator;
    this.installer = installer;
    this.background = background;
    this.dialogs = dialogs;
    this.appearance = appearance;
  }

  void show() {
    background.await(
        Text.of("window.plugins.chooseTitle"), this::examples, this::show, dialogs::report);
  }

  private List<Example> examples() throws IOException {
    Path folder = Release.folder().resolve("examples");
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(Catalog::isJar)
          .flatMap(
              jar ->
                  Plugin.load(jar).games().stream()
                      .map(game -> new Example(jar, game, game.about())))
          .filter(example -> catalog.find(example.about.id()).isEmpty())
          .sorted(Comparator.comparing(example -> example.about.name()))
          .toList();
    }
  }

  private void show(List<Example> examples) {
    if (examples.isEmpty()) {
      installer.chooseJar();
      return;
    }
    FlowPane cards = new FlowPane(8, 8);
    cards.prefWrapLengthProperty().bind(appearance.zoomed(TWO_CARDS_WIDTH));
    examples.forEach(example -> cards.getChildren().add(card(example)));
    dialogs.show(
        Text.of("window.plugins.chooseTitle"),
        Widgets.scrolling(cards),
        Widgets.button("window.plugins.fromFile", installer::chooseJar),
        Widgets.cancel());
  }

  private Button card(Example example) {
    StillView picture = new StillView(appearance, PICTURE_SIZE, PICTURE_SIZE);
    picture.setMinWidth(Region.USE_PREF_SIZE);
    background.run(() -> Illustration.thumbnail(example.game), picture::show, noPicture -> {});
    Label pitch = Widgets.styled(new Label(example.pitch().words()), "caption");
    pitch.setWrapText(true);
    VBox words =
        new VBox(
            2, Widgets.styled(new Label(Text.name(example.game).words()), Styles.TEXT_BOLD), pitch);
    words.prefWidthProperty().bind(appearance.zoomed(WORDS_WIDTH));
    words.setAlignment(Pos.CENTER_LEFT);
    // A button asks for its graphic's height without a width, as if each word took a line.
    words.prefHeightProperty().bind(appearance.zoomed(PICTURE_SIZE));
    words.setMinHeight(0);
    Button card =
        Widgets.withId(
            new Button("", new HBox(10, picture, words)), "example-" + example.about.id());
    card.setAccessibleText(
        Text.of("window.plugins.addExample", Text.name(example.game), example.pitch()).words());
    card.setOnAction(
        event -> {
          dialogs.close();
          installer.addTrusted(example.jar, () -> navigator.showSetup(example.about.id()));
        });
    return card;
  }
}
