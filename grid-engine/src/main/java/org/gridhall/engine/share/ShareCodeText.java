package org.gridhall.engine.share;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Text;

/**
 * The form of a share code, which every version keeps: the game's id, {@code -v}, the version's
 * digit, a number in base 32, and four digits of checksum.
 */
record ShareCodeText(String game, BigInteger number) {
  private static final int MOST_CHARACTERS = 20_000;

  private static final char VERSION = '1';

  /** Without i, l, o and u. The first three are read as the digits that they look like. */
  private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";

  private static final int BASE = DIGITS.length();
  private static final int CHECK_DIGITS = 4;

  /** A prime below 32^4, so that one wrong character, or two swapped, never go unnoticed. */
  private static final int CHECK_MODULUS = 1_048_573;

  private static final Pattern SHAPE = Pattern.compile("([a-z0-9][a-z0-9-]{0,39})-v([a-z0-9]+)");
  private static final Pattern BEGINNING =
      Pattern.compile("[a-z0-9][a-z0-9-]{0,39}-v[1-9][a-z0-9]{3,}");

  /** White space, and the invisible characters that chat programs put into long words. */
  private static final Pattern FILLING = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");

  static boolean looksLikeOne(String text) {
    return BEGINNING.matcher(normalised(text)).matches();
  }

  static ShareCodeText parse(String code) {
    String bare = normalised(code);
    requireShort(bare);
    Matcher parts = SHAPE.matcher(bare);
    if (!parts.matches()) {
      throw Text.of("share.code.notOne", BadInputException.quote(code.strip())).refusal();
    }
    String game = parts.group(1);
    String body = parts.group(2).replace('o', '0').replace('i', '1').replace('l', '1');
    int end = body.length() - CHECK_DIGITS;
    if (end < 1 || !body.endsWith(checksum(game, body.substring(0, end))) || body.contains("u")) {
      throw Text.of("share.code.mistyped").refusal();
    }
    if (body.charAt(0) != VERSION) {
      throw Text.of("share.code.newer").refusal();
    }
    StringBuilder plain = new StringBuilder("0");
    body.substring(1, end)
        .chars()
        .forEach(digit -> plain.append(Character.forDigit(DIGITS.indexOf(digit), BASE)));
    return new ShareCodeText(game, new BigInteger(plain.toString(), BASE));
  }

  String text() {
    String body = VERSION + digits(number);
    String code = game + "-v" + body + checksum(game, body);
    requireShort(code);
    return code;
  }

  static String checksum(String game, String body) {
    int sum =
        (game + "-" + body).chars().reduce(0, (high, low) -> (high * 131 + low) % CHECK_MODULUS);
    String digits = digits(BigInteger.valueOf(sum));
    return "0".repeat(CHECK_DIGITS - digits.length()) + digits;
  }

  private static String digits(BigInteger number) {
    StringBuilder digits = new StringBuilder();
    number
        .toString(BASE)
        .chars()
        .forEach(digit -> digits.append(DIGITS.charAt(Character.digit(digit, BASE))));
    return digits.toString();
  }

  private static String normalised(String text) {
    return FILLING.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }

  private static void requireShort(String code) {
    if (code.length() > MOST_CHARACTERS) {
      throw Text.of("share.code.tooLong", String.valueOf(MOST_CHARACTERS)).refusal();
    }
  }
}
