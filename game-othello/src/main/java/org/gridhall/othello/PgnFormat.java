package org.gridhall.othello;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.gridhall.core.FileFormat;
import org.gridhall.core.MoveNote;
import org.gridhall.core.PortableNotation;
import org.gridhall.core.Transcript;

/** Othello in PGN: tags, numbered moves, comments and variations. */
final class PgnFormat implements FileFormat {
  private static final Pattern TAG = Pattern.compile("(?m)^\\h*+\\[\\h*+\\w++\\h*+\"");

  /** What tells the moves from those of the other games that have tags. */
  private static final Pattern CONTENT =
      Pattern.compile(
          "(?im)(?:^|[.})\\]])\\h*+[a-z][1-9]\\d?+(?![-x:\\d])|\\[FEN\\h*+\"[-XO.*p\\d/ ]{16}");

  /** A game with no moves yet is taken for Othello, unless it has something of a PDN file. */
  private static final Pattern CHECKERS =
      Pattern.compile("(?im)\\[(?:FEN|GameType)|^[\\d. ]*+(?<=\\d)[-–x]\\d");

  /** Without tags, only a comment or a mark sets a game apart from a plain transcript. */
  private static final Pattern ANNOTATED =
      Pattern.compile(
          "(?is)\\s*+(?:\\{[^}]*+}\\s*+)?(?:1\\.\\s*+[a-h][1-8][^{(*$!?/½]*+[{(*$!?/½]|[a-h][1-8][^{]*+\\{)");

  private static final Pattern RESULT =
      Pattern.compile("(?:1/2|½) ?[-–] ?(?:1/2|½)|\\d{1,5}[-–:]\\d{1,5}");
  private static final PortableNotation NOTATION =
      PortableNotation.of(
              Pattern.compile("(?i:" + TranscriptLine.PASS_WORD + "|[a-c]?[a-z][1-9]\\d{0,2}+)"),
              TranscriptLine::tidy,
              "f5 or pass",
              RESULT,
              "%;#")
          .numberingEachMove();

  @Override
  public String name() {
    return "PGN";
  }

  @Override
  public List<String> extensions() {
    return List.of("pgn");
  }

  @Override
  public boolean recognises(String text) {
    return TAG.matcher(text).find()
        ? CONTENT.matcher(text).find() || !CHECKERS.matcher(text).find()
        : ANNOTATED.matcher(text).lookingAt();
  }

  @Override
  public List<Transcript> read(String text) {
    return NOTATION.read(
        text,
        game ->
            game.withPosition(
                game.position().map(SetUpReader::read).orElse(OthelloNotation.START_TEXT)));
  }

  @Override
  public boolean canWrite() {
    return true;
  }

  @Override
  public String write(Transcript game) {
    String position = game.position().orElse(OthelloNotation.START_TEXT);
    Map<String, String> tags = PortableNotation.tags(game, Map.of());
    if (!game.tags().containsKey("Result")) {
      tags.remove(GgfFormat.RESULT);
    }
    if (!position.equals(OthelloNotation.START_TEXT) && !tags.containsKey("FEN")) {
      tags.put("SetUp", "1");
      tags.put("FEN", position);
    }
    String result = tags.getOrDefault("Result", "");
    return NOTATION.write(
        withoutPlainPasses(game).withTags(tags),
        position.endsWith("O") ? 1 : 0,
        RESULT.matcher(result).matches() ? result : "*");
  }

  /** Other programs' files leave passes out, so only one that is last or has a note is written. */
  private static Transcript withoutPlainPasses(Transcript game) {
    List<String> moves = new ArrayList<>();
    Map<Integer, MoveNote> notes = new HashMap<>();
    for (int index = 0; index < game.moves().size(); index++) {
      MoveNote note = game.notes().get(index);
      if (note != null) {
        notes.put(moves.size(), note);
      }
      if (note != null
          || !game.moves().get(index).equals(TranscriptLine.PASS)
          || index == game.moves().size() - 1) {
        moves.add(game.moves().get(index));
      }
    }
    return game.withMoves(moves).withNotes(notes);
  }
}
