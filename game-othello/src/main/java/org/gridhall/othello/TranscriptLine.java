package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;

/**
 * The moves on one line of a transcript.
 *
 * @param number the move number that begins the line, or an empty string
 * @param title the words before and after the moves
 * @param score the discs or points that end the line, or an empty string
 * @param fault why the line could not be read to its end
 */
record TranscriptLine(
    List<String> moves, String number, String title, String score, Optional<Phrase> fault) {
  static final String PASS = Move.PASS.toString();

  /** A pass may have a move stuck to it, but is not the beginning of a word. */
  static final String PASS_WORD = "(?:pass|pa|ps)(?![a-z](?!\\d))|--";

  static final Pattern LIKE_A_CELL = Pattern.compile("(?i)(?<![a-z])[a-z]\\d|[a-h]\\d[a-h]");
  static final Pattern WORD = Pattern.compile("\\p{L}{3}");

  /** A move and a pass for each cell that one letter and two digits can name. */
  private static final int MOST_MOVES = 2 * 26 * 99;

  private static final Pattern FIRST_CELL = Pattern.compile("(?i)(?<=[\\h:,;])[a-z]\\d");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?i)(?<cell>[a-z][1-9]\\d?+(?!\\d))|(?<pass>"
              + PASS_WORD
              + ")"
              + "|(?<score>\\d\\d?[-:]\\d\\d?)[\\h,;]*+$|(?<number>\\d++)(?:[.):]++|(?=\\h++[-a-z]))"
              + "|[-\\h,;.\"*]|#.*|(?:moves|transcript):");

  /**
   * Returns a cell or a pass as the game writes it. A large file repeats 60, so they are shared.
   */
  static String tidy(String move) {
    return Character.isDigit(move.charAt(move.length() - 1))
        ? move.toLowerCase(Locale.ROOT).intern()
        : PASS;
  }

  static TranscriptLine parse(String line) {
    String text = line.strip();
    TranscriptLine plain = parse(text, 0, "");
    Matcher first = FIRST_CELL.matcher(text);
    if (plain.moves.isEmpty()
        && plain.fault.isPresent()
        && first.find()
        && isTitle(text.substring(0, first.start()))) {
      return parse(text, first.start(), text.substring(0, first.start()));
    }
    return plain;
  }

  private static TranscriptLine parse(String text, int start, String before) {
    List<String> moves = new ArrayList<>();
    String number = "";
    String score = "";
    int afterMoves = start;
    Matcher token = TOKEN.matcher(text);
    for (int at = start; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        String rest = text.substring(afterMoves);
        if (!moves.isEmpty() && !Character.isLetterOrDigit(rest.charAt(0)) && isTitle(rest)) {
          return new TranscriptLine(
              moves, number, (trimmed(before) + " " + trimmed(rest)).strip(), "", Optional.empty());
        }
        Phrase fault =
            Messages.get("transcript.badMove", BadInputException.quote(text.substring(at)));
        return new TranscriptLine(moves, number, "", "", Optional.of(fault));
      }
      if (moves.size() == MOST_MOVES) {
        return new TranscriptLine(
            moves, number, "", "", Optional.of(Messages.get("transcript.tooLong")));
      }
      if (token.group("cell") != null || token.group("pass") != null) {
        moves.add(tidy(token.group()));
        afterMoves = token.end();
      } else if (token.group("score") != null) {
        score = token.group("score");
      } else if (at == 0 && token.group("number") != null) {
        number = token.group("number");
      }
    }
    return new TranscriptLine(moves, number, trimmed(before), score, Optional.empty());
  }

  /** Anything like a cell might be a move after a slip, so a title has none. */
  private static boolean isTitle(String words) {
    return WORD.matcher(words).find() && !LIKE_A_CELL.matcher(words).find();
  }

  static String trimmed(String words) {
    return words.replaceAll("^[-\\h,;:\"]++|(?<![-\\h,;:\"])[-\\h,;:\"]++$", "");
  }
}
