package org.gridhall.engine.catalog;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;
import org.gridhall.engine.threads.Watchdog;

/**
 * A jar or a folder of classes, as it was when it was loaded.
 *
 * @param name what messages call it
 * @param stamp what {@link #stampOf} gave just before
 * @param faults why it, or one of its games, was not loaded; each is a clause
 */
public record Plugin(Path path, String name, long stamp, List<Game<?>> games, List<Text> faults) {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** Loads a plugin, which runs its code. Whatever is wrong with it is among the faults. */
  public static Plugin load(Path path) {
    return load(path, PATIENCE);
  }

  static Plugin load(Path path, Duration patience) {
    Plugin empty = new Plugin(path, nameOf(path), stampOf(path), List.of(), List.of());
    try {
      return empty.withGamesIn(PluginFiles.read(path), patience);
    } catch (BadInputException refusal) {
      return empty.with(List.of(), List.of(Text.of(refusal)));
    }
  }

  private Plugin withGamesIn(PluginFiles files, Duration patience) {
    if (files.gameClasses().isEmpty()) {
      throw Text.of("plugin.noServiceEntry", PluginFiles.SERVICE_ENTRY).refusal();
    }
    Optional<Text> objection = Compatibility.objection(files);
    if (objection.isPresent()) {
      throw objection.get().refusal();
    }
    ClassLoader loader = new PluginLoader(name, files);
    List<Game<?>> opened = new ArrayList<>();
    List<Text> failed = new ArrayList<>();
    for (String className : files.gameClasses()) {
      Callable<Game<?>> opening = () -> requireListable(instantiate(className, loader));
      try {
        opened.add(Watchdog.run("plugin", opening, patience, () -> false));
      } catch (ExecutionException e) {
        failed.add(describe(className, Objects.requireNonNullElse(e.getCause(), e)));
      } catch (TimeoutException e) {
        failed.add(Text.of("plugin.slowStart", className, patience.toSeconds()));
      }
    }
    return with(opened, failed);
  }

  /**
   * Refuses what is neither a jar nor a folder, and runs no code of it.
   *
   * @throws BadInputException with its name and the cause
   */
  public static void requireReadable(Path path) {
    try {
      PluginFiles.read(path);
    } catch (BadInputException e) {
      throw refused(path, Text.of(e)).problems().get(0).refusal();
    }
  }

  /** Returns each fault as a sentence that names the plugin. */
  public List<Text> problems() {
    return faults.stream().map(fault -> Text.of("plugin.notLoaded", name, fault)).toList();
  }

  /** Returns a number that changes whenever a jar or a folder of classes does. */
  public static long stampOf(Path path) {
    return PluginFiles.stamp(path);
  }

  /** Returns this plugin as that of a copy of its file. */
  public Plugin movedTo(Path copy) {
    return new Plugin(copy, name, stamp, games, faults);
  }

  Plugin with(List<Game<?>> otherGames, List<Text> otherFaults) {
    return new Plugin(path, name, stamp, List.copyOf(otherGames), List.copyOf(otherFaults));
  }

  static Plugin refused(Path path, Text fault) {
    return new Plugin(path, nameOf(path), 0, List.of(), List.of(fault));
  }

  /** A folder's own name, such as "classes", would say too little. */
  private static String nameOf(Path path) {
    return String.valueOf(Files.isRegularFile(path) ? path.getFileName() : path);
  }

  private static Game<?> instantiate(String className, ClassLoader loader)
      throws ReflectiveOperationException {
    Class<?> type = Class.forName(className, false, loader);
    if (!Game.class.isAssignableFrom(type)) {
      throw Text.of("plugin.notAGame", className, Game.class.getName()).refusal();
    }
    return (Game<?>) type.getConstructor().newInstance();
  }

  /** Asks what lists of all games ask, where one game's fault would spoil the list. */
  private static Game<?> requireListable(Game<?> game) {
    Objects.requireNonNull(game.about(), "about() returns null");
    Objects.requireNonNull(game.rules(), "rules() returns null");
    Objects.requireNonNull(game.renderer(), "renderer() returns null")
        .preferences()
        .resolve(Map.of());
    Objects.requireNonNull(game.controls(), "controls() returns null");
    Objects.requireNonNull(game.options(), "options() returns null").resolve(Map.of());
    Objects.requireNonNull(game.notation(), "notation() returns null")
        .ifPresent(notation -> notation.formats().forEach(format -> format.extensions()));
    return game;
  }

  private static Text describe(String className, Throwable failure) {
    if (failure instanceof InvocationTargetException && failure.getCause() != null) {
      return describe(className, failure.getCause());
    }
    if (failure instanceof ClassNotFoundException) {
      return Text.of("plugin.classMissing", className, PluginFiles.SERVICE_ENTRY);
    }
    if (failure instanceof ReflectiveOperationException) {
      return Text.of("plugin.noConstructor", className);
    }
    Optional<Text> place = PluginFault.frameInPlugin(failure).map(PluginFault::place);
    if (failure instanceof BadInputException refusal && place.isEmpty()) {
      return Text.of(refusal);
    }
    Text cause = PluginFault.cause(failure);
    return place
        .map(line -> Text.of("plugin.failedIn", className, line, cause))
        .orElse(Text.of("plugin.failed", className, cause));
  }
}
