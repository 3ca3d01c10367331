package org.gridhall.launcher.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.table.Table;

/** Reads the games in a file: position texts, one to a line. */
final class GameFile {
  static final int MOST_MEGABYTES = 16;

  private static final int MOST_BYTES = MOST_MEGABYTES << 20;
  private static final int MOST_LINES = 1_000_000;
  private static final String STANDARD_INPUT = "-";
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private GameFile() {}

  /** Returns a file's games. A file that cannot be read counts as one bad game. */
  static <S> List<Source<S>> read(
      String file, InputStream input, Function<String, Table<S>> fromPosition) {
    String name = file.equals(STANDARD_INPUT) ? "Standard input" : file;
    try {
      return games(name, decode(bytes(file, input)), fromPosition);
    } catch (BadInputException e) {
      return List.of(
          new Source<>(
              name,
              () -> {
                throw e;
              }));
    }
  }

  private static <S> List<Source<S>> games(
      String name, String text, Function<String, Table<S>> fromPosition) {
    List<Source<S>> games = new ArrayList<>();
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      if (number > MOST_LINES) {
        throw new BadInputException("It is longer than the limit of " + MOST_LINES + " lines.");
      }
      String line = lines.next();
      if (!line.isBlank()) {
        games.add(new Source<>(name + ", line " + number, () -> fromPosition.apply(line)));
      }
    }
    if (games.isEmpty()) {
      throw new BadInputException("It holds no game.");
    }
    return games;
  }

  private static byte[] bytes(String file, InputStream input) {
    try {
      if (file.equals(STANDARD_INPUT)) {
        return withinLimit(input);
      }
      Path path = Path.of(file);
      if (Files.isDirectory(path)) {
        throw new BadInputException("It is a folder, not a file.");
      }
      try (InputStream contents = Files.newInputStream(path)) {
        return withinLimit(contents);
      }
    } catch (NoSuchFileException | InvalidPathException e) {
      throw new BadInputException("There is no such file.");
    } catch (AccessDeniedException e) {
      throw new BadInputException("You have no permission to read it.");
    } catch (IOException e) {
      throw new BadInputException("It cannot be read: " + e.getMessage() + ".");
    }
  }

  private static byte[] withinLimit(InputStream contents) throws IOException {
    byte[] bytes = contents.readNBytes(MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) {
      throw new BadInputException("It is larger than the limit of " + MOST_MEGABYTES + " MB.");
    }
    return bytes;
  }

  private static String decode(byte[] bytes) {
    // Windows PowerShell redirects output as UTF-16, with the byte order mark FF FE.
    boolean wide = bytes.length > 1 && bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE;
    String text = new String(bytes, wide ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException("It is not a text file.");
    }
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }
}
