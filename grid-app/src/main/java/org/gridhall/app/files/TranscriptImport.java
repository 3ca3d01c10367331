package org.gridhall.app.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Move;
import org.gridhall.core.MoveNote;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.core.Transcript;
import org.gridhall.engine.table.Annotation;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.table.Referee;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.Variation;
import org.jspecify.annotations.Nullable;

/** Puts all that a transcript holds into a table's record. */
final class TranscriptImport {
  private TranscriptImport() {}

  /** Plays the moves from where the table stands, and ends the game as the file says. */
  static <S> void play(Transcript game, Table<S> table) {
    Map<Integer, Annotation> annotations = new HashMap<>();
    List<String> moves = game.moves();
    for (int index = 0; index < moves.size(); index++) {
      table.playRecorded(moves.get(index));
      MoveNote note = game.notes().get(index);
      if (note != null) {
        int played = table.played().size() - 1; // Forced passes may have been filled in.
        S before = note.variations().isEmpty() ? null : table.stateAfter(played);
        annotations.put(played, annotation(note, table, before));
      }
    }
    Map<String, String> tags = new LinkedHashMap<>(table.record().tags());
    tags.putAll(game.tags());
    table.annotate(tags, (table.record().comment() + " " + game.comment()).strip(), annotations);
    if (table.game().about().seats().size() == 2) {
      game.status().filter(Status::isOver).map(TranscriptImport::ending).ifPresent(table::end);
    }
  }

  private static Ending ending(Status result) {
    return result.winner().isPresent()
        ? new Ending(
            Ending.Cause.RECORDED_LOSS,
            Ending.opponentOf(result.winner().getAsInt(), 2).orElseThrow())
        : new Ending(Ending.Cause.RECORDED_DRAW, 0);
  }

  private static <S> Annotation annotation(MoveNote note, Table<S> table, @Nullable S before) {
    return new Annotation(
        note.comment(),
        note.marks(),
        note.variations().stream().map(line -> variation(line, table, before)).toList());
  }

  /**
   * Spells the moves as the game does, up to an illegal one; from there on they stay as written.
   */
  private static <S> Variation variation(Transcript line, Table<S> table, @Nullable S start) {
    Rules<S> rules = table.game().rules();
    Referee<S> referee = table.referee();
    List<Variation.Ply> plies = new ArrayList<>();
    S state = start;
    for (int index = 0; index < line.moves().size(); index++) {
      String text = line.moves().get(index);
      if (state != null && referee.mustPass(state) && !text.equalsIgnoreCase(Move.PASS.verb())) {
        plies.add(new Variation.Ply(referee.write(state, Move.PASS), Annotation.NONE));
        state = rules.play(state, Move.PASS);
      }
      Annotation annotation =
          annotation(line.notes().getOrDefault(index, MoveNote.NONE), table, state);
      Move move = state == null ? null : referee.readLegal(state, text).orElse(null);
      if (state == null || move == null) {
        state = null;
      } else {
        text = referee.write(state, move);
        state = rules.play(state, move);
      }
      plies.add(new Variation.Ply(text, annotation));
    }
    return new Variation(line.comment(), List.copyOf(plies));
  }
}
