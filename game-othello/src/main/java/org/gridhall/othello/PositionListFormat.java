package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Transcript;

/**
 * One position a line, as Edax has them: 64 cells, the side to move, and perhaps moves or notes.
 */
final class PositionListFormat implements FileFormat {
  private static final int CELLS = 64;

  /** A disc is needed, or a rule of dashes would count; a slash marks the game's own texts. */
  private static final Pattern SIGN =
      Pattern.compile("(?im)^[\\h\"]*+(?=[-.]*+[XO])[-.*XO]{32,}+(?!/)");

  private static final Pattern LIKE_CELLS = Pattern.compile("(?i)^(?![-.*]*+$).*?[-.*XO]{8}");
  private static final Pattern PARTS =
      Pattern.compile(
          "(?i)([-.*XO]*+)[\\h,;]*+((?:black|white|[XOBW*])(?!\\d))?([^;%#]*+)[;%#]?(.*)");

  @Override
  public String name() {
    return "Othello positions";
  }

  @Override
  public List<String> extensions() {
    return List.of("obf");
  }

  @Override
  public boolean recognises(String text) {
    return SIGN.matcher(text).find();
  }

  @Override
  public List<Transcript> read(String text) {
    List<Transcript> positions = new ArrayList<>();
    List<String> lines = text.lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!TranscriptFormat.isComment(line) && LIKE_CELLS.matcher(line).find()) {
        positions.add(position(line.replace("\"", "")).atLine(i + 1));
        FileFormat.checkCount(positions.size());
      }
    }
    if (positions.isEmpty()) {
      throw Messages.refusal("positions.none");
    }
    return positions;
  }

  private static Transcript position(String line) {
    Matcher parts = PARTS.matcher(line);
    String cells = parts.lookingAt() ? parts.group(1) : "";
    if (cells.length() != CELLS) {
      return Transcript.refused(Messages.get("positions.badLength", cells.length()));
    }
    if (parts.group(2) == null) {
      return Transcript.refused(Messages.get("positions.noMover"));
    }
    TranscriptLine played = TranscriptLine.parse(parts.group(3));
    String notes = parts.group(4).strip();
    // After a semicolon there may be moves, or each move's score: G8:+18.
    TranscriptLine afterSemicolon = TranscriptLine.parse(notes);
    if (played.moves().isEmpty()
        && played.fault().isEmpty()
        && line.contains(";")
        && afterSemicolon.fault().isEmpty()
        && !afterSemicolon.moves().isEmpty()
        && afterSemicolon.title().isEmpty()) {
      played = afterSemicolon;
      notes = "";
    }
    if (played.fault().isPresent()) {
      return Transcript.refused(played.fault().get());
    }
    return Transcript.from(SetUpReader.read(cells + " " + parts.group(2)))
        .withMoves(played.moves())
        .withTitle(played.title())
        .withComment(notes);
  }
}
