package org.gridhall.packages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Gathers and checks what every package for a platform holds. */
final class Application {
  private Application() {}

  static Contents gather(Build build, Platform platform) throws IOException {
    String foreignScript = platform.isWindows() ? "bin/gridhall" : "bin/gridhall.cmd";
    Contents contents =
        new Contents()
            .addFolder("", build.runnable())
            .remove(name -> name.equals(foreignScript) || name.startsWith("lib/javafx/"));
    for (Path built : new Contents().addFolder("", build.runnable().resolve("lib/javafx")).jars()) {
      String name =
          built
              .getFileName()
              .toString()
              .replaceFirst("-(linux|mac|win).*", "-" + platform.classifier() + ".jar");
      contents.add("lib/javafx/" + name, build.downloads().resolve(name));
    }
    NativeLibraries.check(contents.jars(), platform);

    List<Path> lenders =
        new Contents().addFolder("", build.runnable()).addFolder("", build.downloads()).jars();
    new Licences(Library.SHIPPED, lenders, Files.readString(build.licence()))
        .write(contents.jars(), licences(build, platform));
    return contents.addFolder("licences/", licences(build, platform));
  }

  /** Returns the folder that {@link #gather} writes. */
  static Path licences(Build build, Platform platform) {
    return build.work("licences-" + platform.label());
  }
}
