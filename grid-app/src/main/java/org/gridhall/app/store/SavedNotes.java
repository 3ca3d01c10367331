package org.gridhall.app.store;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.gridhall.engine.table.Annotation;
import org.gridhall.engine.table.GameRecord;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.Variation;
import org.jspecify.annotations.Nullable;

/**
 * What a record holds besides its main line, as a save stores it. The variations are a flat list,
 * so that their depth is not the JSON's.
 */
public record SavedNotes(
    Map<String, String> tags, String comment, List<Note> notes, List<Line> variations) {

  static final SavedNotes NONE = new SavedNotes(Map.of(), "", List.of(), List.of());

  /** More than a file or the study board gives, and few enough for code that recurses. */
  private static final int DEEPEST = 300;

  /** What is said of the move at an index of its line. */
  public record Note(int move, String comment, List<String> marks) {}

  /**
   * A variation.
   *
   * @param parent the index of an earlier variation that it branches from; null for the main line
   * @param move the index of the move in that line which it replaces
   */
  public record Line(
      @Nullable Integer parent, int move, String comment, List<String> moves, List<Note> notes) {}

  /** Returns null for a record that is only its main line. */
  static @Nullable SavedNotes of(GameRecord record) {
    List<Line> lines = new ArrayList<>();
    List<Annotation> annotations =
        record.mainLine().stream().map(RecordedMove::annotation).toList();
    addVariations(null, annotations, lines);
    SavedNotes saved = new SavedNotes(record.tags(), record.comment(), notes(annotations), lines);
    return saved.equals(NONE) ? null : saved;
  }

  /**
   * Returns whether every note and variation belongs to a move that exists, and none is too deep.
   */
  boolean fits(int mainMoves) {
    int[] depths = new int[variations.size()];
    for (int index = 0; index < variations.size(); index++) {
      Line line = variations.get(index);
      Integer parent = line.parent;
      if (parent != null && !isIndex(parent, index)) {
        return false;
      }
      depths[index] = parent == null ? 1 : depths[parent] + 1;
      if (depths[index] > DEEPEST
          || !isIndex(line.move, parent == null ? mainMoves : variations.get(parent).moves.size())
          || !areWithin(line.notes, line.moves.size())) {
        return false;
      }
    }
    return areWithin(notes, mainMoves);
  }

  void applyTo(Table<?> table) {
    table.annotate(tags, comment, mainAnnotations());
  }

  Variation withMoves(List<String> mainMoves) {
    return variation(comment, mainMoves, mainAnnotations());
  }

  private static Variation variation(
      String comment, List<String> moves, Map<Integer, Annotation> annotations) {
    return new Variation(
        comment,
        IntStream.range(0, moves.size())
            .mapToObj(
                at ->
                    new Variation.Ply(moves.get(at), annotations.getOrDefault(at, Annotation.NONE)))
            .toList());
  }

  private Map<Integer, Annotation> mainAnnotations() {
    // Children come after their parents, so from the last back each line finds its own complete.
    Map<Integer, Map<Integer, Deque<Variation>>> branches = new HashMap<>();
    for (int index = variations.size() - 1; index >= 0; index--) {
      Line line = variations.get(index);
      Map<Integer, Annotation> annotations =
          annotations(line.notes, branches.getOrDefault(index, Map.of()));

      branches
          .computeIfAbsent(Objects.requireNonNullElse(line.parent, -1), parent -> new HashMap<>())
          .computeIfAbsent(line.move, move -> new ArrayDeque<>())
          .addFirst(variation(line.comment, line.moves, annotations));
    }
    return annotations(notes, branches.getOrDefault(-1, Map.of()));
  }

  private static boolean areWithin(List<Note> notes, int moves) {
    return notes.stream().allMatch(note -> isIndex(note.move, moves));
  }

  private static boolean isIndex(int index, int size) {
    return index >= 0 && index < size;
  }

  private static Map<Integer, Annotation> annotations(
      List<Note> notes, Map<Integer, Deque<Variation>> branches) {
    Map<Integer, Annotation> annotations = new HashMap<>();
    branches.forEach(
        (move, lines) -> annotations.put(move, new Annotation("", List.of(), List.copyOf(lines))));
    for (Note note : notes) {
      List<Variation> lines = annotations.getOrDefault(note.move, Annotation.NONE).variations();
      annotations.put(note.move, new Annotation(note.comment, note.marks, lines));
    }
    return annotations;
  }

  private static void addVariations(
      @Nullable Integer parent, List<Annotation> annotations, List<Line> lines) {
    for (int move = 0; move < annotations.size(); move++) {
      for (Variation variation : annotations.get(move).variations()) {
        List<Annotation> own = variation.moves().stream().map(Variation.Ply::annotation).toList();
        List<String> texts = variation.moves().stream().map(Variation.Ply::text).toList();
        lines.add(new Line(parent, move, variation.comment(), texts, notes(own)));
        addVariations(lines.size() - 1, own, lines);
      }
    }
  }

  private static List<Note> notes(List<Annotation> annotations) {
    List<Note> notes = new ArrayList<>();
    for (int move = 0; move < annotations.size(); move++) {
      Annotation annotation = annotations.get(move);
      if (!annotation.comment().isEmpty() || !annotation.marks().isEmpty()) {
        notes.add(new Note(move, annotation.comment(), annotation.marks()));
      }
    }
    return notes;
  }
}
