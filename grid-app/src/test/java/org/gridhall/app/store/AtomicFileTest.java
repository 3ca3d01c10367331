package org.gridhall.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The failures here are those that Java reports on Windows. */
class AtomicFileTest {
  private final FileSystemException inUse =
      new FileSystemException("a", null, "It is being used by another process.\r\n");

  @Test
  void aFileThatAnotherProgramHoldsIsWaitedFor() throws IOException {
    Queue<IOException> failures = new ArrayDeque<>(List.of(new AccessDeniedException("a"), inUse));

    AtomicFile.patiently(() -> throwNext(failures));

    assertThat(failures).isEmpty();
  }

  @Test
  void aMissingFileIsNotWaitedFor() {
    Queue<IOException> failures = new ArrayDeque<>(List.of(new NoSuchFileException("a")));

    assertThatThrownBy(() -> AtomicFile.patiently(() -> throwNext(failures)))
        .isInstanceOf(NoSuchFileException.class);
  }

  @Test
  void theSystemsSentenceBecomesAClause() {
    assertThat(IoFailures.reason(inUse).words()).isEqualTo("it is being used by another process");
  }

  @Test
  void aFailureThatTheSystemDoesNotExplainGetsOurOwnWords() {
    assertThat(
            Stream.of(
                    new AccessDeniedException("a"),
                    new NoSuchFileException("a"),
                    new FileAlreadyExistsException("a"),
                    new IOException())
                .map(failure -> IoFailures.reason(failure).words()))
        .containsExactly(
            "permission is denied",
            "there is no such file or folder",
            "the file a is in the way",
            "the system gives no reason");
  }

  private static void throwNext(Queue<IOException> failures) throws IOException {
    if (!failures.isEmpty()) {
      throw failures.remove();
    }
  }
}
