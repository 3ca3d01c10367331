package org.gridhall.othello;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Transcript;

/** Games as their cells in order, {@code f5d6c3}, by themselves or in a table. */
final class TranscriptFormat implements FileFormat {

  private static final Pattern SIGN =
      Pattern.compile(
          "(?im)[\\h:,;\"](?:d3|c4|f5|e6)[a-h][1-8]"
              + "|^[\\h\"]*+(?:(?:moves|transcript):\\h*+)?(?:\\d++[.):]?\\h*+)?[a-h][1-8](?!\\d)");

  /** Tells whether a stripped line is a comment, in this format or among positions. */
  static boolean isComment(String line) {
    return line.startsWith("#") || line.startsWith("%") || line.startsWith("```");
  }

  @Override
  public String name() {
    return "Othello transcript";
  }

  @Override
  public List<String> extensions() {
    return List.of("txt", "tsv", "csv");
  }

  @Override
  public boolean recognises(String text) {
    return SIGN.matcher(text).find()
        && Stream.of(new PgnFormat(), new GgfFormat(), new PositionListFormat())
            .noneMatch(other -> other.recognises(text));
  }

  @Override
  public List<Transcript> read(String text) {
    List<Transcript> games = TranscriptReader.games(text);
    if (games.isEmpty()) {
      throw Messages.refusal("transcript.none");
    }
    return games;
  }

  @Override
  public Optional<String> tableHeading() {
    return Optional.of("moves");
  }

  @Override
  public Transcript readRow(Map<String, String> fields) {
    return TableRow.game(fields);
  }

  @Override
  public boolean canWrite() {
    return true;
  }

  @Override
  public String write(Transcript game) {
    Position start = game.position().map(OthelloNotation::parse).orElse(Position.START);
    String opening =
        start.equals(Position.START)
            ? ""
            : BalancedOpenings.movesTo(start)
                .orElseThrow(() -> Messages.refusal("transcript.otherStart"))
                .replace(" ", "");
    if (opening.isEmpty() && game.moves().isEmpty()) {
      throw Messages.refusal("transcript.noMove");
    }
    return game.moves().stream()
        .filter(move -> !move.equals(TranscriptLine.PASS))
        .collect(Collectors.joining("", opening, "\n"));
  }
}
