package org.gridhall.app.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import org.gridhall.engine.text.Text;

/** Failures of the disk, as a player is told them. */
public final class IoFailures {
  private IoFailures() {}

  /** Puts a failure to read or write into a few words. */
  public static Text reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return Text.of("store.denied");
    }
    if (failure instanceof NoSuchFileException) {
      return Text.of("store.noSuchFile");
    }
    if (failure instanceof FileAlreadyExistsException inTheWay) {
      return Text.of("store.inTheWay", String.valueOf(inTheWay.getFile()));
    }
    String words =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return words == null
        ? Text.of("store.noReason")
        : Text.plain(words.toLowerCase(Locale.ROOT).replaceFirst("[.\\s]+$", ""));
  }
}
