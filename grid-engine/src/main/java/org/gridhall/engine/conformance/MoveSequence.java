package org.gridhall.engine.conformance;

import java.util.List;
import java.util.stream.Stream;
import org.gridhall.core.Move;
import org.gridhall.engine.text.Text;

/** The way to a state, from which it can be reached again. */
record MoveSequence(StartSettings settings, long seed, List<Move> moves) {
  MoveSequence then(Move move) {
    return new MoveSequence(
        settings, seed, Stream.concat(moves.stream(), Stream.of(move)).toList());
  }

  /** Describes this with its moves in some notation. */
  Text describe(Text written) {
    return Violation.lines(
        settings.describe(seed),
        Text.of("check.note.moves", moves.isEmpty() ? Text.of("check.noMoves") : written));
  }
}
