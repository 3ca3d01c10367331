package org.gridhall.othello;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.MoveNote;
import org.gridhall.core.PortableNotation;
import org.gridhall.core.Transcript;
import org.jspecify.annotations.Nullable;

/** Splits a text in {@link GgfFormat} into games. A fault spoils only its own game. */
final class GgfReader {
  private static final int MAX_MOVES = 20_000;
  private static final int MAX_PROPERTIES = 1_000;
  private static final Pattern START = Pattern.compile("\\(;|(?m)^\\h*+(?=BO\\[)");
  private static final Pattern PROPERTY = Pattern.compile("\\s*+([A-Za-z]{1,8})\\[([^\\]\\[]*+)]");
  private static final Pattern END = Pattern.compile("\\s*+;\\)");
  private static final Pattern MOVE =
      Pattern.compile("(?i)(pa|pass|--|[a-z]{1,2}\\d{1,3})(?:/([^/]*+)(?:/(.*+))?)?");

  private final String text;
  private int at;

  GgfReader(String text) {
    this.text = text;
  }

  /** Where a game's properties begin. */
  private record Place(int offset, int line, boolean enclosed) {}

  /** Makes each game when it is asked for, since an archive has a note for every move. */
  List<Transcript> games() {
    List<Place> games = new ArrayList<>();
    Matcher property = PROPERTY.matcher(text);
    Matcher start = START.matcher(text);
    int line = 1;
    int counted = 0;
    while (start.find(at)) {
      for (; counted < start.start(); counted++) {
        line += text.charAt(counted) == '\n' ? 1 : 0;
      }
      at = start.end();
      boolean enclosed = start.group().equals("(;");
      games.add(new Place(at, line, enclosed));
      while (enclosed && property.region(at, text.length()).lookingAt()) {
        at = property.end();
      }
      at = Math.max(at, start.start() + 1);
      FileFormat.checkCount(games.size());
    }
    if (games.isEmpty()) {
      throw Messages.refusal("ggf.none");
    }
    return new AbstractList<>() {
      @Override
      public int size() {
        return games.size();
      }

      @Override
      public Transcript get(int index) {
        Place place = games.get(index);
        GgfReader reader = new GgfReader(text);
        reader.at = place.offset();
        return reader.game(place.enclosed()).atLine(place.line());
      }
    };
  }

  private Transcript game(boolean enclosed) {
    Map<String, String> tags = new LinkedHashMap<>();
    List<Played> moves = new ArrayList<>();
    int properties = 0;
    Matcher property = PROPERTY.matcher(text);
    while (property.region(at, text.length()).lookingAt()
        && moves.size() <= MAX_MOVES
        && properties <= MAX_PROPERTIES) {
      String name = property.group(1).toUpperCase(Locale.ROOT);
      if (!enclosed && tags.containsKey(name)) {
        break;
      }
      at = property.end();
      String value = property.group(2).strip();
      if (name.equals("B") || name.equals("W")) {
        moves.add(new Played(name.equals("B"), value, new ArrayList<>()));
      } else if (name.equals("C") && !moves.isEmpty()) {
        moves.get(moves.size() - 1).comments().add(value);
        properties++;
      } else {
        tags.merge(
            GgfFormat.TAGS.getOrDefault(name, name),
            value,
            (first, next) -> first.equals(next) ? first : first + "\n" + next);
        properties++;
      }
    }
    Transcript game;
    try {
      requireWhole(enclosed, moves.size(), properties);
      game = content(tags, moves);
    } catch (BadInputException refusal) {
      game = Transcript.refused(refusal.phrase());
    }
    tags.keySet().removeAll(List.of("GM", "BO"));
    return game.withTags(tags).withPlayers(List.of(name(tags, "Black"), name(tags, "White")));
  }

  /** What stands in a move's brackets, and in the C[] after it. */
  private record Played(boolean byBlack, String value, List<String> comments) {}

  private void requireWhole(boolean enclosed, int moves, int properties) {
    if (moves > MAX_MOVES || properties > MAX_PROPERTIES) {
      throw Messages.refusal("ggf.tooLong", MAX_MOVES, MAX_PROPERTIES);
    }
    if (enclosed && !END.matcher(text).region(at, text.length()).lookingAt()) {
      String rest = text.substring(at, Math.min(text.length(), at + 50)).strip();
      throw rest.isEmpty()
          ? Messages.refusal("ggf.cutOff")
          : Messages.refusal("ggf.badProperty", BadInputException.quote(rest));
    }
  }

  private static Transcript content(Map<String, String> tags, List<Played> played) {
    String kind = tags.getOrDefault("GM", "Othello");
    if (!kind.equalsIgnoreCase("Othello") && !kind.equalsIgnoreCase("Reversi")) {
      throw Messages.refusal("ggf.otherGame", BadInputException.quote(kind));
    }
    if (tags.getOrDefault("TY", "").matches("(?i)\\d*+[b-z\\d]*+a.*|88.*")) {
      throw Messages.refusal("ggf.variant");
    }
    String position =
        tags.containsKey("BO") ? SetUpReader.read(tags.get("BO")) : OthelloNotation.START_TEXT;
    Transcript game = withMoves(Transcript.from(position), played, position.endsWith("X"));
    Optional<String> result =
        result(tags.getOrDefault(GgfFormat.RESULT, ""), position.replace("/", "").indexOf(' '));
    result.ifPresent(value -> tags.put("Result", value));
    return result
        .filter(value -> !played.isEmpty())
        .flatMap(PortableNotation::status)
        .map(game::withStatus)
        .orElse(game);
  }

  /** A side that moves twice running says that the other has passed. */
  private static Transcript withMoves(Transcript game, List<Played> played, boolean blackFirst) {
    List<String> moves = new ArrayList<>();
    Map<Integer, MoveNote> notes = new HashMap<>();
    for (Played one : played) {
      Matcher move = MOVE.matcher(one.value());
      if (!move.matches()) {
        throw Messages.refusal("ggf.badMove", BadInputException.quote(one.value()));
      }
      if (one.byBlack() != (blackFirst == (moves.size() % 2 == 0))) {
        moves.add(TranscriptLine.PASS);
      }
      String figures = command("eval", move.group(2)) + " " + command("emt", move.group(3));
      String comment = (figures.strip() + " " + String.join(" ", one.comments())).strip();
      if (!comment.isEmpty()) {
        notes.put(moves.size(), MoveNote.of(comment, List.of(), List.of()));
      }
      moves.add(TranscriptLine.tidy(move.group(1)));
    }
    return game.withMoves(moves).withNotes(notes);
  }

  private static String command(String name, @Nullable String value) {
    return value == null || value.isBlank() ? "" : "[%" + name + " " + value.strip() + "]";
  }

  /** Returns the discs of both sides where the lead is a count of discs, or else who won. */
  private static Optional<String> result(String written, int cells) {
    Matcher parts = GgfFormat.LEAD.matcher(written);
    if (!parts.matches()) {
      return Optional.empty();
    }
    double lead = Double.parseDouble(parts.group(1));
    if (parts.group(2) == null && Math.abs(lead) <= cells && (cells + lead) % 2 == 0) {
      return Optional.of((int) (cells + lead) / 2 + "-" + (int) (cells - lead) / 2);
    }
    return Optional.of(lead == 0 ? "1/2-1/2" : lead > 0 ? "1-0" : "0-1");
  }

  private static String name(Map<String, String> tags, String tag) {
    String name = tags.getOrDefault(tag, "");
    return name.equals("?") ? "" : name;
  }
}
