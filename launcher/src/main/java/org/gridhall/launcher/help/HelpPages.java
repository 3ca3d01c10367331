package org.gridhall.launcher.help;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.home.Release;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/** The page of shortcuts and the About page. */
public final class HelpPages {
  private static final List<String> KEY_GROUPS = List.of("board", "game", "study", "everywhere");
  private static final double ICON_SIDE = 72;

  private final Dialogs dialogs;

  @Inject
  HelpPages(Dialogs dialogs) {
    this.dialogs = dialogs;
  }

  public void showKeys() {
    Text modifier =
        Text.of(
            System.getProperty("os.name").startsWith("Mac")
                ? "window.keys.command"
                : "window.keys.control");
    GridPane table = Widgets.styled(new GridPane(), "keys");
    for (String group : KEY_GROUPS) {
      table.add(
          Widgets.text(Text.of("window.keys." + group), Styles.TITLE_4, "heading"),
          0,
          table.getRowCount(),
          2,
          1);
      for (String line :
          Text.of("window.keys." + group + ".rows", modifier).words().lines().toList()) {
        String[] parts = line.split("\\|", 2);
        Label key = Widgets.styled(new Label(parts[0]), "key");
        key.setMinWidth(Label.USE_PREF_SIZE);
        table.addRow(table.getRowCount(), key, Widgets.text(Text.plain(parts[1])));
      }
    }
    dialogs.showPage(Text.of("window.keys.title"), "keys-page", table);
  }

  void showAbout() {
    ImageView icon = new ImageView(Appearance.icon());
    icon.setFitWidth(ICON_SIDE);
    icon.setFitHeight(ICON_SIDE);
    String version = Release.version().orElse("");
    Node names =
        new VBox(
            4,
            Widgets.withId(
                Widgets.text(Text.of("window.about.version", version), Styles.TITLE_4),
                "about-version"),
            Widgets.text(Text.of("window.about.pitch")),
            Widgets.text(
                Text.of(
                    "window.about.runtime",
                    Runtime.version().feature(),
                    System.getProperty("javafx.version", "")),
                "caption"));
    VBox page =
        new VBox(
            14,
            new HBox(16, icon, names),
            Widgets.text(Text.of("window.about.credits"), Styles.TEXT_MUTED));
    dialogs.showNarrow(Text.of("window.about.title"), page, Widgets.close());
  }
}
