package org.gridhall.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Starts the built Gridhall by its script, and bare programs to set beside it, in a new folder. */
final class Launches implements AutoCloseable {
  private static final Path BUILT = Checkout.file("launcher/target/gridhall");

  private final TemporaryFolder folder = new TemporaryFolder();
  private final Path home = folder.path();

  Launches() throws IOException {}

  Path home() {
    return home;
  }

  ProcessBuilder gridhall(String... arguments) {
    List<String> command = new ArrayList<>(List.of("sh", BUILT.resolve("bin/gridhall").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = quiet(command);
    builder.environment().put("GRIDHALL_HOME", home.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder;
  }

  /** Runs a class of this module with Java's default flags, and JavaFX if it asks for that. */
  ProcessBuilder bare(Class<?> main, boolean withJavaFx) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    if (withJavaFx) {
      command.addAll(
          List.of(
              "-p", BUILT.resolve("lib/javafx").toString(), "--add-modules", "javafx.controls"));
    }
    String classes = System.getProperty("java.class.path").split(File.pathSeparator, -1)[0];
    command.addAll(List.of("-cp", classes, main.getName()));
    return quiet(command);
  }

  /** Runs a window's class as the start script would: with its options, and from an archive. */
  ProcessBuilder withArchive(Class<?> main) throws IOException, InterruptedException {
    Path jar = home.resolve("bare.jar");
    Path archive = home.resolve("bare.jsa");
    List<String> command = new ArrayList<>(bare(main, true).command());
    // Java archives no class that lies in a folder.
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cf",
            jar.toString(),
            "-C",
            command.get(command.size() - 2),
            ".");
    command.set(command.size() - 2, jar.toString());
    command.addAll(
        1,
        List.of(
            "-XX:ArchiveClassesAtExit=" + archive,
            "-Xlog:disable",
            "@" + BUILT.resolve("bin/window.options")));
    Process first = quiet(command).start();
    Thread.sleep(3000);
    first.destroy();
    first.waitFor();
    command.set(1, "-XX:SharedArchiveFile=" + archive);
    return quiet(command);
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }

  private static ProcessBuilder quiet(List<String> command) {
    return new ProcessBuilder(command)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.INHERIT);
  }
}
