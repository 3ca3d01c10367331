package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.gridhall.core.Game;
import org.jspecify.annotations.Nullable;

/** Builds the example plugins as an outsider would: against the API alone, into a jar. */
final class Examples {
  private Examples() {}

  static void install(String name, Path home) throws IOException, URISyntaxException {
    Path example = Path.of("..", "examples", name, "src", "main");
    Path classes = Files.createDirectories(home.resolve("build-" + name));
    List<String> arguments =
        new ArrayList<>(
            List.of("-encoding", "UTF-8", "-proc:none", "-d", classes.toString(), "-cp"));
    arguments.add(origin(Game.class) + File.pathSeparator + origin(Nullable.class));
    try (Stream<Path> files = Files.walk(example.resolve("java"))) {
      files.filter(Files::isRegularFile).forEach(file -> arguments.add(file.toString()));
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    Path jar = Files.createDirectories(home.resolve("plugins")).resolve(name + ".jar");
    String resources = example.resolve("resources").toString();
    int status =
        java.util.spi.ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(
                System.out,
                System.err,
                "cf",
                jar.toString(),
                "-C",
                classes.toString(),
                ".",
                "-C",
                resources,
                ".");
    assertThat(status).isZero();
  }

  private static Path origin(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
