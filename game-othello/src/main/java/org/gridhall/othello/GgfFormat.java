package org.gridhall.othello;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridhall.core.FileFormat;
import org.gridhall.core.MoveNote;
import org.gridhall.core.PortableNotation;
import org.gridhall.core.Status;
import org.gridhall.core.Transcript;

/** The Generic Game Format of the Othello server GGS: {@code (;GM[Othello]PB[Ann]B[f5];)}. */
final class GgfFormat implements FileFormat {
  /** The result as GGF has it: Black's lead, and perhaps how the game ended. */
  static final String RESULT = "RE";

  /** The properties that PGN has under another name. Any other keeps its own as a tag. */
  static final Map<String, String> TAGS =
      Map.of("PB", "Black", "PW", "White", "PC", "Site", "DT", "Date");

  static final Pattern LEAD = Pattern.compile("([-+]?\\d{1,5}(?:\\.\\d*+)?)(:.*)?");
  private static final Pattern SIGN = Pattern.compile("\\(;\\s*+[A-Z]{2}\\[|(?m)^\\h*+BO\\[");
  private static final Pattern PROPERTY = Pattern.compile("[A-Z]{2}");
  private static final Pattern COMMAND = Pattern.compile("\\[%(eval|emt) ([-+\\d.:]++)]");

  @Override
  public String name() {
    return "GGF";
  }

  @Override
  public List<String> extensions() {
    return List.of("ggf");
  }

  @Override
  public boolean recognises(String text) {
    return SIGN.matcher(text).find();
  }

  @Override
  public List<Transcript> read(String text) {
    return new GgfReader(text).games();
  }

  @Override
  public boolean canWrite() {
    return true;
  }

  @Override
  public String write(Transcript game) {
    String[] position = game.position().orElse(OthelloNotation.START_TEXT).split(" ", 2);
    String[] rows = position[0].split("/", -1);
    if (rows.length != rows[0].length()) {
      throw Messages.refusal("ggf.notSquare");
    }
    StringBuilder text = new StringBuilder("(;GM[Othello]");
    properties(game, rows.length)
        .forEach((name, value) -> text.append(name).append('[').append(safe(value)).append(']'));
    text.append(
        "BO[%s %s %s]"
            .formatted(rows.length, String.join(" ", rows), position[1])
            .replace('X', '*'));
    boolean black = position[1].equals("X");
    for (int index = 0; index < game.moves().size(); index++, black = !black) {
      String move = game.moves().get(index);
      text.append(black ? "B[" : "W[")
          .append(move.equals(TranscriptLine.PASS) ? "pa" : move)
          .append(evalAndTime(game.notes().getOrDefault(index, MoveNote.NONE).comment()))
          .append(']');
    }
    return text.append(";)\n").toString();
  }

  private static Map<String, String> properties(Transcript game, int side) {
    Map<String, String> properties = new LinkedHashMap<>();
    PortableNotation.tags(game, Map.of())
        .forEach(
            (tag, value) -> {
              String name =
                  TAGS.keySet().stream()
                      .filter(key -> tag.equals(TAGS.get(key)))
                      .findFirst()
                      .orElse(tag);
              if (PROPERTY.matcher(name).matches() && !List.of("GM", "BO").contains(name)) {
                properties.put(name, value);
              }
            });
    properties.putIfAbsent("TY", String.valueOf(side));
    if (!properties.containsKey(RESULT)
        || (!game.tags().containsKey("Result")
            && LEAD.matcher(game.tags().getOrDefault(RESULT, "")).matches())) {
      properties.put(RESULT, result(game));
    }
    return properties;
  }

  /** A win with no count of discs is written as GGS writes a resignation, and a draw as agreed. */
  private static String result(Transcript game) {
    String recorded = game.tags().getOrDefault("Result", "");
    Optional<Status> status =
        PortableNotation.status(recorded).or(game::status).filter(Status::isOver);
    if (status.isEmpty()) {
      return "?";
    }
    if (status.get().winner().isEmpty()) {
      return recorded.contains("/") || (recorded.isEmpty() && !end(game).isOver())
          ? "+0.000:s"
          : "+0.000";
    }
    String sign = status.get().winner().getAsInt() == 0 ? "+" : "-";
    if (recorded.matches("\\d{1,5}-\\d{1,5}") && recorded.length() > "1-0".length()) {
      String[] discs = recorded.split("-", 2);
      return sign + Math.abs(Integer.parseInt(discs[0]) - Integer.parseInt(discs[1])) + ".000";
    }
    Position end = end(game);
    Status byRules = new OthelloRules().status(end);
    boolean counted = byRules.isOver() && byRules.winner().equals(status.get().winner());
    return sign
        + (counted
            ? new OthelloNotation().winningMargin(end).orElseThrow() + ".000"
            : end.board().cells().size() + ".000:r");
  }

  private static Position end(Transcript game) {
    Position start = OthelloNotation.parse(game.position().orElse(OthelloNotation.START_TEXT));
    return start.afterAll(game.moves()).orElse(start);
  }

  /** A move's evaluation and time are kept in its comment, as PGN's embedded commands. */
  private static String evalAndTime(String comment) {
    Map<String, String> evalAndTime = new HashMap<>();
    COMMAND
        .matcher(comment)
        .results()
        .forEach(found -> evalAndTime.put(found.group(1), found.group(2)));
    return evalAndTime.isEmpty()
        ? ""
        : "/" + evalAndTime.getOrDefault("eval", "") + "/" + evalAndTime.getOrDefault("emt", "");
  }

  /** GGF has no way to escape a bracket, and its readers take a game a line. */
  private static String safe(String value) {
    return value.replace('[', '(').replace(']', ')').replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
  }
}
