package org.gridhall.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** An engine in a process of its own, spoken to over the Go Text Protocol. */
final class GtpClient implements AutoCloseable {
  private final String command;
  private final Process process;
  private final BufferedReader answers;
  private final Writer questions;

  /** Starts a shell command. */
  GtpClient(String command) throws IOException {
    this.command = command;
    process =
        new ProcessBuilder("sh", "-c", command)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    answers = process.inputReader(StandardCharsets.UTF_8);
    questions = process.outputWriter(StandardCharsets.UTF_8);
  }

  /** Returns the first line of an answer. */
  String ask(String question) throws IOException {
    questions.write(question + "\n");
    questions.flush();
    String answer = answers.readLine();
    while (answer != null && answer.isBlank()) {
      answer = answers.readLine();
    }
    if (answer == null || !answer.startsWith("=")) {
      throw new IOException(command + " answered " + answer + " to " + question);
    }
    return answer.substring(1).strip();
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroy);
    process.destroy();
  }
}
