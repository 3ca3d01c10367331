package org.gridhall.othello;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Transcript;

/** A game in a spreadsheet. Its columns, other than the moves and the size, become tags. */
final class TableRow {
  private static final Pattern SIZE =
      Pattern.compile("([4-9]|1\\d|2[0-6]) ?[xX×] ?([4-9]|1\\d|2[0-6])");

  private TableRow() {}

  static Transcript game(Map<String, String> fields) {
    Map<String, String> tags = new LinkedHashMap<>();
    fields.forEach((heading, value) -> tags.putIfAbsent(tagName(heading), value));
    if (!tags.containsKey("Result") && tags.containsKey("Score")) {
      tags.put("Result", tags.remove("Score"));
    }
    String moves = Objects.requireNonNullElse(tags.remove("Moves"), "");
    String size = Objects.requireNonNullElse(tags.remove("Size"), "8x8");
    return content(TranscriptLine.parse(moves), size)
        .withTags(tags)
        .withTitle(tags.getOrDefault("Event", ""))
        .withPlayers(List.of(tags.getOrDefault("Black", ""), tags.getOrDefault("White", "")));
  }

  private static String tagName(String heading) {
    String word = heading.toLowerCase(Locale.ROOT).replace(' ', '_');
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static Transcript content(TranscriptLine line, String size) {
    if (line.fault().isPresent() || line.moves().isEmpty()) {
      return Transcript.refused(line.fault().orElse(Messages.get("table.noMoves")));
    }
    Matcher sides = SIZE.matcher(size);
    if (!sides.matches()) {
      return Transcript.refused(Messages.get("table.badSize", BadInputException.quote(size)));
    }
    Position start =
        Position.start(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    return Transcript.from(new OthelloNotation().write(start)).withMoves(line.moves());
  }
}
