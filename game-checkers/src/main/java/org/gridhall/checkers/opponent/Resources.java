package org.gridhall.checkers.opponent;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Reads the opponent's trained files. */
final class Resources {
  private Resources() {}

  static byte[] read(String name) {
    try (InputStream file = Objects.requireNonNull(Resources.class.getResourceAsStream(name))) {
      return file.readAllBytes();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
