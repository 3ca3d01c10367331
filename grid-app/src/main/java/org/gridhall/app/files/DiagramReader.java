package org.gridhall.app.files;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Game;
import org.gridhall.core.Notation;
import org.gridhall.core.Status;
import org.gridhall.core.Transcript;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;

/** Reads boards as {@code gridhall show} prints them, for any game that has position texts. */
final class DiagramReader {
  private static final Pattern HEADING = Pattern.compile("(?m) (?:seed|· \\p{L}++) -?\\d++\\h*+$");
  private static final Pattern SETTING = Pattern.compile("(?<!\\S)([a-z][a-z0-9-]*+)=(\\S++)");
  private static final Pattern COLUMNS =
      Pattern.compile("(?m)^\\h++a(?:\\h++[a-z]{1,2})*+\\h*+\\n\\h*+1\\h");

  private DiagramReader() {}

  static boolean hasDiagram(String text) {
    return COLUMNS.matcher(text).find();
  }

  /**
   * Returns whether a text is the command's whole output, which no game's format should guess at.
   */
  static boolean hasHeading(String text) {
    return HEADING.matcher(text).find() && hasDiagram(text);
  }

  static List<Transcript> read(Game<?> game, String text) {
    List<Transcript> boards = new ArrayList<>();
    List<String> lines = text.lines().toList();
    String heading = "";
    for (int index = 0; index < lines.size(); index++) {
      List<String> columns = words(lines.get(index));
      if (HEADING.matcher(lines.get(index)).find()) {
        heading = lines.get(index);
      } else if (isColumns(columns)
          && index + 1 < lines.size()
          && words(lines.get(index + 1)).get(0).equals("1")) {
        boards.add(
            board(game, heading, lines.subList(index + 1, lines.size()), columns.size())
                .atLine(index + 1));
        FileFormat.checkCount(boards.size());
        heading = "";
      }
    }
    return boards;
  }

  private static Transcript board(Game<?> game, String heading, List<String> below, int width) {
    if (!heading.isEmpty()
        && spellings(Text.name(game)).noneMatch(name -> heading.contains(name + " "))) {
      return Transcript.refused(Text.of("files.otherDiagram", Text.name(game)));
    }
    List<String> rows = new ArrayList<>();
    for (String line : below) {
      List<String> words = words(line);
      if (!words.get(0).equals(String.valueOf(rows.size() + 1))) {
        break;
      }
      rows.add(String.join("", words.subList(1, words.size())));
      if (words.size() != width + 1 || rows.get(rows.size() - 1).length() != width) {
        return Transcript.refused(Text.of("files.raggedDiagram", rows.size(), width));
      }
    }
    String verdict =
        below.stream()
            .skip(rows.size())
            .limit(3)
            .filter(line -> !line.isBlank())
            .findFirst()
            .orElse("")
            .strip();

    Map<String, String> options = new LinkedHashMap<>();
    SETTING
        .matcher(heading)
        .results()
        .filter(
            found ->
                game.options().all().stream()
                    .anyMatch(option -> option.key().equals(found.group(1))))
        .forEach(found -> options.put(found.group(1), found.group(2)));
    try {
      return Transcript.from(position(game, String.join("/", rows), verdict, options))
          .withOptions(options);
    } catch (BadInputException e) {
      return Transcript.refused(e.phrase());
    }
  }

  /**
   * Takes the turn from the line below the board. After the end it is that which gives the result.
   */
  private static <S> String position(
      Game<S> game, String rows, String verdict, Map<String, String> options) {
    Notation<S> notation =
        game.notation()
            .orElseThrow(() -> Text.of("game.noPositionText", Text.name(game)).refusal());
    List<Text> seats = Text.sides(game);
    for (int seat = 0; seat < seats.size(); seat++) {
      if (seats.size() == 1 || says(verdict, Text.of("files.diagram.toMove", seats.get(seat)))) {
        return notation.fromDiagram(rows, seat);
      }
    }
    List<Status> statuses = new ArrayList<>();
    for (int seat = 0; seat < seats.size(); seat++) {
      String position = notation.fromDiagram(rows, seat);
      Status status =
          game.rules()
              .status(
                  notation.read(
                      position, Deal.of(game.options(), Map.of(), 0).preferring(options)));
      if (status.winner().stream()
          .anyMatch(winner -> says(verdict, Text.of("files.diagram.wonBy", seats.get(winner))))) {
        return position;
      }
      statuses.add(status);
    }
    // The turn does not matter if the game has the same end whoever has it.
    if (statuses.stream()
        .allMatch(one -> one.isOver() && one.winner().equals(statuses.get(0).winner()))) {
      return notation.fromDiagram(rows, 0);
    }
    throw Text.of("files.whoseTurn", seats.get(0)).refusal();
  }

  /** The full stop may be left out, and a no-break space be typed as a plain one. */
  private static boolean says(String line, Text sentence) {
    return spellings(sentence)
        .map(words -> words.replaceFirst("\\.$", ""))
        .anyMatch(
            start -> String.join(" ", words(line)).startsWith(String.join(" ", words(start))));
  }

  /** The command may have spoken any language. */
  private static Stream<String> spellings(Text text) {
    return Languages.ALL.stream().map(text::in);
  }

  /** Holds them, so that they are looked for only once there is a board to read. */
  private static final class Languages {
    static final List<Locale> ALL = Language.all();
  }

  private static boolean isColumns(List<String> words) {
    return IntStream.range(0, words.size())
        .allMatch(column -> words.get(column).equals(Cell.columnName(column)));
  }

  private static List<String> words(String line) {
    return List.of(line.strip().split("\\h+"));
  }
}
