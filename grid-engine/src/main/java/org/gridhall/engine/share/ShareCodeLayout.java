package org.gridhall.engine.share;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.engine.text.Text;

/** The layout of a share code of version 1. It is frozen: any change here needs a new version. */
final class ShareCodeLayout {
  /** The most bytes of text in a code, which bounds the work of reading one. */
  static final int MOST_BYTES = 32_000;

  private static final int MOST_OPTIONS = 100;
  private static final char ROW_END = '/';

  /** Option keys and values that are common enough not to be spelt out. */
  private static final List<String> WORDS =
      List.of(
          "on",
          "off",
          "size",
          "width",
          "height",
          "difficulty",
          "logic",
          "easy",
          "medium",
          "hard",
          "expert",
          "deal",
          "random",
          "noguess",
          "clearable",
          "scoring",
          "classic",
          "research",
          "seconds",
          "mode");

  private final EntropyCoder coder;
  private int bytesLeft = MOST_BYTES;

  private ShareCodeLayout(EntropyCoder coder) {
    this.coder = coder;
  }

  static BigInteger pack(ShareCodeContent content) {
    EntropyCoder.Writer writer = new EntropyCoder.Writer();
    new ShareCodeLayout(writer).content(content);
    return writer.number();
  }

  static ShareCodeContent unpack(BigInteger number) {
    return new ShareCodeLayout(new EntropyCoder.Reader(number)).content(ShareCodeContent.BLANK);
  }

  private ShareCodeContent content(ShareCodeContent given) {
    boolean bySeed = flag(given.position().isEmpty());
    Map<String, String> options = options(given.options());
    String firstMove = flag(!given.firstMove().isEmpty()) ? text(given.firstMove()) : "";
    long seed = flag(given.seed() != 0) ? bits(given.seed()) : 0;
    if (bySeed) {
      long fingerprint = bits(HexFormat.fromHexDigitsToLong(given.fingerprint()));
      return new ShareCodeContent(
          "", HexFormat.of().toHexDigits(fingerprint), options, firstMove, seed);
    }
    return new ShareCodeContent(position(given.position()), "", options, firstMove, seed);
  }

  private Map<String, String> options(Map<String, String> given) {
    Map<String, String> options = new LinkedHashMap<>();
    Iterator<Map.Entry<String, String>> rest = given.entrySet().iterator();
    for (int count = 1; flag(rest.hasNext()); count++) {
      require(count <= MOST_OPTIONS);
      Map.Entry<String, String> option = rest.hasNext() ? rest.next() : Map.entry("", "");
      options.put(word(option.getKey()), word(option.getValue()));
    }
    return options;
  }

  private String word(String given) {
    if (flag(WORDS.contains(given))) {
      return WORDS.get(coder.plain(WORDS.indexOf(given), WORDS.size()));
    }
    if (flag(given.matches("[a-z]+"))) {
      char[] letters = new char[length(given.length())];
      for (int i = 0; i < letters.length; i++) {
        letters[i] = (char) ('a' + coder.plain(given.isEmpty() ? 0 : given.charAt(i) - 'a', 26));
      }
      return new String(letters);
    }
    return text(given);
  }

  /** Leaves out the slashes between the rows of equal length that most positions begin with. */
  private String position(String given) {
    int firstRow = Math.max(0, given.indexOf(ROW_END));
    int regular = 0;
    while (firstRow > 0 && given.startsWith("/", regular * (firstRow + 1) + firstRow)) {
      regular++;
    }
    int slashes = length(regular);
    int width = slashes == 0 ? 0 : length(firstRow);
    StringBuilder bare = new StringBuilder(given);
    for (int row = regular - 1; row >= 0; row--) {
      bare.deleteCharAt(row * (width + 1) + width);
    }
    StringBuilder whole = new StringBuilder(text(bare.toString()));
    require(slashes * width <= whole.length());
    for (int row = 0; row < slashes; row++) {
      whole.insert(row * (width + 1) + width, ROW_END);
    }
    return whole.toString();
  }

  /** Passes UTF-8 in which a byte is the cheaper, the more often it has come before. */
  private String text(String given) {
    byte[] source = given.getBytes(StandardCharsets.UTF_8);
    byte[] bytes = new byte[length(source.length)];
    List<Integer> known = new ArrayList<>();
    int[] counts = new int[257];
    for (int i = 0; i < bytes.length; i++) {
      int next = i < source.length ? source[i] & 0xFF : 0;
      int novel = known.size();
      int place = known.contains(next) ? known.indexOf(next) : novel;
      place = coder.weighted(place, novel + 1, at -> at == novel ? 1 : counts[at]);
      if (place == novel) {
        require(novel < 256);
        known.add(coder.plain(next, 256));
      }
      counts[place]++;
      bytes[i] = known.get(place).byteValue();
    }
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /** Passes a count as the number of its bits and then those below the highest. */
  private int length(int given) {
    require(given <= bytesLeft);
    int bits = coder.plain(31 - Integer.numberOfLeadingZeros(given + 1), 15);
    int length = (1 << bits) - 1 + coder.plain(given + 1 - (1 << bits), 1 << bits);
    bytesLeft -= length;
    require(bytesLeft >= 0);
    return length;
  }

  private long bits(long given) {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 16) {
      value |= (long) coder.plain((int) (given >>> shift) & 0xFFFF, 1 << 16) << shift;
    }
    return value;
  }

  private boolean flag(boolean given) {
    return coder.plain(given ? 1 : 0, 2) == 1;
  }

  private static void require(boolean withinLimits) {
    if (!withinLimits) {
      throw Text.of("share.code.tooMuch", String.valueOf(MOST_BYTES), MOST_OPTIONS).refusal();
    }
  }
}
