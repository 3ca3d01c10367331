package org.gridhall.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** GRhino, the Othello program, spoken to over the Go Text Protocol. */
final class Rhino implements AutoCloseable {
  private static final Path PROGRAM = Path.of("/usr/games/gtp-rhino");

  private final Process process;
  private final BufferedReader answers;
  private final Writer commands;

  Rhino(String options) throws IOException {
    process =
        new ProcessBuilder(List.of((PROGRAM + " " + options).split(" ", -1)))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    answers = process.inputReader(StandardCharsets.US_ASCII);
    commands = process.outputWriter(StandardCharsets.US_ASCII);
    ask("boardsize 8");
  }

  static boolean isInstalled() {
    return Files.isExecutable(PROGRAM);
  }

  /** Returns a command's answer, in lower case. */
  String ask(String command) throws IOException {
    commands.write(command + "\n");
    commands.flush();
    String answer = answers.readLine();
    while (answer != null && answer.isBlank()) {
      answer = answers.readLine();
    }
    if (answer == null || !answer.startsWith("=")) {
      throw new IOException("gtp-rhino answered " + answer + " to " + command);
    }
    return answer.substring(1).strip().toLowerCase(Locale.ROOT);
  }

  /** Returns the processor time that it has used, in seconds. */
  double seconds() {
    return process.info().totalCpuDuration().orElseThrow().toMillis() / 1000.0;
  }

  @Override
  public void close() {
    process.destroy();
  }
}
