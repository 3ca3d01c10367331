package org.gridhall.engine.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.gridhall.core.BadInputException;

/** Turns what any editor or system has saved into text whose lines end in {@code \n}. */
final class PlainText {
  static final int MOST_MEGABYTES = 64;
  static final int MOST_LINES = 2_000_000;

  private static final int MOST_BYTES = MOST_MEGABYTES << 20;
  private static final int BYTES_SAMPLED = 1024;
  private static final int CHARACTERS_PER_STRAY_CONTROL = 20;
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final String DOS_END_OF_FILE = "\u001A";

  private PlainText() {}

  static String read(InputStream input) throws IOException {
    byte[] bytes = input.readNBytes(MOST_BYTES + 1);
    checkSize(bytes.length);
    return tidied(decode(bytes));
  }

  static void checkSize(long bytes) {
    if (bytes > MOST_BYTES) {
      throw new BadInputException("It is larger than the limit of " + MOST_MEGABYTES + " MB.");
    }
  }

  static String tidied(String raw) {
    checkSize(raw.length());
    // Files that were joined have their marks in the middle too.
    String text =
        raw.replace(BYTE_ORDER_MARK, "")
            .replace(DOS_END_OF_FILE, "")
            .replace("\r\n", "\n")
            .replace('\r', '\n');
    if (isBinary(text)) {
      throw new BadInputException("It is not a text file.");
    }
    if (text.lines().limit(MOST_LINES + 1).count() > MOST_LINES) {
      throw new BadInputException("It is longer than the limit of " + MOST_LINES + " lines.");
    }
    return text;
  }

  private static String decode(byte[] bytes) {
    Optional<Charset> wide = wideCharset(bytes);
    if (wide.isPresent()) {
      return new String(bytes, wide.get());
    }
    int from = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
    int length = bytes.length - from;
    try {
      ByteBuffer contents = ByteBuffer.wrap(bytes, from, length);
      return StandardCharsets.UTF_8.newDecoder().decode(contents).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, from, length, Charset.forName("windows-1252"));
    }
  }

  /** Without a mark, UTF-16 shows in the zero byte that each Latin letter has. */
  private static Optional<Charset> wideCharset(byte[] bytes) {
    if (startsWith(bytes, 0xFF, 0xFE)) {
      return Optional.of(StandardCharsets.UTF_16LE);
    }
    if (startsWith(bytes, 0xFE, 0xFF)) {
      return Optional.of(StandardCharsets.UTF_16BE);
    }
    int sampled = Math.min(bytes.length, BYTES_SAMPLED);
    int[] zeros = new int[2];
    for (int i = 0; i < sampled; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    }
    if (Math.abs(zeros[0] - zeros[1]) <= sampled / 8) {
      return Optional.empty();
    }
    return Optional.of(zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int i = 0; i < prefix.length; i++) {
      if (i == bytes.length || Byte.toUnsignedInt(bytes[i]) != prefix[i]) {
        return false;
      }
    }
    return true;
  }

  private static boolean isBinary(String text) {
    long controls = text.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    return text.indexOf('\0') >= 0 || controls > text.length() / CHARACTERS_PER_STRAY_CONTROL;
  }
}
