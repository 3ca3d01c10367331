package org.gridhall.launcher.help;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Settings;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The setting of the window's language. */
@Singleton
final class LanguageMenu {
  private final Menus menus;
  private final ScreenHolder screens;
  private List<Locale> languages = List.of();
  private @Nullable String chosen;

  @Inject
  LanguageMenu(Settings last, Menus menus, ScreenHolder screens) {
    this.menus = menus;
    this.screens = screens;
    this.chosen = last.language();
  }

  Menu build() {
    if (languages.isEmpty()) {
      languages = Language.all();
    }
    List<MenuItem> items = new ArrayList<>(List.of(item(Text.of("window.settings.system"), null)));
    languages.forEach(language -> items.add(item(Language.name(language), language.getLanguage())));
    return Widgets.submenu("window.settings.language", items);
  }

  private MenuItem item(Text name, @Nullable String language) {
    RadioMenuItem item = new RadioMenuItem(name.words());
    item.setId("language-" + Objects.requireNonNullElse(language, "system"));
    item.setSelected(Objects.equals(language, chosen));
    item.setOnAction(event -> choose(language));
    return item;
  }

  private void choose(@Nullable String language) {
    chosen = language;
    menus.changeSettings(settings -> settings.withLanguage(language));
    Language.set(language == null ? Language.preferred(null) : Language.first(language));
    screens.followLanguage();
  }
}
