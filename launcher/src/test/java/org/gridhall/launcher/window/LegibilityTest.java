package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.TreeSet;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kordamp.ikonli.javafx.FontIcon;

/** On every screen of the smallest window, each text stands out from its ground and is whole. */
@Tag("long")
class LegibilityTest extends Tour {
  private final Set<String> faults = new TreeSet<>();
  private int texts;

  @ParameterizedTest
  @CsvSource({"800, 570, false, 100", "1600, 1140, true, 200"})
  void everyTextMeetsWcagAaAndIsNotCutShort(int width, int height, boolean dark, int zoom) {
    walk(width, height, dark, zoom, name -> inspect(stage.getScene().getRoot(), Color.WHITE, name));
    assertThat(texts).isGreaterThan(500);
    assertThat(faults).isEmpty();
  }

  private void inspect(Node node, Color behind, String screen) {
    if (!node.isVisible() || node.isDisabled() || node instanceof FontIcon) {
      return;
    }
    Color ground = groundOf(node, behind);
    if (node instanceof Text text
        && !text.getText().isBlank()
        && text.getFill() instanceof Color ink) {
      texts++;
      double contrast = Contrast.between(rgb(over(ground, ink)), rgb(ground));
      if (contrast < Contrast.AA) {
        faults.add(screen + ": '" + text.getText() + "' has a contrast of " + contrast);
      }
      if (text.getParent() instanceof Labeled label
          && !(label instanceof ListCell)
          && !text.getText().equals(label.getText())) {
        faults.add(screen + ": '" + label.getText() + "' is cut to '" + text.getText() + "'");
      }
    }
    if (node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> inspect(child, ground, screen));
    }
  }

  private static Color groundOf(Node node, Color behind) {
    Color ground = behind;
    if (node instanceof Region region && region.getBackground() != null) {
      for (BackgroundFill fill : region.getBackground().getFills()) {
        ground = fill.getFill() instanceof Color colour ? over(ground, colour) : ground;
      }
    }
    return ground;
  }

  private static Color over(Color ground, Color colour) {
    return ground.interpolate(
        new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 1), colour.getOpacity());
  }

  private static int rgb(Color colour) {
    return (int) Math.round(colour.getRed() * 255) << 16
        | (int) Math.round(colour.getGreen() * 255) << 8
        | (int) Math.round(colour.getBlue() * 255);
  }
}
