package org.gridhall.launcher.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.catalog.PluginFault;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.window.NoWindowException;

/** Results on standard output, errors and progress on standard error, and the exit status. */
public final class Output {
  private static final int FAILURE = 1;
  private static final int BAD_INPUT = 2;
  private static final int MAX_ERROR_LENGTH = 1000;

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

  /** Reports a failure in one line, which it returns, and remembers it for the exit status. */
  public String fail(Throwable failure) {
    return fail(Text.EMPTY, failure);
  }

  /** The same, after a place such as a file and line. */
  synchronized String fail(Text place, Throwable failure) {
    if (failure instanceof Closed) {
      return "";
    }
    exitStatus = Math.max(exitStatus, failure instanceof BadInputException ? BAD_INPUT : FAILURE);
    String line =
        oneLine(
            place.isEmpty()
                ? describe(failure)
                : Text.of("files.at", place, describe(failure)).words());
    warn(line);
    return line;
  }

  void warn(Text sentence) {
    warn(sentence.words());
  }

  void warn(String sentence) {
    progress.aside(() -> errors.println(oneLine(sentence)));
  }

  /** Writes a record, or a map, as one line. */
  void json(Object value) {
    text(Json.write(value));
  }

  /** Writes what stands in a script's output for a game that failed. */
  void jsonError(String line) {
    json(Map.of("error", line));
  }

  /** Writes text that an empty line sets off from what came before. */
  void paragraph(String text) {
    text(anyResult ? "\n" + text : text);
  }

  void text(Text sentence) {
    text(sentence.words());
  }

  void text(String lines) {
    anyResult = true;
    try {
      progress.aside(() -> write(lines + "\n"));
    } catch (UncheckedIOException e) {
      String cause = String.valueOf(e.getMessage());
      // A reader that has seen enough, such as head, is no failure.
      if (!isBrokenPipe(cause)) {
        fail(new CommandFailure(Text.of("cli.output.unwritable", cause)));
      }
      throw new Closed();
    }
  }

  /** Names the work in hand, for a terminal to show if it takes long. */
  void showProgress(Text work) {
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

  /** Java has only the system's words for the cause, so a pipe is broken here to learn them. */
  private static boolean isBrokenPipe(String cause) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
    } catch (IOException broken) {
      if (cause.equals(broken.getMessage())) {
        return true;
      }
    }
    // On Windows that pipe is a socket, which fails in other words.
    return cause.toLowerCase(Locale.ROOT).contains("pipe");
  }

  private static String describe(Throwable failure) {
    if (failure instanceof BadInputException refusal) {
      return Text.of(refusal).words();
    }
    if (failure instanceof CommandFailure || failure instanceof NoWindowException) {
      return String.valueOf(failure.getMessage());
    }
    if (failure instanceof OutOfMemoryError) {
      return Text.of("cli.fault.memory").words();
    }
    return PluginFault.explain(failure).map(Text::words).orElseGet(() -> withPlace(failure));
  }

  /** Whoever mends a fault needs its place, which is seldom inside the JDK. */
  private static String withPlace(Throwable failure) {
    return Arrays.stream(failure.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .findFirst()
        .map(frame -> Text.of("cli.fault.at", PluginFault.place(frame), failure.toString()))
        .orElse(Text.of("cli.fault", failure.toString()))
        .words();
  }

  static String oneLine(String text) {
    String line = text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
    return line.length() > MAX_ERROR_LENGTH ? line.substring(0, MAX_ERROR_LENGTH) + "..." : line;
  }
}
