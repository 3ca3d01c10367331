package org.gridhall.packages;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Holds the native code in a package's jars to the platform that the package is named for. */
final class NativeLibraries {
  private static final Pattern NAME = Pattern.compile(".*\\.(so|dll|dylib|jnilib)");

  private NativeLibraries() {}

  static void check(List<Path> jars, Platform platform) throws IOException {
    boolean found = false;
    for (Path jar : jars) {
      for (var library : Jars.entries(jar, NAME).entrySet()) {
        String actual =
            Platform.ofBinary(library.getValue()).map(Platform::label).orElse("another platform");
        if (!actual.equals(platform.label())) {
          throw new PackagingException(
              "The package for %s holds %s, whose %s is for %s."
                  .formatted(platform.label(), jar.getFileName(), library.getKey(), actual));
        }
        found = true;
      }
    }
    if (!found) {
      throw new PackagingException(
          "The package for %s lacks JavaFX's native libraries.".formatted(platform.label()));
    }
  }
}
