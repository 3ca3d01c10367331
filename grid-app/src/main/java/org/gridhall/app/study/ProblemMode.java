package org.gridhall.app.study;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.board.MoveRows;
import org.gridhall.app.board.Remark;
import org.gridhall.app.session.FilePlace;
import org.gridhall.app.study.ProblemAttempt.Stage;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Action.Group;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.MoveListView;
import org.gridhall.app.view.MoveView;
import org.gridhall.app.view.Notice;
import org.gridhall.app.view.StudyView;
import org.gridhall.core.Cell;
import org.gridhall.core.Judgement;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** A file's problem, or the mistakes of a game one after another. */
final class ProblemMode<S> implements Mode {
  private final StudyContext<S> context;
  private final List<Supplier<Problem<S>>> problems;
  private final Consumer<Problem<S>> showStudy;
  private final PositionBoard<S> board;
  private int index;
  private ProblemAttempt<S> attempt;

  ProblemMode(
      StudyContext<S> context,
      List<Supplier<Problem<S>>> problems,
      Consumer<Problem<S>> showStudy) {
    this.context = context;
    this.problems = problems;
    this.showStudy = showStudy;
    this.board = new PositionBoard<>(context);
    this.attempt = begin(problems.get(0).get());
  }

  @Override
  public List<Action> actions() {
    Stage stage = attempt.stage();
    boolean done = stage == Stage.SOLVED || stage == Stage.SHOWN;
    List<Action> actions = new ArrayList<>(board.actions(stage == Stage.TRYING));
    if (stage == Stage.WRONG) {
      actions.add(
          Action.of(ActionId.TRY_AGAIN, "study.tryAgain", Group.PANEL)
              .asPrimary()
              .withKeys("Left", "Ctrl+Z"));
    } else if (!done && !isMistake()) {
      actions.add(
          Action.of(ActionId.TRY_AGAIN, "study.takeBack", Group.TOOLS)
              .enabledIf(attempt.hasTried())
              .withKeys("Left", "Ctrl+Z"));
    }
    if (isMistake()) {
      boolean last = index + 1 == problems.size();
      Action next =
          Action.of(
                  ActionId.NEXT_PROBLEM,
                  last ? "study.finish" : done ? "study.nextMistake" : "study.skip",
                  done ? Group.PANEL : Group.TOOLS)
              .withKeys("N");
      actions.add(
          Action.of(ActionId.SHOW_SOLUTION, "study.showSolution", Group.TOOLS).enabledIf(!done));
      actions.add(done ? next.asPrimary() : next);
      actions.add(
          Action.of(ActionId.BACK_TO_STUDY, "study.backToReview", Group.BAR).withKeys("Escape"));
    } else {
      actions.add(
          Action.of(ActionId.RESTART, "play.restart", Group.BAR)
              .enabledIf(attempt.hasTried())
              .withKeys("Ctrl+R"));
      actions.add(
          Action.of(
              ActionId.SHOW_SOLUTION, done ? "study.study" : "study.showSolution", Group.TOOLS));
      if (context.session().place().filter(place -> !place.isLast()).isPresent()) {
        Action next =
            Action.of(ActionId.NEXT_IN_FILE, "study.next", done ? Group.PANEL : Group.TOOLS)
                .withKeys("N");
        actions.add(done ? next.asPrimary() : next);
      }
    }
    return actions;
  }

  @Override
  public void act(Command.Do command) {
    switch (command.id()) {
      case TRY_AGAIN -> attempt.takeBack();
      case RESTART -> attempt.restart();
      case SHOW_SOLUTION -> {
        if (isMistake()) {
          attempt.showAnswer();
        } else {
          leave();
        }
      }
      case NEXT_PROBLEM -> next();
      case BACK_TO_STUDY -> leave();
      default -> handle(command);
    }
  }

  @Override
  public void handle(Command command) {
    if (attempt.stage() == Stage.TRYING) {
      board.enter(
          command,
          move -> {
            if (attempt.stage() != Stage.TRYING) {
              throw Text.of("play.notYourTurn").refusal();
            }
            attempt.play(move);
          });
    }
  }

  @Override
  public StudyContent content() {
    Problem<S> problem = attempt.problem();
    Table<S> table = problem.table();
    Stage stage = attempt.stage();
    Map<Mark, List<Cell>> marks = new EnumMap<>(Mark.class);
    marks.put(
        Mark.LAST_MOVE,
        context.session().isSolo() && !attempt.hasTried() ? List.of() : table.lastMoveCells());
    if (problem.mistake() != null && !attempt.hasTried()) {
      marks.put(Mark.PLAYED, problem.mistake().cells());
    }
    List<MoveView> moves =
        table.played().stream().map(move -> new MoveView(move.text(), move.seat(), 0)).toList();
    return new StudyContent(
        board.view(problem.seat(), stage == Stage.TRYING, marks, List.of()),
        switch (stage) {
          case TRYING, WAITING -> problem.task();
          case WRONG -> Text.of("study.wrong");
          case SOLVED -> Text.of("study.solved");
          case SHOWN -> Text.of("verdict.better", moves.get(moves.size() - 1).text());
        },
        board
            .remark()
            .map(Remark::notice)
            .orElseGet(
                () ->
                    Notice.of(
                        stage == Stage.WRONG ? Notice.Kind.MISTAKE : Notice.Kind.NEWS, words())),
        new MoveListView(
            Text.EMPTY, MoveRows.of(context.game(), moves, moves.size(), false), moves.size()),
        new StudyView(
            place(),
            stage == Stage.SOLVED
                ? Judgement.Verdict.BEST
                : stage == Stage.WRONG ? Judgement.Verdict.BLUNDER : null,
            null,
            null,
            null,
            List.of()),
        board.status());
  }

  @Override
  public void stop() {
    attempt.close();
    board.stop();
  }

  private boolean isMistake() {
    return attempt.problem().mistake() != null;
  }

  private Text place() {
    return isMistake()
        ? Text.of("study.mistakeOf", index + 1, problems.size())
        : context
            .session()
            .place()
            .map(place -> Text.of("study.problemOf", place.index() + 1, place.size()))
            .orElse(Text.of("study.problem"));
  }

  private Text words() {
    if (!attempt.remark().isEmpty()
        || attempt.stage() == Stage.SOLVED
        || attempt.stage() == Stage.WRONG) {
      return attempt.remark();
    }
    if (attempt.stage() == Stage.WAITING) {
      return Text.of("play.thinking");
    }
    Problem<S> problem = attempt.problem();
    Text side =
        context.session().isSolo()
            ? Text.EMPTY
            : Text.of("study.youPlay", BoardTexts.side(context.game(), problem.seat()));
    return Text.joined("\n", List.of(isMistake() ? Text.EMPTY : problem.explanation(), side));
  }

  private ProblemAttempt<S> begin(Problem<S> problem) {
    return new ProblemAttempt<>(
        problem,
        board,
        context.scheduler(),
        end -> {
          context.tell(
              new Event.Sound(
                  end == Stage.WRONG
                      ? Event.Cue.MISTAKE
                      : problem.mistake() == null ? Event.Cue.WIN : Event.Cue.END));
          if (end == Stage.SOLVED && problem.mistake() == null) {
            context.session().place().ifPresent(FilePlace::markSolved);
          }
        });
  }

  private void leave() {
    showStudy.accept(attempt.problem());
  }

  private void next() {
    if (index + 1 == problems.size()) {
      leave();
    } else {
      attempt.close();
      attempt = begin(problems.get(++index).get());
    }
  }
}
