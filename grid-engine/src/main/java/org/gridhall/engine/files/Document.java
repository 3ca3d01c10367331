package org.gridhall.engine.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.store.AtomicFile;

/**
 * The decoded text of a file.
 *
 * @param name what messages call it
 */
record Document(String name, String text) {
  static Document read(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException("It is a folder, not a file.");
    }
    try (InputStream input = Files.newInputStream(file)) {
      PlainText.checkSize(Files.size(file));
      return read(file.toString(), input);
    } catch (NoSuchFileException e) {
      throw new BadInputException("There is no such file.");
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  static Document read(String name, InputStream input) {
    try {
      return new Document(name, PlainText.read(input));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  String extension() {
    return GameFiles.extension(name);
  }

  private static BadInputException unreadable(IOException failure) {
    return new BadInputException("It cannot be read: " + AtomicFile.reason(failure) + ".");
  }
}
