package org.gridhall.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What has been read of one game in {@link PortableNotation}. */
final class GameDraft {
  static final Set<String> ONCE_A_GAME = Set.of("Black", "White", "Result", "FEN");

  private static final List<String> KNOWN_TAGS =
      List.of("Event", "Date", "Black", "White", "Result", "GameType", "FEN");
  private static final int MOST_MOVES = 20_000;
  private static final int MOST_TAGS = 1_000;

  private final Map<String, String> tags = new LinkedHashMap<>();
  private final LineDraft mainLine = new LineDraft();
  private boolean beginsWell = true;
  private int tagCount;
  private int moveCount;
  private int firstLine;
  private int lastTagLine;
  private int lastLine;
  private String closingResult = "";
  private @Nullable Phrase fault;
  private @Nullable Phrase faultIfMovesFollow;

  /** Returns a tag's name as it is kept: a known one in its usual case, any with a capital. */
  static String tagName(String written) {
    for (String known : KNOWN_TAGS) {
      if (known.equalsIgnoreCase(written)) {
        return known;
      }
    }
    return Character.toUpperCase(written.charAt(0)) + written.substring(1);
  }

  LineDraft mainLine() {
    return mainLine;
  }

  boolean isEmpty() {
    return firstLine == 0;
  }

  boolean hasTags() {
    return !tags.isEmpty();
  }

  boolean hasEnded() {
    return lastLine > 0;
  }

  boolean endedBefore(int line) {
    return hasEnded() && lastLine < line;
  }

  /**
   * Tells whether a tag belongs to the next game. Some programs give one game two events, but with
   * no blank line between its tags.
   */
  boolean isClosedTo(String tag, int line) {
    return hasEnded()
        || mainLine.size() > 0
        || (tags.containsKey(tag)
            && (ONCE_A_GAME.contains(tag) || tags.containsKey("FEN") || line > lastTagLine + 1));
  }

  void addTag(String name, String value, int line) {
    begin(line);
    lastTagLine = line;
    if (++tagCount > MOST_TAGS) {
      refuse(Messages.get("game.tooManyTags", MOST_TAGS), line);
    } else {
      tags.merge(name, value.strip(), (first, next) -> first + "\n" + next);
    }
  }

  /** Adds a move to the main line or to one of its variations. */
  void addMove(LineDraft target, String move, int line) {
    begin(line);
    if (faultIfMovesFollow != null) {
      refuse(faultIfMovesFollow, line);
    }
    if (++moveCount > MOST_MOVES) {
      refuse(Messages.get("game.tooManyMoves", MOST_MOVES), line);
    } else {
      target.addMove(move);
    }
  }

  /** Notes a word outside comments: harmless around the moves, but not among them. */
  void noteProse(String word, int line) {
    if (mainLine.size() > 0 && faultIfMovesFollow == null) {
      faultIfMovesFollow =
          Messages.get("game.proseAmongMoves", BadInputException.quote(word), line);
    }
  }

  void end(String result, int line) {
    if (!hasEnded() && !isEmpty()) {
      closingResult = result.equals("*") ? "" : PortableNotation.tidyResult(result);
      lastLine = line;
    }
  }

  void refuseMovesAfterResult(int line) {
    refuse(Messages.get("game.movesAfterResult", line), line);
    lastLine = 0;
  }

  /** Keeps the first fault, since later ones may only follow from it. */
  void refuse(Phrase cause, int line) {
    begin(line);
    if (fault == null) {
      fault = cause;
      beginsWell = mainLine.size() > 0;
    }
  }

  Transcript transcript(UnaryOperator<Transcript> finish) {
    Optional<Status> status = settleResult();
    Transcript game = described(mainLine.transcript());
    game = tag("FEN").isEmpty() ? game : game.withPosition(tag("FEN"));
    // Without moves a result is a problem's answer.
    game = status.isEmpty() || game.moves().isEmpty() ? game : game.withStatus(status.get());
    try {
      // A game of another variant is refused as that, unless a fault has hidden how it begins.
      Transcript finished = beginsWell ? finish.apply(game) : game;
      if (fault == null && tag("FEN").isEmpty() && announcesPosition()) {
        fault = Messages.get("game.noFen");
      }
      return fault == null ? finished : described(Transcript.refused(fault));
    } catch (BadInputException refusal) {
      return described(Transcript.refused(refusal.phrase()));
    }
  }

  /** Two results that differ settle nothing; the one after the moves is kept as a comment. */
  private Optional<Status> settleResult() {
    if (!closingResult.isEmpty() && (tag("Result").isEmpty() || tag("Result").equals("*"))) {
      tags.put("Result", closingResult);
    }
    Optional<Status> status = PortableNotation.status(tag("Result"));
    if (!closingResult.isEmpty() && !PortableNotation.status(closingResult).equals(status)) {
      mainLine.addComment(closingResult);
      return Optional.empty();
    }
    return status;
  }

  private boolean announcesPosition() {
    return tags.keySet().stream()
        .anyMatch(name -> name.equalsIgnoreCase("SetUp") && tag(name).equals("1"));
  }

  private Transcript described(Transcript game) {
    return game.withTags(tags)
        .withTitle(tag("Event"))
        .withPlayers(List.of(tag("Black"), tag("White")))
        .atLine(firstLine);
  }

  private String tag(String name) {
    String value = tags.getOrDefault(name, "").split("\n", 2)[0];
    return value.equals("?") ? "" : value;
  }

  private void begin(int line) {
    if (isEmpty()) {
      firstLine = line;
    }
  }
}
