package org.gridhall.packages;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The application with a Java of its own, for the platform of the JDK that runs the build. */
final class RuntimeImage {
  /** All of Java SE, since a plugin may use any of it, and what it loads as services. */
  private static final List<String> MODULES =
      List.of(
          "java.se",
          "jdk.charsets",
          "jdk.crypto.ec", // links to https rooms
          "jdk.localedata", // dates and numbers in other languages than English
          "jdk.random",
          "jdk.unsupported", // JavaFX and Guice
          "jdk.zipfs");

  private final BuildFolders build;
  private final Platform platform;

  RuntimeImage(BuildFolders build, Platform platform) {
    this.build = build;
    this.platform = platform;
  }

  static Optional<Platform> platformOfJdk() throws IOException {
    Path java = Path.of(ExternalProgram.ofJdk("java"));
    return Platform.ofBinary(
        Files.readAllBytes(Files.exists(java) ? java : Path.of(java + ".exe")));
  }

  /** Some JDKs, such as conda-forge's 25, lack the parts that jlink cuts a runtime from. */
  static boolean jdkCanLink(BuildFolders build) throws IOException {
    String jlink = ExternalProgram.ofJdk("jlink");
    return Files.isDirectory(Path.of(System.getProperty("java.home"), "jmods"))
        || ExternalProgram.run(build.root(), jlink, "-J-Duser.language=en", "--help")
            .contains("Linking from run-time image enabled");
  }

  /** Makes the image and its archive, and returns the image's folder. */
  Path make(PackageContents application) throws IOException {
    application.add("licences/Java.txt", build.file("Java.txt"));
    String name = platform.isLinux() || platform.isWindows() ? "Gridhall" : "Gridhall.app";
    Path image = build.work("image").resolve(name);
    if (platform.isLinux()) {
      // Unlike the script, jpackage's launcher fails on an accent unless the locale is installed.
      application.copyTo(image.resolve("lib/app"));
      linkRuntime(image.resolve("lib/runtime"));
      new PackageContents().add("bin/gridhall", build.file("gridhall")).copyTo(image);
      Files.createSymbolicLink(image.resolve("licences"), Path.of("lib/app/licences"));
    } else {
      application.copyTo(build.work("application"));
      linkRuntime(build.work("runtime"));
      ExternalProgram.run(build.work(""), jpackage());
    }
    Path archive = build.dist().resolve(build.name() + "-" + platform.label() + "-with-java");
    if (platform.isWindows()) {
      new PackageContents().addFolder("", image).zip(Path.of(archive + ".zip"), name);
    } else {
      ExternalProgram.run(build.work("image"), "tar", "-czf", archive + ".tar.gz", name);
    }
    return image;
  }

  private void linkRuntime(Path runtime) throws IOException {
    // Later JDKs have merged some of these into java.base.
    String modules =
        MODULES.stream()
            .filter(module -> ModuleFinder.ofSystem().find(module).isPresent())
            .collect(Collectors.joining(","));
    ExternalProgram.run(
        build.work(""),
        ExternalProgram.ofJdk("jlink"),
        "--add-modules=" + modules,
        "--no-header-files",
        "--no-man-pages",
        "--output=" + runtime);
    // The JDK's archive of classes, on which the start script builds its own.
    ExternalProgram.run(build.work(""), runtime.resolve("bin/java").toString(), "-Xshare:dump");
  }

  private List<String> jpackage() throws IOException {
    List<String> command =
        new ArrayList<>(List.of(ExternalProgram.ofJdk("jpackage"), "--type", "app-image"));
    command.addAll(List.of("--name", "Gridhall", "--icon", icon().toString(), "--dest", "image"));
    command.addAll(List.of("--input", "application", "--runtime-image", "runtime"));
    command.addAll(List.of("--main-jar", "lib/launcher-" + build.version() + ".jar"));
    command.addAll(List.of("--main-class", "org.gridhall.launcher.Main"));
    command.addAll(List.of("--java-options", "--module-path=$APPDIR/lib/javafx"));
    command.addAll(List.of("--java-options", "--add-modules=javafx.controls"));
    command.addAll(List.of("--java-options", "--enable-native-access=javafx.graphics"));
    command.addAll(List.of("--java-options", "-Dsun.misc.unsafe.memory.access=allow"));
    command.addAll(List.of("--java-options", "-Dfile.encoding=UTF-8"));
    if (platform.isWindows()) {
      command.addAll(List.of("--app-version", build.version())); // macOS refuses one below 1
      // A program on Windows has either a console or none.
      Files.writeString(build.work("console.properties"), "win-console=true");
      command.addAll(List.of("--add-launcher", "gridhall-cli=console.properties"));
    }
    return command;
  }

  private Path icon() throws IOException {
    byte[] png = Files.readAllBytes(build.icon("png"));
    return platform.isWindows()
        ? Files.write(build.work("icon.ico"), Icons.ico(png))
        : Files.write(build.work("icon.icns"), Icons.icns(png));
  }
}
