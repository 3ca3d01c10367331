package org.gridhall.testkit;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds test data that is kept outside the project, such as other people's published results. */
public final class ExternalData {
  private ExternalData() {}

  /**
   * Returns a file or folder under the folder that an environment variable names. The calling test
   * is skipped if the variable is not set, and fails if it is set but the file is missing.
   *
   * @param variable the environment variable's name
   * @param path the path from that folder, such as {@code "puzzles/index.tsv"}
   */
  public static Path find(String variable, String path) {
    String folder = System.getenv(variable);
    if (folder == null || folder.isBlank()) {
      return abort("Set " + variable + " to the folder that holds " + path + ".");
    }
    Path file = Path.of(folder, path);
    assertTrue(Files.exists(file), () -> variable + " is set, but " + file + " does not exist.");
    return file;
  }
}
