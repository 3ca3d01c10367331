package org.gridhall.engine.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;

/** A game has broken the API's contract. The message names the game, its jar and the cause. */
public final class PluginFault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Text text;

  /** Takes the cause as a clause, such as "its advisor gave no answer". */
  public PluginFault(Game<?> game, Text cause) {
    this(Text.of("plugin.gameFault", nameWithJar(game), cause));
  }

  private PluginFault(Text text) {
    super(text.toString());
    this.text = text;
  }

  /** Returns one sentence that names the jar and the cause, if a failure came from a plugin. */
  public static Optional<Text> explain(Throwable failure) {
    if (failure instanceof PluginFault fault) {
      return Optional.of(fault.text);
    }
    return frameInPlugin(failure)
        .map(
            frame ->
                Text.of(
                    "plugin.fault", pluginOf(frame).orElseThrow(), place(frame), cause(failure)));
  }

  /** Returns the file and line of a frame, as far as its class was compiled with them. */
  public static Text place(StackTraceElement frame) {
    return frame.getFileName() == null || frame.getLineNumber() < 0
        ? Text.plain(frame.getClassName() + "." + frame.getMethodName())
        : Text.of("plugin.line", frame.getFileName(), String.valueOf(frame.getLineNumber()));
  }

  /** Returns what was thrown, in one line. */
  static Text cause(Throwable failure) {
    if (failure instanceof ExceptionInInitializerError && failure.getCause() != null) {
      return cause(failure.getCause());
    }
    if (failure instanceof NoClassDefFoundError
        && failure.getCause() instanceof ClassNotFoundException missing) {
      return Text.of("plugin.needsClass", String.valueOf(missing.getMessage()));
    }
    return Text.plain(failure.toString().lines().findFirst().orElse(""));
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

  /** Returns a game's name, and that of its jar if it has one. */
  private static Text nameWithJar(Game<?> game) {
    String jar =
        PluginLoader.pluginOf(game.getClass().getClassLoader().getName())
            .map(name -> "(" + name + ")")
            .orElse("");
    return Text.joined(" ", List.of(Text.name(game), Text.plain(jar)));
  }
}
