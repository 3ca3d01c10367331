package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the lists that games draw on. A released list never changes, so none is replaced. */
final class FrozenLists {
  /** A daily problem for ten years and some weeks. */
  static final int DAYS = 3700;

  private FrozenLists() {}

  /** Writes a list into the build's folder, from where a new one is copied into its game. */
  static void write(String name, List<String> lines) throws IOException {
    Path file = Checkout.file("benchmarks/target/" + name);
    Files.writeString(file, String.join("\n", lines) + "\n");
    System.out.println(lines.size() + " lines in " + file);
  }
}
