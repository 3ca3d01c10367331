package org.gridhall.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Splits a text in {@link PortableNotation} into games. A fault spoils only its own game. */
final class PortableReader {
  static final Pattern TAG_LINE = Pattern.compile("\\n\\[\\h*+\\w++\\h*+\"");

  private static final int DEEPEST_NESTING = 100;

  /**
   * An aside is a comment, a mark or a variation. With the largest file, so many fit a heap of 256
   * MB.
   */
  private static final int MOST_ASIDES = 500_000;

  private static final int LONGEST_PLAIN_WORD = 16;
  private static final int MOST_SHARED_MOVES = 50_000;
  private static final String WORD_END = "(?![^\\x00-\\x20\\h,;{}()\\[$%])";

  private static final Pattern TAG_START = Pattern.compile("\\[\\s*+([A-Za-z]\\w*+)\\s*+\"");

  /** Programs that escape nothing leave quotes bare, and end a folder's name with a backslash. */
  private static final Pattern TAG_VALUE =
      Pattern.compile("(?md)((?:\\\\\\\\|\\\\\"(?!]\\h*+$)|\"(?!\\s*+])|[^\"\\n])*+)\"\\s*+]");

  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");
  private static final Pattern BROKEN_TAG = Pattern.compile("[^]\\n]*+]?");
  private static final Pattern NUMBER = Pattern.compile("(\\d++)\\h?[.…]++");
  private static final Pattern MARK = Pattern.compile("\\$\\d++|[!?]++|\\([!?]++\\)");
  private static final Pattern FILLER = Pattern.compile("[.…]++|```\\w*+");
  private static final Pattern AFTER_MOVE = Pattern.compile("(?=[!?*.])|" + WORD_END);

  /** A star that is stuck to a move calls it forced, unless the game ends there. */
  private static final Pattern FORCED = Pattern.compile("\\*(?!\\s*+(?:\\z|\\[|1\\.))");

  /** Fewer than three letters stuck to a move are more likely a slip than a word. */
  private static final Pattern STUCK_WORD = Pattern.compile("\\p{L}{3}[\\p{L}'.!?]*+" + WORD_END);

  private static final Pattern SET_UP =
      Pattern.compile("(?i)/\\h*+(?:FEN\\h*+\"([^\"\\n]*+)\"\\h*+|([BW]:[^/\"\\n]*+))/");
  private static final Pattern REST_OF_LINE = Pattern.compile("(?d).(.*+)");
  private static final Pattern WORD = Pattern.compile("(?s).[^\\s\\h{}()\\[]*+");
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern PART_OF_MOVE = Pattern.compile("\\d[-–xX]|[-–xX]\\d");

  private final PortableNotation notation;
  private final Pattern result;
  private final String text;
  private final TextCursor cursor;
  private final UnaryOperator<Transcript> finish;
  private final List<Transcript> games = new ArrayList<>();

  /** A large file repeats a few hundred moves, so they are tidied once and shared. */
  private final Map<String, String> tidyMoves = new HashMap<>();

  /** Those of them that can be nothing but a move. */
  private final Map<String, String> plainMoves = new HashMap<>();

  /** What stands between two games is the next one's, if there is one. */
  private final StringBuilder between = new StringBuilder();

  private GameDraft game = new GameDraft();
  private int asides;

  PortableReader(PortableNotation notation, String text, UnaryOperator<Transcript> finish) {
    this.notation = notation;
    this.result = Pattern.compile("(\\*)|(" + notation.result.pattern() + ")\\.?" + WORD_END);
    this.text = text;
    this.cursor = new TextCursor(text);
    this.finish = finish;
  }

  List<Transcript> games() {
    while (cursor.skipSpace()) {
      if (cursor.peek() == '[') {
        readTag();
      } else if (!readAside(game.mainLine(), 0)) {
        readWord();
      }
    }
    game.mainLine().addComment(between.toString());
    nextGame();
    if (games.isEmpty()) {
      throw Messages.refusal("game.none");
    }
    return games;
  }

  private void readWord() {
    int line = cursor.line();
    if (readPlainWord()) {
      return;
    }
    int start = cursor.offset();

    if (cursor.take(NUMBER)) {
      readNumber(cursor.group(1));
    } else if (cursor.take(result)) {
      game.end(Objects.requireNonNullElse(cursor.group(2), "*"), line);
    } else if (readMove(true, game.mainLine())) {
      String word = text.substring(start, cursor.offset());
      String move = tidyMoves.get(word);
      if (move != null && !result.matcher(word).matches()) {
        plainMoves.put(word, move);
      }
    } else if (cursor.take(SET_UP)) {
      readSetUp(Objects.requireNonNullElse(cursor.group(1), cursor.group(2)));
    } else if (!cursor.take(FILLER) && cursor.take(WORD)) {
      readProse(cursor.group(0));
    }
  }

