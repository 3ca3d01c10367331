package org.gridhall.packages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Makes every package. Its arguments are the project's folder and its version. */
public final class Packager {
  private Packager() {}

  public static void main(String[] arguments) throws IOException {
    Build build = new Build(Path.of(arguments[0]).toRealPath(), arguments[1]);
    Files.createDirectories(build.dist());

    for (Platform platform : Platform.values()) {
      zip(
          build,
          platform.label(),
          Application.gather(build, platform).add("README.txt", build.file("README.txt")));
    }
    zip(
        build,
        "source",
        Sources.gather(build.root())
            .addFolder("licences/", Application.licences(build, Platform.LINUX_X64)));

    Optional<Platform> here = Image.platformOfJdk();
    if (here.isEmpty()) {
      System.out.println("No image is made: there is no JavaFX for this JDK's platform.");
    } else {
      Path image = new Image(build, here.get()).make(Application.gather(build, here.get()));
      if (DebianPackage.isNativeHere()) {
        DebianPackage.make(build, image);
      }
    }
    System.out.println("The packages are in " + build.dist());
  }

  private static void zip(Build build, String kind, Contents contents) throws IOException {
    String name = build.name() + "-" + kind;
    contents.zip(build.dist().resolve(name + ".zip"), name);
  }
}
