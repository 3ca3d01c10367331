package org.gridhall.checkers;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Reads the lists that deals and daily problems come from. Once released, they never change. */
final class FrozenList {
  private FrozenList() {}

  static List<String> read(String name) {
    try (InputStream file = Objects.requireNonNull(FrozenList.class.getResourceAsStream(name))) {
      return new String(file.readAllBytes(), StandardCharsets.US_ASCII).lines().toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
