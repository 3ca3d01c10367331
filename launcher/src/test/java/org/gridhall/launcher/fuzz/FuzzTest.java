package org.gridhall.launcher.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * No parser fails but with a clear error of our own, within a second and a heap of 256 MB. The
 * properties {@code fuzz.runs} and {@code fuzz.seed} give a longer or another search.
 */
@Tag("long")
class FuzzTest {
  private static final int RUNS = Integer.getInteger("fuzz.runs", 3000);
  private static final int SEED = Integer.getInteger("fuzz.seed", 1);

  /** After a failure, Jazzer's {@code crash-} file and the whole log are here. */
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @Test
  void everyParserReadsOrRefusesWhateverItIsGiven() throws IOException, InterruptedException {
    Path corpus = Files.createDirectory(folder.resolve("corpus"));
    int number = 0;
    for (Input seed : Seeds.all()) {
      Files.write(corpus.resolve("seed-" + number++), seed.encode());
    }

    String log =
        java(
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + Fuzzer.class.getName(),
            "--instrumentation_includes=org.gridhall.**",
            "--instrumentation_excludes=" + Fuzzer.class.getPackageName() + ".**",
            "--custom_hook_includes=org.gridhall.**",
            "-seed=" + SEED,
            "-runs=" + RUNS,
            "-max_len=4096",
            "corpus");
    assertThat(log).contains("Done " + RUNS + " runs");
    System.out.print(java(Sweep.class.getName(), "corpus"));
  }

  private String java(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    Path log = folder.resolve("log.txt");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      int status = process.waitFor();
      String text = Files.readString(log, StandardCharsets.ISO_8859_1);
      String end = text.substring(Math.max(0, text.length() - 8000));
      assertThat(status).as("%s ends:%n%s", log, end).isZero();
      return end;
    } finally {
      process.destroyForcibly();
    }
  }
}
