package org.gridhall.app.study;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.view.EngineView;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.engine.paint.ValuePainter;
import org.gridhall.engine.search.MoveValues;
import org.gridhall.engine.table.MoveNumber;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** Says what the engine has found in a position: beside the board, and on it. */
record EngineViews<S>(Analysis<S> analysis, Table<S> game, S position, MoveNumber before) {
  private static final int LINES = 3;
  private static final int MOVES_IN_A_LINE = 12;
  private static final int MOST_LABELS = 400;

  /** Takes the seat at the foot of the board. */
  EngineView view(int nearSide) {
    List<Text> sides = Text.sides(game.game());
    Status status = game.game().rules().status(position);
    int mover = status.toMove().orElse(nearSide);
    // With more than two seats, the mover's standing says nothing of another's.
    int side = sides.size() > 2 ? mover : nearSide;
    OptionalDouble standing =
        status.isOver() && !isSolo()
            ? OptionalDouble.of(
                status.winner().stream()
                    .mapToDouble(winner -> winner == side ? 1 : 0)
                    .findAny()
                    .orElse(0.5))
            : analysis.values().stream()
                .limit(1)
                .flatMapToDouble(best -> MoveValues.standing(best).stream())
                .map(share -> mover == side ? share : 1 - share)
                .findAny();
    return new EngineView(
        status(status),
        lines(),
        side,
        standing.isPresent() ? standing.getAsDouble() : null,
        standing.isPresent()
            ? Text.of("study.engine.bar", sides.get(side), standing.getAsDouble())
            : Text.EMPTY);
  }

  List<ValuePainter.Label> labels(Locale language) {
    List<MoveValue> values = analysis.values();
    return values.stream()
        .limit(MOST_LABELS)
        .map(
            value ->
                new ValuePainter.Label(
                    value.move(),
                    MoveValues.label(game.game(), value).in(language),
                    value.value() >= values.get(0).value()
                        && !value.outcome().equals(Optional.of(Solution.Outcome.LOSS)),
                    value.isExact()))
        .toList();
  }

  private Text status(Status status) {
    if (status.isOver() || status.isStuck()) {
      return Text.of("study.engine.noMove");
    }
    List<MoveValue> values = analysis.values();
    if (values.isEmpty()) {
      return Text.of(
          !analysis.isDone()
              ? "study.engine.thinking"
              : analysis.hint().isPresent() ? "study.engine.reasons" : "study.engine.nothing");
    }
    Text progress =
        Text.of(
            !analysis.isDone()
                ? "study.engine.thinking"
                : values.stream().allMatch(MoveValue::isExact)
                    ? "study.engine.solved"
                    : "study.engine.stopped");
    Text mover = Text.sides(game.game()).get(status.toMove().orElse(0));
    return Text.joined(
        " · ", List.of(isSolo() ? Text.EMPTY : Text.of("study.engine.for", mover), progress));
  }

  private List<EngineView.Line> lines() {
    Stream<EngineView.Line> hinted =
        analysis.hint().stream()
            .flatMap(
                hint ->
                    hint.move().stream()
                        .map(
                            move ->
                                line(
                                    List.of(move),
                                    Text.of("play.hint"),
                                    hint.isCertain(),
                                    Text.of(
                                        hint.isCertain()
                                            ? "study.engine.certain"
                                            : "study.engine.uncertain"))));
    Stream<EngineView.Line> valued =
        analysis.values().stream()
            .limit(LINES)
            .map(
                value ->
                    line(
                        value.line(),
                        MoveValues.label(game.game(), value),
                        value.isExact(),
                        depth(value)));
    return Stream.concat(hinted, valued).toList();
  }

  private static Text depth(MoveValue value) {
    if (value.isExact()) {
      return Text.of("study.engine.exact");
    }
    return value.depth() == 0 ? Text.EMPTY : Text.of("study.engine.depth", value.depth());
  }

  private EngineView.Line line(List<Move> moves, Text value, boolean exact, Text depth) {
    List<RecordedMove> line = game.referee().follow(position, moves, MOVES_IN_A_LINE);
    String words = line.stream().map(RecordedMove::text).collect(Collectors.joining(" "));
    // Only the first move is numbered, which leaves room for more of them.
    MoveNumber number =
        before.next(line.isEmpty() ? 0 : line.get(0).seat(), moves.get(0).equals(Move.PASS));
    return new EngineView.Line(
        game.referee().write(position, moves.get(0)),
        value,
        exact,
        depth,
        Text.plain(number.before(words)));
  }

  private boolean isSolo() {
    return game.game().about().seats().size() == 1;
  }
}