  /** Reads most of a large file without a pattern: a number, or a move that was met before. */
  private boolean readPlainWord() {
    int start = cursor.offset();
    int end = start;
    boolean digits = true;
    for (;
        end < text.length() && end - start < LONGEST_PLAIN_WORD && text.charAt(end) > ' ';
        end++) {
      digits &= end == start || (text.charAt(end - 1) >= '0' && text.charAt(end - 1) <= '9');
    }
    // A separator after the space might continue the move: 9x18 x27.
    if (game.hasEnded()
        || end + 1 >= text.length()
        || text.charAt(end) > ' '
        || !beginsWord(text.charAt(end + 1))) {
      return false;
    }
    if (digits && end - start > 1 && text.charAt(end - 1) == '.') {
      readNumber(text.substring(start, end - 1));
    } else {
      String move = plainMoves.get(text.substring(start, end));
      if (move == null) {
        return false;
      }
      game.addMove(game.mainLine(), move, cursor.line());
    }
    cursor.moveTo(end);
    return true;
  }

  private static boolean beginsWord(char next) {
    return (next >= '0' && next <= '9')
        || (next >= 'a' && next <= 'h')
        || (next >= 'A' && next <= 'H');
  }

  private void readNumber(String number) {
    if (number.equals("1") && (game.hasEnded() || game.mainLine().size() > 1)) {
      nextGame();
    } else if (game.hasEnded()) {
      game.refuseMovesAfterResult(cursor.line());
    }
  }

  private boolean readMove(boolean inMainLine, LineDraft line) {
    int start = cursor.offset();
    if (!cursor.take(notation.move)) {
      return false;
    }
    String written = cursor.group(0);
    boolean alone = cursor.atEnd() || cursor.peek() <= ' ';
    boolean ends = alone || cursor.sees(AFTER_MOVE) || cursor.sees(notation.move);
    if (!ends && !(inMainLine && cursor.sees(STUCK_WORD))) {
      cursor.moveTo(start);
      return false;
    }
    if (inMainLine && game.hasEnded()) {
      readMoveAfterResult();
    }
    LineDraft target = inMainLine ? game.mainLine() : line;
    game.addMove(target, tidied(written), cursor.line());
    if (!ends && cursor.take(STUCK_WORD)) {
      target.addComment(cursor.group(0));
    } else if (!alone && cursor.take(FORCED)) {
      target.addMark("$7");
    }
    return true;
  }

  private void readMoveAfterResult() {
    if (game.hasTags()) {
      game.refuseMovesAfterResult(cursor.line());
    } else {
      nextGame();
    }
  }

  private String tidied(String move) {
    if (tidyMoves.size() > MOST_SHARED_MOVES) {
      tidyMoves.clear();
      plainMoves.clear();
    }
    return tidyMoves.computeIfAbsent(move, notation.tidyMove);
  }

  /** Reads a comment, a mark or a variation, if one begins here. */
  private boolean readAside(LineDraft line, int depth) {
    char next = cursor.peek();
    if (next == '{') {
      readComment(line);
    } else if (notation.lineCommentStarts.indexOf(next) >= 0 && cursor.take(REST_OF_LINE)) {
      addComment(line, withoutBraces(cursor.group(1)));
    } else if ("$!?(".indexOf(next) >= 0 && cursor.take(MARK)) {
      line.addMark(cursor.group(0));
    } else if (next == '(') {
      readParentheses(line, depth + 1);
    } else {
      return false;
    }
    if (++asides > MOST_ASIDES) {
      throw Messages.refusal("game.tooManyNotes", MOST_ASIDES);
    }
    return true;
  }

  private void addComment(LineDraft line, String words) {
    if (game.endedBefore(cursor.line())) {
      between.append(between.isEmpty() ? "" : " ").append(words.strip());
    } else {
      line.addComment(words);
    }
  }

  /** A comment that holds a line of tags and then another opening brace was left open. */
  private void readComment(LineDraft line) {
    int start = cursor.offset() + 1;
    int tagLine = -1;
    int end = start;
    for (; end < text.length() && text.charAt(end) != '}'; end++) {
      if (tagLine < 0 && isTagLine(end)) {
        tagLine = end;
      } else if (tagLine >= 0 && text.charAt(end) == '{') {
        break;
      }
    }
    if (text.startsWith("}", end)) {
      addComment(line, text.substring(start, end));
      cursor.moveTo(end + 1);
    } else {
      refuseUnclosed(tagLine < 0 ? end : tagLine);
    }
  }

