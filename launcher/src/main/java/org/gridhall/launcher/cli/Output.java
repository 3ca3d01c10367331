package org.gridhall.launcher.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.catalog.PluginFault;
import org.gridhall.launcher.window.NoWindowException;

/** Results on standard output, errors and progress on standard error, and the exit status. */
public final class Output {
  private static final int FAILURE = 1;
  private static final int BAD_INPUT = 2;
  private static final int LONGEST_ERROR = 1000;

  private final OutputStream results;
  private final PrintStream errors;
  private final Progress progress;
  private int exitStatus;
  private boolean anyResult;

  /** Standard output takes nothing more, so the command should stop. */
  static final class Closed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Writes UTF-8 to two streams, with progress only if the second is a terminal. */
  public Output(OutputStream results, OutputStream errors, boolean terminal) {
    this.results = results;
    this.errors = new PrintStream(errors, true, StandardCharsets.UTF_8);
    this.progress = new Progress(this.errors, terminal);
  }

  /**
   * Reports a failure in one line, and remembers it for the exit status.
   *
   * @param place what the line starts with, such as a file and line; may be empty
   * @return the line
   */
  public synchronized String fail(String place, Throwable failure) {
    if (failure instanceof Closed) {
      return "";
    }
    exitStatus = Math.max(exitStatus, failure instanceof BadInputException ? BAD_INPUT : FAILURE);
    String line = oneLine((place.isEmpty() ? "" : place + ": ") + describe(failure));
    warn(line);
    return line;
  }

  void warn(String sentence) {
    progress.aside(() -> errors.println(oneLine(sentence)));
  }

  void json(Map<String, ?> fields) {
    text(Json.write(fields));
  }

  /** Writes text that an empty line sets off from what came before. */
  void paragraph(String text) {
    text(anyResult ? "\n" + text : text);
  }

  void text(String lines) {
    anyResult = true;
    try {
      progress.aside(() -> write(lines + "\n"));
    } catch (UncheckedIOException e) {
      String cause = String.valueOf(e.getMessage());
      // A reader that has seen enough, such as head, is no failure.
      if (!cause.toLowerCase(Locale.ROOT).contains("pipe")) {
        fail("", new CommandFailure("The output cannot be written: " + cause + "."));
      }
      throw new Closed();
    }
  }

  /** Names the work in hand, for a terminal to show if it takes long. */
  void showProgress(String work) {
    progress.show(work);
  }

  void endProgress() {
    progress.end();
  }

  synchronized int exitStatus() {
    return exitStatus;
  }

  private void write(String text) {
    try {
      results.write(text.getBytes(StandardCharsets.UTF_8));
      results.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static String describe(Throwable failure) {
    if (failure instanceof BadInputException
        || failure instanceof CommandFailure
        || failure instanceof NoWindowException) {
      return String.valueOf(failure.getMessage());
    }
    if (failure instanceof OutOfMemoryError) {
      return "Gridhall ran out of memory; GRIDHALL_OPTS=-Xmx8g would allow it 8 GB.";
    }
    return PluginFault.explain(failure).orElseGet(() -> withPlace(failure));
  }

  /** Whoever mends a fault needs its place, which is seldom inside the JDK. */
  private static String withPlace(Throwable failure) {
    return Arrays.stream(failure.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .findFirst()
        .map(frame -> "A fault in " + PluginFault.place(frame))
        .orElse("A fault")
        .concat(": " + failure);
  }

  private static String oneLine(String text) {
    String line = text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
    return line.length() > LONGEST_ERROR ? line.substring(0, LONGEST_ERROR) + "..." : line;
  }
}
