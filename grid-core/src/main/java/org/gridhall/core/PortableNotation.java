package org.gridhall.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The syntax that PGN and its relatives share, for a {@link FileFormat} of a game for two: tags in
 * brackets, then numbered moves with marks, comments in braces and variations in parentheses.
 *
 * <p>The tags {@code Event}, {@code Black}, {@code White}, {@code FEN} and {@code Result} give the
 * title, the names of seats 0 and 1, the position and the status. Prose in parentheses, and words
 * before or after the moves, are read as comments. A game has at most 20,000 moves and 1,000 tags,
 * and its variations nest at most 100 deep. A text has at most 500,000 comments, marks and
 * variations.
 */
public final class PortableNotation {
  private static final Pattern POINTS = Pattern.compile("(\\d{1,5})[-:](\\d{1,5})");

  final Pattern move;
  final UnaryOperator<String> tidyMove;
  final String exampleMove;
  final Pattern result;
  final String lineCommentStarts;
  private boolean eachMove;

  private PortableNotation(
      Pattern move,
      UnaryOperator<String> tidyMove,
      String exampleMove,
      Pattern result,
      String lineCommentStarts) {
    this.move = move;
    this.tidyMove = tidyMove;
    this.exampleMove = exampleMove;
    this.result = result;
    this.lineCommentStarts = lineCommentStarts;
  }

  /**
   * Returns the notation of one game.
   *
   * @param move matches a move as files write it, without its marks
   * @param tidyMove turns such a match into the game's move text
   * @param exampleMove what a refusal shows
   * @param result matches a result after the moves, other than {@code *}
   * @param lineCommentStarts the characters that begin a comment to the end of the line
   */
  public static PortableNotation of(
      Pattern move,
      UnaryOperator<String> tidyMove,
      String exampleMove,
      Pattern result,
      String lineCommentStarts) {
    return new PortableNotation(move, tidyMove, exampleMove, result, lineCommentStarts);
  }

  /**
   * Returns this notation for a game that {@linkplain Notation#numbersEachMove numbers each move}.
   */
  public PortableNotation numberingEachMove() {
    PortableNotation copy =
        new PortableNotation(move, tidyMove, exampleMove, result, lineCommentStarts);
    copy.eachMove = true;
    return copy;
  }

  /**
   * Returns the games in a text. A fault refuses its own game only.
   *
   * @param finish checks each game that was read and may change it, or refuses it with a {@link
   *     BadInputException}
   * @throws BadInputException if there is no game, or a limit is passed
   */
  public List<Transcript> read(String text, UnaryOperator<Transcript> finish) {
    return new PortableReader(this, text, finish).games();
  }

  /**
   * Returns the text of a game's tags and moves. What the syntax cannot hold is replaced: a closing
   * brace in a comment, and a control character in a tag.
   *
   * @param firstSeat the seat that makes the first move, which decides the numbering
   * @param ending the last word, such as {@code *} or the result
   */
  public String write(Transcript game, int firstSeat, String ending) {
    return PortableWriter.write(game, eachMove ? 0 : firstSeat, eachMove, ending);
  }

  /**
   * Returns the tags to write, in a map that may be changed. A game that has its own keeps just
   * those, and gains a result once it has one. Any other gets its event, names and result.
   *
   * @param usual further tags for a game that has none of its own
   */
  public static Map<String, String> tags(Transcript game, Map<String, String> usual) {
    Map<String, String> tags = new LinkedHashMap<>();
    String result = game.status().map(PortableNotation::result).orElse("*");
    if (game.tags().keySet().stream().allMatch("Result"::equals)) {
      List<String> values = List.of(game.title(), player(game, 0), player(game, 1));
      List<String> names = List.of("Event", "Black", "White");
      for (int index = 0; index < names.size(); index++) {
        tags.put(
            names.get(index),
            values.get(index).isBlank() ? "?" : values.get(index).replace('\n', ' '));
      }
      tags.put("Result", result);
      tags.putAll(new TreeMap<>(usual));
    }
    tags.putAll(game.tags());
    if (!result.equals("*") && !game.moves().isEmpty()) {
      tags.putIfAbsent("Result", result);
    }
    return tags;
  }

  private static String player(Transcript game, int seat) {
    return seat < game.players().size() ? game.players().get(seat) : "";
  }

  /** Returns what a result such as {@code 1-0} or {@code 31-33} says; seat 0's points are first. */
  public static Optional<Status> status(String result) {
    String plain = tidyResult(result);
    Matcher points = POINTS.matcher(plain.replace("1/2", "1"));
    if (!points.matches() || plain.equals("0-0")) {
      return Optional.empty();
    }
    int lead = Integer.parseInt(points.group(1)) - Integer.parseInt(points.group(2));
    return Optional.of(lead == 0 ? Status.drawn() : Status.won(lead > 0 ? 0 : 1));
  }

  /**
   * Returns the usual word for a status: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}.
   */
  private static String result(Status status) {
    if (status.winner().isPresent()) {
      return status.winner().getAsInt() == 0 ? "1-0" : "0-1";
    }
    return status.isOver() ? "1/2-1/2" : "*";
  }

  static String tidyResult(String result) {
    return result.replace(" ", "").replace('–', '-').replace("½", "1/2");
  }
}
