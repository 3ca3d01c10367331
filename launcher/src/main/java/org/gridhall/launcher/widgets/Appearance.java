package org.gridhall.launcher.widgets;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.application.Application;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import org.gridhall.app.profile.Settings;

/** The settings that hold for every screen. */
public final class Appearance {
  /** The stylesheet has a class for each, since an icon's size cannot follow the font's. */
  public static final List<Integer> ZOOMS = List.of(100, 125, 150, 200);

  private final BooleanProperty sound = new SimpleBooleanProperty();
  private final IntegerProperty zoom = new SimpleIntegerProperty(100);
  private final BooleanProperty dark = new SimpleBooleanProperty();
  private final BooleanProperty reduceMotion = new SimpleBooleanProperty();

  /** Begins as the settings say, and hands on each change to them. */
  public Appearance(Settings last, Consumer<UnaryOperator<Settings>> keep) {
    dark.set(last.dark());
    reduceMotion.set(last.reduceMotion());
    sound.set(last.sound());
    if (ZOOMS.contains(last.zoom())) {
      zoom.set(last.zoom());
    }
    List.of(dark, reduceMotion, sound, zoom)
        .forEach(setting -> setting.subscribe(() -> keep.accept(asChange())));
  }

  /** Returns the application's icon, which is rendered from {@code icon.svg}. */
  public static Image icon() {
    return new Image(
        Objects.requireNonNull(Appearance.class.getResource("icon.png")).toExternalForm());
  }

  public BooleanProperty darkProperty() {
    return dark;
  }

  public BooleanProperty reduceMotionProperty() {
    return reduceMotion;
  }

  public BooleanProperty soundProperty() {
    return sound;
  }

  /** Returns the size of text and controls, in per cent. */
  public IntegerProperty zoomProperty() {
    return zoom;
  }

  /** Returns a length in pixels that grows with the zoom. */
  public DoubleBinding zoomed(double pixels) {
    return zoom.multiply(pixels / 100);
  }

  /** Loads the light or the dark theme, now and whenever that changes. */
  public void loadTheme() {
    dark.subscribe(
        isDark -> {
          Theme theme = isDark ? new PrimerDark() : new PrimerLight();
          Application.setUserAgentStylesheet(theme.getUserAgentStylesheet());
        });
  }

  /** Gives a scene the window's own styles, which follow the theme and the zoom. */
  public void style(Scene scene) {
    scene
        .getStylesheets()
        .add(Objects.requireNonNull(Appearance.class.getResource("window.css")).toExternalForm());
    zoom.subscribe(
        percent -> {
          scene.getRoot().getStyleClass().removeIf(style -> style.startsWith("zoom-"));
          scene.getRoot().getStyleClass().add("zoom-" + percent);
        });
    dark.subscribe(
        isDark ->
            scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("dark"), isDark));
  }

  private UnaryOperator<Settings> asChange() {
    boolean isDark = dark.get();
    boolean calm = reduceMotion.get();
    boolean sounds = sound.get();
    int percent = zoom.get();
    return settings -> settings.withLook(isDark, calm, sounds, percent);
  }
}
