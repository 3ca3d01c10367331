package org.gridhall.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.app.store.IoFailures;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** A file, a stream or a pasted text that is to be read. */
final class InputFile {
  private static final int BEGINNING = 50_000;

  private final Text name;
  private final byte[] bytes;
  private final @Nullable Path path;
  private @Nullable String text;

  private InputFile(Text name, byte[] bytes, @Nullable Path path, @Nullable String text) {
    this.name = name;
    this.bytes = bytes;
    this.path = path;
    this.text = text;
  }

  static InputFile pasted(Text name, String text) {
    return new InputFile(name, new byte[0], null, TextDecoder.normalise(text));
  }

  static InputFile read(Path file) {
    if (Files.isDirectory(file)) {
      throw Text.of("files.folder").refusal();
    }
    try (InputStream input = Files.newInputStream(file)) {
      TextDecoder.checkSize(Files.size(file));
      return new InputFile(Text.plain(file.toString()), bytesOf(input), file, null);
    } catch (NoSuchFileException e) {
      throw Text.of("files.missing").refusal();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  static InputFile read(String name, InputStream input) {
    try {
      return new InputFile(Text.plain(name), bytesOf(input), null, null);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Returns what messages call it. */
  Text name() {
    return name;
  }

  String extension() {
    return GameFiles.extension(name.toString());
  }

  byte[] bytes() {
    return bytes;
  }

  /** Decodes the file, or refuses one that is no text. */
  String text() {
    if (text == null) {
      text = TextDecoder.decode(bytes);
    }
    return text;
  }

  /** Returns the first lines, which are enough to tell what kind of text this is. */
  String beginning() {
    String whole = text();
    if (whole.length() <= BEGINNING) {
      return whole;
    }
    int lineEnd = whole.lastIndexOf('\n', BEGINNING);
    return whole.substring(0, lineEnd < BEGINNING / 2 ? BEGINNING : lineEnd);
  }

  /** Returns the file of a name, in any letter case, from the same folder. */
  Optional<byte[]> beside(String other) {
    if (path == null) {
      return Optional.empty();
    }
    try (Stream<Path> files = Files.list(path.toAbsolutePath().getParent())) {
      return files
          .filter(file -> file.getFileName().toString().equalsIgnoreCase(other))
          .filter(Files::isRegularFile)
          .sorted()
          .findFirst()
          .map(
              file ->
                  GameSource.namingPlace(
                      () -> Text.plain(file.toString()), () -> read(file).bytes));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static byte[] bytesOf(InputStream input) throws IOException {
    byte[] bytes = input.readNBytes(TextDecoder.MAX_BYTES + 1);
    TextDecoder.checkSize(bytes.length);
    return bytes;
  }

  private static BadInputException unreadable(IOException failure) {
    return Text.of("files.unreadable", IoFailures.reason(failure)).refusal();
  }
}
