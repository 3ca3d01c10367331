package org.gridhall.app.study;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridhall.app.session.GameSession;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.PortableNotation;
import org.gridhall.core.Status;
import org.gridhall.engine.table.GameRecord;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A position with a task.
 *
 * @param table at the position; it is the solver's to play on
 * @param seat the solver's
 * @param solution the moves of both sides, as far as they are known
 * @param mistake the move that a reviewed game had here; null for a problem from a file
 * @param explanation what the review said of that move, or what the file says of the problem
 */
record Problem<S>(
    Table<S> table,
    int seat,
    Goal goal,
    Text task,
    List<Move> solution,
    @Nullable Move mistake,
    Text explanation) {

  /** What the solver has to do. */
  enum Goal {
    WIN,
    DRAW,
    BEST_MOVE,
    /** Any move in which a review finds no fault. */
    GOOD_MOVE
  }

  /** Makes a problem of a file's set-up, whose result is the task and whose moves the solution. */
  static <S> Problem<S> of(GameSession<S> session) {
    Table<S> recorded = session.table();
    Table<S> table = new Table<>(recorded.start());
    List<Text> sides = Text.sides(table.game());
    int mover = table.status().toMove().orElse(0);
    Optional<Status> result =
        PortableNotation.status(recorded.record().tags().getOrDefault(GameRecord.RESULT, ""))
            .or(() -> Optional.of(recorded.status()).filter(Status::isOver));
    int seat = result.map(end -> end.winner().orElse(mover)).orElse(mover);
    Goal goal =
        result.map(end -> end.winner().isPresent() ? Goal.WIN : Goal.DRAW).orElse(Goal.BEST_MOVE);
    Text task =
        switch (goal) {
          case WIN ->
              seat == mover
                  ? Text.of("study.task.win", sides.get(seat))
                  : Text.of("study.task.winSecond", sides.get(mover), sides.get(seat));
          case DRAW -> Text.of("study.task.draw", sides.get(seat));
          case BEST_MOVE, GOOD_MOVE -> Text.of("study.task.best", sides.get(seat));
        };
    return new Problem<>(
        table,
        seat,
        goal,
        task,
        recorded.played().stream().map(RecordedMove::move).toList(),
        null,
        introduction(recorded));
  }

  static <S> Problem<S> ofMistake(StudyTree<S> tree, Node<S> node, Judgement judged) {
    return new Problem<>(
        tree.tableAt(node.previous()),
        node.number.seat(),
        Goal.GOOD_MOVE,
        Text.of("study.task.better", node.number.before(node.text)),
        judged.better().stream().toList(),
        node.move,
        Text.of(judged.phrase()));
  }

  /** The file's opening words may state the task, or give the answer away by naming a move. */
  private static <S> Text introduction(Table<S> recorded) {
    String comment = Comments.shown(recorded.record().comment());
    S start = recorded.start().state();
    boolean namesAMove =
        Pattern.compile("[\\s;,:.!?()]+")
            .splitAsStream(comment)
            .anyMatch(
                word -> !word.isEmpty() && recorded.referee().readLegal(start, word).isPresent());
    return namesAMove ? Text.EMPTY : Text.plain(comment);
  }
}
