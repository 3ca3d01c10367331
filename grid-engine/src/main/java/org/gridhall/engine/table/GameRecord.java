package org.gridhall.engine.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An immutable tree of moves, with its comments and tags. The game as played is its main line, and
 * each move of that holds the variations that branch off before it.
 */
public final class GameRecord {
  /** The tag of the result that a file gave. It goes once the main line changes. */
  public static final String RESULT = "Result";

  static final GameRecord EMPTY = new GameRecord(Map.of(), "", AppendList.copyOf(List.of()));

  private final Map<String, String> tags;
  private final String comment;
  private final AppendList<RecordedMove> mainLine;

  private GameRecord(Map<String, String> tags, String comment, AppendList<RecordedMove> mainLine) {
    this.tags = tags;
    this.comment = comment;
    this.mainLine = mainLine;
  }

  /** Returns a file's tags, such as its event and date, in their order. */
  public Map<String, String> tags() {
    return tags;
  }

  /** Returns what is said before the first move. */
  public String comment() {
    return comment;
  }

  public List<RecordedMove> mainLine() {
    return mainLine;
  }

  /** Returns the same main line with other tags and comments, given by the index of their move. */
  GameRecord annotated(
      Map<String, String> newTags, String newComment, Map<Integer, Annotation> annotations) {
    List<RecordedMove> line = new ArrayList<>(mainLine);
    annotations.forEach((index, annotation) -> line.set(index, line.get(index).with(annotation)));
    return new GameRecord(
        Collections.unmodifiableMap(new LinkedHashMap<>(newTags)),
        newComment,
        AppendList.copyOf(line));
  }

  /**
   * Returns the record whose main line has this move at an index. The moves that stood from there
   * on are dropped. If any of them is annotated, they become a variation instead; and if this move
   * is the first of them, the record stays as it is.
   */
  GameRecord with(int index, RecordedMove move) {
    List<RecordedMove> rest = mainLine.subList(index, mainLine.size());
    boolean annotated = rest.stream().anyMatch(old -> !old.annotation().isEmpty());
    if (annotated && rest.get(0).move().equals(move.move())) {
      return this;
    }
    RecordedMove added = annotated ? move.with(asVariations(rest)) : move;
    return new GameRecord(withoutResult(), comment, mainLine.first(index).plus(added));
  }

  private Map<String, String> withoutResult() {
    if (!tags.containsKey(RESULT)) {
      return tags;
    }
    Map<String, String> others = new LinkedHashMap<>(tags);
    others.remove(RESULT);
    return Collections.unmodifiableMap(others);
  }

  GameRecord upTo(int moves) {
    return new GameRecord(
        moves < mainLine.size() ? withoutResult() : tags, comment, mainLine.first(moves));
  }

  private static Annotation asVariations(List<RecordedMove> line) {
    Annotation first = line.get(0).annotation();
    List<Variation.Ply> plies = new ArrayList<>();
    line.forEach(move -> plies.add(new Variation.Ply(move.text(), move.annotation())));
    plies.set(
        0,
        new Variation.Ply(
            line.get(0).text(), new Annotation(first.comment(), first.marks(), List.of())));
    Variation demoted = new Variation("", List.copyOf(plies));
    return new Annotation(
        "", List.of(), Stream.concat(Stream.of(demoted), first.variations().stream()).toList());
  }
}
