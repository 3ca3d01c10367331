package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.board.Remark;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.view.Notice;
import org.gridhall.app.view.StudyView;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.MarkPainter;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.text.Text;

/** Builds the view of a study. The board shows the position after the move that it speaks of. */
final class StudyViews<S> {
  private final StudyContext<S> context;
  private final Study<S> study;
  private final StudyTree<S> tree;
  private final List<Text> sides;
  private final TreeRows<S> rows;
  private final ReviewViews<S> reviewed;

  StudyViews(StudyContext<S> context, Study<S> study) {
    this.context = context;
    this.study = study;
    this.tree = study.tree();
    this.sides = Text.sides(context.game());
    this.rows = new TreeRows<>(tree, study.review());
    this.reviewed = new ReviewViews<>(study.review(), sides, study.nearSide());
  }

  StudyContent content() {
    Node<S> node = study.node();
    PositionBoard<S> board = study.board();
    Optional<EngineViews<S>> engine =
        study
            .analysis()
            .map(analysis -> new EngineViews<>(analysis, tree.game(), board.state(), node.number));
    int foot =
        context.isFlipped() && sides.size() == 2
            ? Ending.opponentOf(study.nearSide(), 2).orElseThrow()
            : study.nearSide();
    return new StudyContent(
        board.view(
            study.nearSide(),
            board.hasMoves(),
            marks(),
            engine.map(found -> found.labels(context.language())).orElse(List.of())),
        headline(),
        board.remark().map(Remark::notice).orElseGet(this::notice),
        rows.around(node),
        new StudyView(
            place(),
            judged().map(Judgement::verdict).orElse(null),
            engine.map(found -> found.view(foot)).orElse(null),
            tree.recorded() == 0 ? null : reviewed.view(study.lastRecorded()),
            study.collection().map(file -> file.at(board.state())).orElse(null),
            List.of()),
        status());
  }

  private Status status() {
    return isAtGamesEnd() ? tree.game().statusFor(study.nearSide()) : study.board().status();
  }

  private boolean isAtGamesEnd() {
    return tree.recorded() > 0 && study.node().id == tree.recorded();
  }

  /** At the game's end the result comes first, unless the last move was to blame for it. */
  private Optional<Judgement> judged() {
    return study
        .review()
        .on(study.node().id)
        .filter(found -> !isAtGamesEnd() || Review.isNotable(found));
  }

  private Text place() {
    Node<S> node = study.node();
    if (node.parent == null) {
      return Text.of("study.start");
    }
    if (tree.variationOf(node).isPresent()) {
      return Text.of("study.variation");
    }
    return tree.recorded() == 0
        ? Text.of("study.move", node.number.count())
        : Text.of(
            "verdict.place",
            node.number.count(),
            tree.node(tree.recorded()).orElseThrow().number.count());
  }

  private Text headline() {
    Node<S> node = study.node();
    String move = node.number.before(node.text + MoveMarks.written(node.marks));
    return judged()
        .map(
            found ->
                Text.of(
                    "verdict.ofMove",
                    move,
                    Text.of("verdict.name." + EnumWords.of(found.verdict()))))
        .or(this::result)
        .orElseGet(
            () ->
                node.parent != null
                    ? Text.plain(move)
                    : sides.size() == 1
                        ? Text.EMPTY
                        : Text.of("play.toMove", sides.get(status().toMove().orElse(0))));
  }

  private Optional<Text> result() {
    Status status = status();
    if (!status.isOver()) {
      return Optional.of(Text.of(status.isStuck() ? "play.stuck" : "verdict.unfinished"))
          .filter(text -> status.isStuck() || isAtGamesEnd());
    }
    if (sides.size() == 1) {
      return Optional.of(Text.of(status.winner().isPresent() ? "history.won" : "play.gameOver"));
    }
    if (status.winner().isEmpty()) {
      return BoardTexts.sharedLead(context.game(), status)
          .or(() -> Optional.of(Text.of("history.drawn")));
    }
    int winner = status.winner().getAsInt();
    return Optional.of(
        Text.of(
            "history.wonBy",
            isAtGamesEnd()
                ? BoardTexts.distinctName(context.game(), context.session().seating(), winner)
                : sides.get(winner)));
  }

  private Notice notice() {
    Node<S> node = study.node();
    Optional<Hint> hint = study.analysis().flatMap(Analysis::hint);
    String comment = Comments.shown(Comments.joined(node.introduction, node.comment));
    List<Text> lines = new ArrayList<>();
    lines.add(comment.isEmpty() ? Text.EMPTY : Text.of("study.quoted", comment));
    if (hint.isPresent()) {
      lines.add(Text.of(hint.get().phrase()));
      return Notice.of(Notice.Kind.HINT, Text.joined("\n", lines));
    }
    judged()
        .ifPresent(
            found -> lines.addAll(List.of(Text.of(found.phrase()), result().orElse(Text.EMPTY))));
    if (status().isOver()) {
      lines.add(Text.of(status().reasonPhrase()));
    }
    if (isAtGamesEnd()) {
      lines.addAll(reviewed.tallies());
    }
    lines.add(judged().isEmpty() ? study.review().failure() : Text.EMPTY);
    study.analysis().ifPresent(analysis -> lines.add(analysis.failure()));
    Text said = Text.joined("\n", lines);
    return Notice.of(
        Notice.Kind.NEWS,
        said.isEmpty() && node.parent == null
            ? Text.of(node.children.isEmpty() ? "study.empty" : "study.welcome")
            : said);
  }

  private Map<Mark, List<Cell>> marks() {
    Map<Mark, List<Cell>> marks = new EnumMap<>(Mark.class);
    Hint hint = study.analysis().flatMap(Analysis::hint).orElse(null);
    Node<S> moved = study.node();
    while (moved.move != null && moved.move.cells().isEmpty()) {
      moved = moved.previous();
    }
    if (hint != null) {
      marks.put(Mark.EVIDENCE, hint.cells());
      hint.move().ifPresent(move -> marks.put(Mark.SUGGESTION, move.cells()));
    } else if (moved.move != null && !hasShiftedTiles()) {
      marks.put(sides.size() == 1 ? Mark.PLAYED : Mark.LAST_MOVE, moved.move.cells());
      // The engine speaks of the next move, and two kinds of advice on one board would confuse.
      judged()
          .filter(found -> Review.isNotable(found) && study.analysis().isEmpty())
          .ifPresent(
              found -> {
                marks.put(Mark.EVIDENCE, found.cells());
                found.better().ifPresent(move -> marks.put(Mark.SUGGESTION, move.cells()));
              });
    }
    if (sides.size() == 1) {
      MarkPainter.spotlight(marks);
    }
    return marks;
  }

  /** Where a puzzle's tiles have slid, the cells that a move had now hold others. */
  private boolean hasShiftedTiles() {
    Game<S> game = context.game();
    Move move = study.node().move;
    return sides.size() == 1
        && move != null
        && game
            .renderer()
            .motions(game.rules().visibleTo(study.before(), 0), move, study.board().visible())
            .stream()
            .anyMatch(motion -> motion.kind() == Motion.Kind.SLIDE);
  }
}
