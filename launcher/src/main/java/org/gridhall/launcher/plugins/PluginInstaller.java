package org.gridhall.launcher.plugins;

import atlantafx.base.theme.Styles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gridhall.app.files.OutputFile;
import org.gridhall.core.Phrase;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.FileDialogs;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.launcher.widgets.Dialogs;
import org.gridhall.launcher.widgets.Widgets;

/** Copies a jar into the plugins folder, or deletes it there, once the player has agreed. */
@Singleton
public final class PluginInstaller {
  private final Catalog catalog;
  private final Path folder;
  private final FileDialogs fileDialogs;
  private final BackgroundTasks background;
  private final ScreenHolder screens;
  private final Dialogs dialogs;
  private final Banner banner;

  @Inject
  PluginInstaller(
      Catalog catalog,
      Home home,
      FileDialogs fileDialogs,
      BackgroundTasks background,
      ScreenHolder screens,
      Dialogs dialogs,
      Banner banner) {
    this.catalog = catalog;
    this.folder = home.plugins();
    this.fileDialogs = fileDialogs;
    this.background = background;
    this.screens = screens;
    this.dialogs = dialogs;
    this.banner = banner;
  }

  public void chooseJar() {
    fileDialogs.openPlugin().ifPresent(this::offer);
  }

  /** Warns, and runs none of the jar's code unless the player goes on. Enter cancels. */
  public void offer(Path jar) {
    String name = String.valueOf(jar.getFileName());
    Path copy = folder.resolve(Catalog.isJar(jar) ? name : name + ".jar");
    Text replacing = Files.exists(copy) ? Text.of("window.plugins.replaces") : Text.EMPTY;
    dialogs.ask(
        Text.of("window.plugins.addTitle", name),
        Text.joined(" ", List.of(Text.of("window.plugins.warning"), replacing)),
        Widgets.button("window.plugins.trust", () -> add(jar, copy, screens::followCatalog)),
        Widgets.cancel());
  }

  /**
   * Adds a jar that came with Gridhall, and so needs no warning. It replaces no other plugin of
   * that name.
   */
  public void addTrusted(Path jar, Runnable then) {
    Path copy = folder.resolve(String.valueOf(jar.getFileName()));
    add(jar, Files.exists(copy) ? folder.resolve("example-" + jar.getFileName()) : copy, then);
  }

  public boolean isInstalled(Plugin plugin) {
    return folder.equals(plugin.path().getParent());
  }

  public void askToRemove(Plugin plugin) {
    dialogs.ask(
        Text.of(
            "window.plugins.removeTitle", plugin.games().isEmpty() ? plugin.name() : games(plugin)),
        Text.of("window.plugins.removal", plugin.name()),
        Widgets.button("window.plugins.remove", () -> remove(plugin), Styles.DANGER),
        Widgets.cancel());
  }

  private void add(Path jar, Path copy, Runnable then) {
    background.await(
        Text.of("window.plugins.adding"),
        () -> copied(jar, copy),
        plugin -> {
          Plugin added = catalog.put(plugin);
          then.run();
          banner.mention(Text.of("window.plugins.added", games(added)));
        },
        failure -> dialogs.tell(Text.of("window.plugins.notAdded"), Faults.explain(failure)));
  }

  /** A jar that brings no game is not kept, and does not replace one that works. */
  private Plugin copied(Path jar, Path copy) {
    Plugin plugin = Plugin.load(jar).movedTo(copy);
    Plugin admitted = catalog.copy().put(plugin);
    if (admitted.games().isEmpty()) {
      throw Text.joined("\n", admitted.problems()).refusal();
    }
    try {
      Files.createDirectories(folder);
      OutputFile.write(copy, Files.readAllBytes(jar));
    } catch (IOException e) {
      throw Text.of("window.plugins.unwritable", folder.toString()).refusal();
    }
    return plugin;
  }

  private void remove(Plugin plugin) {
    background.run(
        () -> Files.deleteIfExists(plugin.path()),
        deleted -> {
          catalog.remove(plugin.path());
          screens.followCatalog();
        },
        failure ->
            dialogs.tell(
                Text.of("window.failed"),
                Text.of("window.plugins.undeletable", plugin.path().toString())));
  }

  private static Text games(Plugin plugin) {
    return Text.of(Phrase.list(plugin.games().stream().map(Text::name).toList()));
  }
}