  private void readParentheses(LineDraft parent, int depth) {
    if (depth > DEEPEST_NESTING) {
      throw Messages.refusal("game.tooDeep", cursor.line(), DEEPEST_NESTING);
    }
    int start = cursor.offset();
    cursor.moveTo(start + 1);
    LineDraft line = new LineDraft();
    boolean moves = parent.size() > 0 && !game.hasEnded();
    while (moves && cursor.skipSpace() && cursor.peek() != ')') {
      moves =
          cursor.take(NUMBER)
              || readAside(line, depth)
              || cursor.take(FILLER)
              || readResultAsComment(line)
              || readMove(false, line);
    }
    if (!moves || cursor.atEnd()) {
      cursor.moveTo(start);
      readProseInParentheses(parent);
    } else if (line.size() > 0) {
      cursor.moveTo(cursor.offset() + 1);
      parent.addVariation(line.transcript());
    } else {
      cursor.moveTo(cursor.offset() + 1);
      parent.addComment(line.transcript().comment());
    }
  }

  private boolean readResultAsComment(LineDraft line) {
    boolean seen = cursor.take(result);
    if (seen) {
      line.addComment(cursor.group(0));
    }
    return seen;
  }

  private void readProseInParentheses(LineDraft line) {
    int depth = 0;
    boolean inBraces = false;
    int end = cursor.offset();
    for (; end < text.length() && !isTagLine(end); end++) {
      char next = text.charAt(end);
      if (inBraces || next == '{') {
        inBraces = next != '}';
      } else if (next == '(') {
        depth++;
      } else if (next == ')' && --depth == 0) {
        addComment(line, withoutBraces(text.substring(cursor.offset() + 1, end)));
        cursor.moveTo(end + 1);
        return;
      }
    }
    refuseUnclosed(end);
  }

  private boolean isTagLine(int offset) {
    return text.startsWith("\n[", offset)
        && TAG_LINE.matcher(text).region(offset, text.length()).lookingAt();
  }

  private void refuseUnclosed(int resumeAt) {
    int line = cursor.line();
    game.refuse(Messages.get("game.neverClosed", cursor.peek(), line), line);
    game.end("*", line);
    cursor.moveTo(resumeAt);
  }

  private static String withoutBraces(String words) {
    return words.replace('{', '(').replace('}', ')');
  }

  private void readSetUp(String fen) {
    if (game.hasEnded()) {
      nextGame();
    }
    int line = cursor.line();
    if (game.isClosedTo("FEN", line)) {
      game.refuse(Messages.get("game.lateSetUp", line), line);
    }
    game.addTag("FEN", fen, line);
  }

  private void readProse(String word) {
    int line = cursor.line();
    boolean inGame = !game.isEmpty() && !game.hasEnded();
    if (inGame && (word.startsWith(")") || word.startsWith("}"))) {
      game.refuse(Messages.get("game.closesNothing", word.charAt(0), line), line);
    } else if ((inGame ? DIGIT : PART_OF_MOVE).matcher(word).find()) {
      if (game.hasEnded()) {
        nextGame();
      }
      game.refuse(
          Messages.get("game.badMove", BadInputException.quote(word), line, notation.exampleMove),
          line);
    } else {
      game.noteProse(word, line);
      addComment(game.mainLine(), withoutBraces(word));
    }
  }

  private void readTag() {
    int start = cursor.offset();
    int line = cursor.line();
    String name = cursor.take(TAG_START) ? GameDraft.tagName(cursor.group(1)) : "";
    if (game.isClosedTo(name, line)) {
      nextGame();
    }
    if (!name.isEmpty() && cursor.take(TAG_VALUE)) {
      game.addTag(name, ESCAPE.matcher(cursor.group(1)).replaceAll("$1"), line);
      return;
    }
    // With a name, no later tag on this line can end either.
    cursor.take(name.isEmpty() ? BROKEN_TAG : REST_OF_LINE);
    game.refuse(
        Messages.get(
            "game.badTag", BadInputException.quote(text.substring(start, cursor.offset())), line),
        line);
  }

  private void nextGame() {
    if (!game.isEmpty()) {
      games.add(game.transcript(finish));
      // One line can hold any number of games, so the host's limit on lines does not bound them.
      FileFormat.checkCount(games.size());
      game = new GameDraft();
      game.mainLine().addComment(between.toString());
      between.setLength(0);
    }
  }
}
