package org.gridhall.launcher.window;

import java.util.Locale;
import java.util.Map;

/** Says in one sentence what is missing where no window can open. */
final class DisplayCheck {
  private DisplayCheck() {}

  static void requireDisplay(String system, Map<String, String> environment) {
    boolean usesX = !system.startsWith("Windows") && !system.startsWith("Mac");
    if (usesX && environment.getOrDefault("DISPLAY", "").isBlank()) {
      throw new NoWindowException(
          "The window cannot open: there is no display (DISPLAY is not set).");
    }
  }

  static NoWindowException explain(Throwable failure, Map<String, String> environment) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    String cause = String.valueOf(root.getMessage()).lines().findFirst().orElse("");
    if (cause.contains("DISPLAY")) {
      return new NoWindowException(
          "The window cannot open: the display "
              + environment.get("DISPLAY")
              + " does not answer.");
    }
    if (cause.toLowerCase(Locale.ROOT).matches(".*(gtk|gdk|libx).*")) {
      return new NoWindowException(
          "The window cannot open: GTK 3 is missing (on Debian or Ubuntu, install libgtk-3-0).");
    }
    return new NoWindowException("The window cannot open: JavaFX does not start (" + cause + ").");
  }
}
