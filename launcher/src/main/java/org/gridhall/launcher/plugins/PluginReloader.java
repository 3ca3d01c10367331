package org.gridhall.launcher.plugins;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.util.Subscription;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.BackgroundTasks;
import org.gridhall.launcher.screen.ScreenHolder;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.launcher.widgets.Delay;
import org.gridhall.launcher.widgets.Dialogs;

/**
 * Loads each plugin that is on trial again when it has changed. It polls, since a build deletes the
 * very folders that the system would watch.
 */
public final class PluginReloader {
  private static final Duration LOOK_EVERY = Duration.ofMillis(300);

  /** A compiler deletes the old classes some seconds before it writes the new ones. */
  private static final Duration BUILD_TIME = Duration.ofSeconds(6);

  private final Catalog catalog;
  private final BackgroundTasks background;
  private final ScreenHolder screens;
  private final Dialogs dialogs;
  private final Banner banner;
  private final List<Watch> watches = new ArrayList<>();

  @Inject
  PluginReloader(
      Catalog catalog,
      BackgroundTasks background,
      ScreenHolder screens,
      Dialogs dialogs,
      Banner banner) {
    this.catalog = catalog;
    this.background = background;
    this.screens = screens;
    this.dialogs = dialogs;
    this.banner = banner;
  }

  /** The title keeps the news for an author who was looking at the compiler meanwhile. */
  public void start(Consumer<Text> title) {
    catalog.onTrial().forEach(plugin -> watches.add(new Watch(plugin, title)));
    watches.forEach(Watch::lookLater);
  }

  public void stop() {
    watches.forEach(Watch::stop);
  }

  private final class Watch {
    private final Path path;
    private final Consumer<Text> title;
    private final Delay nextLook = new Delay();
    private final Delay complaint = new Delay();
    private Subscription work = Subscription.EMPTY;
    private long loaded;
    private long lastSeen;

    Watch(Plugin plugin, Consumer<Text> title) {
      this.title = title;
      this.path = plugin.path();
      this.loaded = plugin.stamp();
      this.lastSeen = loaded;
    }

    void lookLater() {
      nextLook.start(LOOK_EVERY, () -> run(() -> Plugin.stampOf(path), this::saw));
    }

    void stop() {
      nextLook.cancel();
      work.unsubscribe();
      complaint.cancel();
    }

    /** Waits until two looks agree, so as not to load half of a build. */
    private void saw(long stamp) {
      boolean settled = stamp == lastSeen;
      lastSeen = stamp;
      if (!settled) {
        complaint.cancel();
      }
      if (settled && stamp != loaded) {
        loaded = stamp;
        run(() -> Plugin.load(path), this::take);
      } else {
        lookLater();
      }
    }

    /** A version with a fault leaves the last good one in place. */
    private void take(Plugin plugin) {
      lookLater();
      List<Text> problems = catalog.copy().put(plugin).problems();
      if (problems.isEmpty()) {
        catalog.put(plugin);
        banner.mention(Text.of("window.plugins.reloaded", plugin.name()));
        String time =
            LocalTime.now(ZoneId.systemDefault())
                .truncatedTo(ChronoUnit.SECONDS)
                .format(DateTimeFormatter.ISO_LOCAL_TIME);
        title.accept(Text.of("window.plugins.reloadedAt", plugin.name(), time));
        screens.followCatalog();
      } else {
        complaint.start(BUILD_TIME, () -> complain(Text.joined("\n", problems)));
      }
    }

    private <T> void run(Callable<T> slow, Consumer<T> done) {
      work =
          background.run(
              slow,
              done,
              failure -> {
                lookLater();
                complain(Faults.explain(failure));
              });
    }

    private void complain(Text why) {
      dialogs.tell(Text.of("window.plugins.notReloaded"), why);
    }
  }
}
