package org.gridhall.packages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Makes every package. Its arguments are the project's folder and its version. */
public final class Packager {
  private Packager() {}

  public static void main(String[] arguments) throws IOException {
    BuildFolders build = new BuildFolders(Path.of(arguments[0]).toRealPath(), arguments[1]);
    Files.createDirectories(build.dist());

    for (Platform platform : Platform.values()) {
      zip(
          build,
          platform.label(),
          ApplicationFiles.gather(build, platform).add("README.txt", build.file("README.txt")));
    }
    zip(
        build,
        "source",
        SourceArchive.gather(build.root())
            .addFolder("licences/", ApplicationFiles.licences(build, Platform.LINUX_X64)));

    Optional<Platform> here = RuntimeImage.platformOfJdk();
    if (here.isEmpty()) {
      System.out.println("No image is made: there is no JavaFX for this JDK's platform.");
    } else if (!RuntimeImage.jdkCanLink(build)) {
      System.out.println("No image is made: this JDK has no jmods to link a runtime from.");
    } else {
      Path image =
          new RuntimeImage(build, here.get()).make(ApplicationFiles.gather(build, here.get()));
      if (DebianPackage.isNativeHere()) {
        DebianPackage.make(build, image);
      }
    }
    System.out.println("The packages are in " + build.dist());
  }

  private static void zip(BuildFolders build, String kind, PackageContents contents)
      throws IOException {
    String name = build.name() + "-" + kind;
    contents.zip(build.dist().resolve(name + ".zip"), name);
  }
}
