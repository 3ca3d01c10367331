package org.gridhall.launcher.widgets;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.gridhall.engine.text.Text;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A line along the bottom of the window that tells the player something and lets them play on. */
@Singleton
public final class Banner {
  private static final Duration GLANCE = Duration.ofSeconds(3);
  private static final int MOST_WARNINGS = 3;

  private final Label text = Widgets.withId(Widgets.text(Text.EMPTY), "banner");
  private final HBox view;
  private final Set<Text> told = new HashSet<>();
  private final List<Text> warnings = new ArrayList<>();
  private final Delay timer = new Delay();

  @Inject
  Banner() {
    Button close =
        Widgets.button(
            "window.banner.close",
            MaterialDesignC.CLOSE,
            this::dismiss,
            Styles.FLAT,
            Styles.BUTTON_ICON,
            "quiet");
    view = Widgets.styled(new HBox(text, close), "banner");
    view.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    StackPane.setAlignment(view, Pos.BOTTOM_CENTER);
    StackPane.setMargin(view, new Insets(16));
    showWarnings();
  }

  public Node view() {
    return view;
  }

  /** Shows news for a moment. */
  public void mention(Text sentence) {
    show(sentence, false);
    timer.start(GLANCE, this::showWarnings);
  }

  /** Puts text on the clipboard and says so, unless another program holds the clipboard. */
  public void copy(String copied, Text confirmation) {
    boolean done = Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, copied));
    mention(done ? confirmation : Text.of("window.banner.notCopied"));
  }

  /** Shows a warning until it is dismissed, and never the same one twice. */
  public void warn(Text sentence) {
    if (told.add(sentence)) {
      warnings.add(sentence);
      showWarnings();
    }
  }

  private void dismiss() {
    warnings.subList(0, Math.min(MOST_WARNINGS, warnings.size())).clear();
    showWarnings();
  }

  private void showWarnings() {
    show(Text.joined("\n", warnings.stream().limit(MOST_WARNINGS).toList()), true);
  }

  private void show(Text words, boolean warning) {
    text.setText(words.words());
    view.setVisible(!words.isEmpty());
    view.pseudoClassStateChanged(Styles.STATE_WARNING, warning);
  }
}
