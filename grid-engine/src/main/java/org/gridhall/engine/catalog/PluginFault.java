package org.gridhall.engine.catalog;

import java.util.Arrays;
import java.util.Optional;
import org.gridhall.core.Game;

/** A game has broken the API's contract. The message names the game, its jar and the cause. */
public final class PluginFault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes the cause as a clause, such as "its advisor gave no answer". */
  public PluginFault(Game<?> game, String cause) {
    super(game.about().name() + inJar(game) + " has a fault: " + cause + ".");
  }

  /** Returns one sentence that names the jar and the cause, if a failure came from a plugin. */
  public static Optional<String> explain(Throwable failure) {
    if (failure instanceof PluginFault) {
      return Optional.ofNullable(failure.getMessage());
    }
    return frameInPlugin(failure)
        .map(
            frame ->
                "The plugin %s has a fault in %s: %s"
                    .formatted(pluginOf(frame).orElseThrow(), place(frame), cause(failure)));
  }

  /** Returns the file and line of a frame, as far as its class was compiled with them. */
  public static String place(StackTraceElement frame) {
    return frame.getFileName() == null || frame.getLineNumber() < 0
        ? frame.getClassName() + "." + frame.getMethodName()
        : frame.getFileName() + ", line " + frame.getLineNumber();
  }

  /** Returns what was thrown, in one line. */
  static String cause(Throwable failure) {
    if (failure instanceof ExceptionInInitializerError && failure.getCause() != null) {
      return cause(failure.getCause());
    }
    if (failure instanceof NoClassDefFoundError
        && failure.getCause() instanceof ClassNotFoundException missing) {
      return "it needs the class " + missing.getMessage() + ", which it does not hold.";
    }
    return failure.toString().lines().findFirst().orElse("");
  }

  /** Returns the innermost line of a plugin that a failure passed through. */
  static Optional<StackTraceElement> frameInPlugin(Throwable failure) {
    return Optional.ofNullable(failure.getCause())
        .flatMap(PluginFault::frameInPlugin)
        .or(
            () ->
                Arrays.stream(failure.getStackTrace())
                    .filter(frame -> pluginOf(frame).isPresent())
                    .findFirst());
  }

  private static Optional<String> pluginOf(StackTraceElement frame) {
    return PluginLoader.pluginOf(frame.getClassLoaderName());
  }

  private static String inJar(Game<?> game) {
    return PluginLoader.pluginOf(game.getClass().getClassLoader().getName())
        .map(jar -> " (" + jar + ")")
        .orElse("");
  }
}
