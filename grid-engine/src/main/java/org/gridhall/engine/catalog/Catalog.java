package org.gridhall.engine.catalog;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;

/** The games that can be played, by name, and the plugins that could not be loaded. */
public final class Catalog {
  private static final String BUILT_IN = "A built-in game";

  /** A service iterator does not promise to get past a broken provider. */
  private static final int MOST_FAILURES = 100;

  private final Map<String, Game<?>> games = new LinkedHashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  /**
   * A plugin that was skipped.
   *
   * @param source the jar's file name
   */
  public record Problem(String source, String reason) {
    @Override
    public String toString() {
      return source + " was not loaded: " + reason;
    }
  }

  private Catalog() {}

  /** Loads the games on the class path, then each jar in a folder, which need not exist. */
  public static Catalog load(Path pluginsFolder) {
    Catalog catalog = new Catalog();
    catalog.addProviders(Catalog.class.getClassLoader(), BUILT_IN);
    catalog.jarsIn(pluginsFolder).forEach(catalog::addJar);
    return catalog;
  }

  /** Returns the games in the order of their names. */
  public List<Game<?>> games() {
    return games.values().stream()
        .sorted(Comparator.comparing(game -> game.about().name(), String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  public Optional<Game<?>> find(String id) {
    return Optional.ofNullable(games.get(id.toLowerCase(Locale.ROOT)));
  }

  /** Returns a game, or refuses with the ids that there are. */
  public Game<?> get(String id) {
    return find(id)
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no game %s; there are %s."
                        .formatted(
                            BadInputException.quote(id),
                            String.join(", ", new TreeSet<>(games.keySet())))));
  }

  private List<Path> jarsIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      problems.add(new Problem(folder.toString(), "the folder cannot be read."));
      return List.of();
    }
  }

  private void addJar(Path jar) {
    String source = String.valueOf(jar.getFileName());
    try (JarFile contents = new JarFile(jar.toFile())) {
      String services = "META-INF/services/" + Game.class.getName();
      if (contents.getEntry(services) == null) {
        problems.add(new Problem(source, "it has no " + services + " that names a game."));
        return;
      }
      // The loader stays open: its games may load more classes at any time.
      URL[] path = {jar.toUri().toURL()};
      addProviders(new PluginLoader(path), source);
    } catch (IOException e) {
      problems.add(new Problem(source, "it is not a jar file."));
    }
  }

  /** Takes the providers one by one, since a broken one would end a stream of them. */
  private void addProviders(ClassLoader loader, String source) {
    Iterator<?> providers = ServiceLoader.load(Game.class, loader).iterator();
    int failures = 0;
    while (failures < MOST_FAILURES) {
      try {
        if (!providers.hasNext()) {
          return;
        }
        add((Game<?>) providers.next(), source);
      } catch (ServiceConfigurationError | LinkageError | AssertionError | RuntimeException e) {
        failures++;
        Problem problem = new Problem(source, describe(e));
        if (!problems.contains(problem)) {
          problems.add(problem);
        }
      }
    }
  }

  private void add(Game<?> game, String source) {
    String id = game.about().id();
    if (games.putIfAbsent(id, game) != null) {
      problems.add(new Problem(source, "another game already has the id '" + id + "'."));
    }
  }

  private static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    if (failure instanceof UnsupportedClassVersionError) {
      return "it was compiled for a newer Java than " + Runtime.version().feature() + ".";
    }
    if (failure instanceof NoClassDefFoundError) {
      return "it needs the missing class " + failure.getMessage() + ".";
    }
    boolean wraps =
        failure instanceof ServiceConfigurationError
            || failure instanceof ExceptionInInitializerError;
    if (wraps && cause != null) {
      return describe(cause);
    }
    boolean plain = failure instanceof ServiceConfigurationError;
    return (plain ? String.valueOf(failure.getMessage()) : failure.toString()).replace('\n', ' ');
  }
}
