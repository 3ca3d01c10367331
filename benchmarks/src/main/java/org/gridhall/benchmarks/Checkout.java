package org.gridhall.benchmarks;

import java.io.File;
import java.nio.file.Path;

/** Finds the repository's files, wherever a benchmark is started from. */
final class Checkout {
  private Checkout() {}

  /** Returns a file by its path from the root. The class path begins with this module's classes. */
  static Path file(String path) {
    String classes = System.getProperty("java.class.path").split(File.pathSeparator, -1)[0];
    return Path.of(classes).toAbsolutePath().resolve("../../..").resolve(path).normalize();
  }
}
