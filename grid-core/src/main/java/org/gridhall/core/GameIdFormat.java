package org.gridhall.core;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The game IDs of Simon Tatham's puzzle collection, such as {@code 6x6u:aBAd}: a size, parameters
 * and a description. An ID stands alone, among words, in a field of a table or at the end of a
 * link. Lines that begin with {@code #}, and lines without an ID, are passed over.
 */
public final class GameIdFormat implements FileFormat {
  private static final String SIZE = "(?<![a-zA-Z0-9])(\\d{1,3})x(\\d{1,3})";
  private static final Pattern ANY_ID = Pattern.compile("(?:^|#)\\s*+\\d++x\\d++\\w*+:");
  private static final Pattern ENCODED = Pattern.compile("(?i)%(3A|2C|23)");

  private final String name;
  private final Pattern id;
  private final Function<MatchResult, Transcript> toGame;

  private GameIdFormat(String name, Pattern id, Function<MatchResult, Transcript> toGame) {
    this.name = name;
    this.id = id;
    this.toGame = toGame;
  }

  /**
   * Returns the format of one puzzle's IDs.
   *
   * @param name what a file dialog shows
   * @param parameters a regular expression without groups, for what follows the size
   * @param description likewise, for what follows the colon
   * @param toGame turns an ID into a game, or refuses it with a {@link BadInputException}. Groups 1
   *     to 4 are the width and the height, each from 1 to 100, the parameters and the description.
   */
  public static GameIdFormat of(
      String name,
      String parameters,
      String description,
      Function<MatchResult, Transcript> toGame) {
    String rest =
        "(%s)(?::(%s)(?=[.!?]?(?:[\\s,;\"#>)\\]]|$))|#\\w)".formatted(parameters, description);
    return new GameIdFormat(name, Pattern.compile(SIZE + rest), toGame);
  }

  /**
   * Returns an ID's cells, given row by row, as rows joined by slashes.
   *
   * @throws BadInputException if they are too many or too few
   */
  public static String rows(String cells, int width, int height) {
    if (cells.length() != width * height) {
      throw Messages.refusal(
          cells.length() > width * height ? "id.manyCells" : "id.fewCells", width, height);
    }
    return cells.replaceAll(".{" + width + "}(?!$)", "$0/");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<String> extensions() {
    return List.of("txt");
  }

  @Override
  public boolean recognises(String text) {
    return text.lines().anyMatch(line -> id.matcher(content(line)).find());
  }

  @Override
  public List<Transcript> read(String text) {
    List<Transcript> games = new ArrayList<>();
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = content(lines.next());
      Matcher found = id.matcher(line);
      int before = games.size();
      while (found.find()) {
        // A table may give the seed of a puzzle after its ID.
        if (games.size() == before || found.group(4) != null) {
          games.add(game(found).atLine(number));
          FileFormat.checkCount(games.size());
        }
      }
      if (games.size() == before && ANY_ID.matcher(line).find()) {
        games.add(
            Transcript.refused(
                    Messages.get(
                        "id.unlikeOthers",
                        BadInputException.quote(line),
                        Messages.label(toGame, name)))
                .atLine(number));
      }
      FileFormat.checkCount(games.size());
    }
    if (games.isEmpty()) {
      throw Messages.refusal("id.none", Messages.label(toGame, name));
    }
    return games;
  }

  private Transcript game(MatchResult found) {
    if (found.group(4) == null) {
      return Transcript.refused(Messages.get("id.seed"));
    }
    int width = Integer.parseInt(found.group(1));
    int height = Integer.parseInt(found.group(2));
    if (Math.min(width, height) < 1 || Math.max(width, height) > Board.MAX_SIDE) {
      return Transcript.refused(Messages.get("id.badSize", Board.MAX_SIDE));
    }
    try {
      return toGame.apply(found);
    } catch (BadInputException refusal) {
      return Transcript.refused(refusal.phrase());
    }
  }

  /** Returns nothing of a comment, and a link without its escapes. */
  private static String content(String line) {
    return line.strip().startsWith("#")
        ? ""
        : ENCODED
            .matcher(line)
            .replaceAll(code -> Character.toString(Integer.parseInt(code.group(1), 16)));
  }
}
