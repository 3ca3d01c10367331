package org.gridhall.launcher.home;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The per-user data folder: {@code GRIDHALL_HOME}, or else the platform's usual place. */
public record Home(Path folder) {
  public static Home locate() {
    return locate(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
  }

  static Home locate(Map<String, String> environment, String system, String userHome) {
    String name = system.toLowerCase(Locale.ROOT);
    return new Home(
        variable(environment, "GRIDHALL_HOME")
            .map(value -> Path.of(name.startsWith("windows") ? asMeant(value) : value))
            .orElseGet(() -> usual(environment, name, Path.of(userHome))));
  }

  public Path plugins() {
    return folder.resolve("plugins");
  }

  private static Path usual(Map<String, String> environment, String system, Path user) {
    if (system.startsWith("windows")) {
      return variable(environment, "APPDATA")
          .map(Path::of)
          .orElse(user.resolve("AppData/Roaming"))
          .resolve("Gridhall");
    }
    if (system.startsWith("mac")) {
      return user.resolve("Library/Application Support/Gridhall");
    }
    return variable(environment, "XDG_DATA_HOME")
        .map(Path::of)
        .orElse(user.resolve(".local/share"))
        .resolve("gridhall");
  }

  /** The command "set" keeps quotes and last spaces, which no path on Windows can have. */
  private static String asMeant(String value) {
    return value.replace("\"", "").strip();
  }

  private static Optional<String> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(v -> !v.isBlank());
  }
}
