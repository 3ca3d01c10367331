package org.gridhall.launcher.widgets;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;

/** The settings that hold for every screen. */
@Singleton
public final class Appearance {
  private final BooleanProperty dark = new SimpleBooleanProperty();
  private final BooleanProperty reduceMotion = new SimpleBooleanProperty();

  @Inject
  Appearance() {}

  public BooleanProperty darkProperty() {
    return dark;
  }

  public BooleanProperty reduceMotionProperty() {
    return reduceMotion;
  }

  /** Gives a scene the theme, now and whenever it changes. */
  public void dress(Scene scene) {
    scene
        .getStylesheets()
        .add(Objects.requireNonNull(Appearance.class.getResource("hall.css")).toExternalForm());
    dark.subscribe(
        isDark -> {
          Theme theme = isDark ? new PrimerDark() : new PrimerLight();
          Application.setUserAgentStylesheet(theme.getUserAgentStylesheet());
          scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("dark"), isDark);
        });
  }

  public List<MenuItem> menuItems() {
    return List.of(toggle("settings.dark", dark), toggle("settings.reduceMotion", reduceMotion));
  }

  private static MenuItem toggle(String key, BooleanProperty setting) {
    CheckMenuItem item = new CheckMenuItem(Words.of(key));
    item.setSelected(setting.get());
    item.setOnAction(event -> setting.set(item.isSelected()));
    return item;
  }
}
