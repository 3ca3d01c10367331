package org.gridhall.packages;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Looks at jars. */
final class Jars {
  private Jars() {}

  /** Tells whether the jar's name, up to its version, matches the regular expression. */
  static boolean isNamed(Path jar, String names) {
    return jar.getFileName().toString().matches("(" + names + ")-\\d.*\\.jar");
  }

  static SortedMap<String, byte[]> entries(Path jar, Pattern names) throws IOException {
    SortedMap<String, byte[]> entries = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory() && names.matcher(entry.getName()).matches()) {
          entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
        }
      }
    }
    return entries;
  }
}
