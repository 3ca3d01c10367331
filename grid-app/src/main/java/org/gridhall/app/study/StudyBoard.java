package org.gridhall.app.study;

import java.util.List;
import java.util.Optional;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Command;
import org.jspecify.annotations.Nullable;

/** One screen's study board. It shows a study of the game, a problem, or a position to set up. */
public final class StudyBoard<S> {
  private final StudyContext<S> context;
  private Mode mode;

  /** It is opened when it is first shown, so that nothing judges a problem's solution unseen. */
  private @Nullable Study<S> study;

  public StudyBoard(StudyContext<S> context) {
    this.context = context;
    this.mode =
        switch (context.session().purpose()) {
          case PROBLEM ->
              new ProblemMode<>(
                  context, List.of(() -> Problem.of(context.session())), this::showSolution);
          case SET_UP -> new PositionEditor<>(context, context.session().table().state(), null);
          case PLAY, REVIEW, STUDY -> studyMode();
        };
  }

  public List<Action> actions() {
    return mode.actions();
  }

  public void act(Command.Do command) {
    mode.act(command);
  }

  /**
   * Takes a gesture, or any other command that is no action.
   *
   * @throws BadInputException if the command cannot be carried out, which the view then says too
   */
  public void handle(Command command) {
    mode.handle(command);
  }

  public StudyContent content() {
    return mode.content();
  }

  /** Returns the study while it is on show. At other times there is nothing to export. */
  public Optional<Study<S>> study() {
    return Optional.ofNullable(study).filter(open -> mode instanceof StudyMode);
  }

  public boolean isSettingUp() {
    return mode instanceof PositionEditor;
  }

  public boolean hidesTheMoves() {
    return study == null;
  }

  public void close() {
    mode.stop();
    if (study != null) {
      study.close();
    }
  }

  private Mode studyMode() {
    if (study == null) {
      int first =
          context
              .game()
              .rules()
              .status(context.session().table().start().state())
              .toMove()
              .orElse(0);
      study = new Study<>(context, context.seats().size() == 1 ? context.seats().get(0) : first);
    }
    return new StudyMode<>(context, study, this::show, () -> show(studyMode()));
  }

  /** Where the file has no solution, the engine's has to do, beside what the solver has tried. */
  private void showSolution(Problem<S> problem) {
    context.session().openFor(Purpose.REVIEW);
    study = new Study<>(context, problem.seat());
    show(studyMode());
    if (problem.solution().isEmpty()) {
      study.addLine(problem.table().played());
      study.toggleEngine();
    }
  }

  private void show(Mode next) {
    mode.stop();
    mode = next;
  }
}
