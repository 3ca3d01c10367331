package org.gridhall.launcher.help;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Settings;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The menu of the settings that hold everywhere, and of the help pages. */
@Singleton
public final class SettingsMenu {
  private final Appearance appearance;
  private final Menus menus;
  private final ScreenHolder screens;
  private final HelpPages help;

  /** Finding them searches the class path, so it waits until the menu first opens. */
  private List<Locale> languages = List.of();

  private @Nullable String chosenLanguage;

  @Inject
  SettingsMenu(
      Settings last, Appearance appearance, Menus menus, ScreenHolder screens, HelpPages help) {
    this.appearance = appearance;
    this.menus = menus;
    this.screens = screens;
    this.help = help;
    this.chosenLanguage = last.language();
  }

  public List<MenuItem> items() {
    return List.of(
        toggle("window.settings.dark", appearance.darkProperty()),
        toggle("window.settings.sound", appearance.soundProperty()),
        toggle("window.settings.reduceMotion", appearance.reduceMotionProperty()),
        Widgets.submenu("window.settings.zoom", Appearance.ZOOMS.stream().map(this::zoom).toList()),
        Widgets.submenu("window.settings.language", languages()),
        new SeparatorMenuItem(),
        Widgets.item("window.keys.title", help::showKeys),
        Widgets.item("window.about.title", help::showAbout));
  }

  private static MenuItem toggle(String key, BooleanProperty setting) {
    CheckMenuItem item = new CheckMenuItem(Text.of(key).words());
    item.setSelected(setting.get());
    item.setOnAction(event -> setting.set(item.isSelected()));
    return item;
  }

  private MenuItem zoom(int percent) {
    return choice(
        Text.of("window.settings.percent", percent),
        percent == appearance.zoomProperty().get(),
        () -> appearance.zoomProperty().set(percent));
  }

  private List<MenuItem> languages() {
    if (languages.isEmpty()) {
      languages = Language.all();
    }
    List<MenuItem> items =
        new ArrayList<>(List.of(language(Text.of("window.settings.system"), null)));
    languages.forEach(each -> items.add(language(Language.name(each), each.getLanguage())));
    return items;
  }

  private MenuItem language(Text name, @Nullable String code) {
    MenuItem item = choice(name, Objects.equals(code, chosenLanguage), () -> speak(code));
    item.setId("language-" + Objects.requireNonNullElse(code, "system"));
    return item;
  }

  private void speak(@Nullable String code) {
    chosenLanguage = code;
    menus.changeSettings(settings -> settings.withLanguage(code));
    Language.set(code == null ? Language.preferred(null) : Language.first(code));
    screens.followLanguage();
  }

  private static MenuItem choice(Text label, boolean chosen, Runnable choose) {
    RadioMenuItem item = new RadioMenuItem(label.words());
    item.setSelected(chosen);
    item.setOnAction(event -> choose.run());
    return item;
  }
}
