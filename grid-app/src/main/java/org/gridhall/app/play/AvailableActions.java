package org.gridhall.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.app.board.MoveButtons;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.study.StudyBoard;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.Action.Group;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Offer;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/**
 * Decides what a viewer may ask for now. The screens' buttons come from here, and every action is
 * checked against it.
 */
final class AvailableActions<S> {
  private final CurrentGame<S> current;
  private final Viewer<S> viewer;
  private final SeatState<S> seat;
  private final Status status;

  private final boolean alone;

  private final List<Action> actions = new ArrayList<>();

  AvailableActions(CurrentGame<S> current, Viewer<S> viewer) {
    this.current = current;
    this.viewer = viewer;
    this.seat = viewer.seat();
    this.status = current.table().status();
    this.alone = viewer.isAlone();
  }

  static ActionId idOf(Offer.Kind kind) {
    return switch (kind) {
      case DRAW -> ActionId.OFFER_DRAW;
      case TAKEBACK -> ActionId.TAKE_BACK;
      case REMATCH -> ActionId.AGAIN;
    };
  }

  boolean allows(Command.Do command) {
    return isAmong(list(), command);
  }

  static boolean isAmong(List<Action> offered, Command.Do command) {
    String argument = command.argument().equals(Command.Do.CONFIRMED) ? "" : command.argument();
    return offered.stream()
        .anyMatch(
            action ->
                action.id() == command.id()
                    && action.enabled()
                    && action.argument().equals(argument));
  }

  boolean mayResign() {
    return seat.plays(seat.seat())
        && !status.isOver()
        && current.opponentsOf(seat.seat()).stream().anyMatch(current::isTaken);
  }

  List<Action> list() {
    actions.clear();
    addAnswers();
    if (viewer.replay().isPresent()) {
      add(Action.of(ActionId.STOP_REPLAY, "play.stopReplay", Group.PANEL).withKeys("Escape"));
      return List.copyOf(actions);
    }
    viewer.study().ifPresentOrElse(this::addStudy, this::addPlay);
    actions.addAll(new Exports<>(current, viewer).actions());
    actions.addAll(PreferenceActions.of(current.game(), viewer.preferences()));
    BoardStyle style = current.game().renderer().style(viewer.preferences());
    if (!current.session().isSolo()) {
      add(Action.of(ActionId.FLIP, "play.flip", Group.PREFERENCES).withKeys("F"));
    }
    if (viewer.study().map(study -> !study.isSettingUp()).orElse(viewer.isPlayer())) {
      add(
          Action.of(ActionId.TYPE_MOVES, "play.typeMoves", Group.PREFERENCES)
              .checkedIf(viewer.typesMoves())
              .withKeys("T"));
    }
    if (viewer.study().isEmpty()
        && viewer.seats().size() > 1
        && viewer.seats().stream().anyMatch(style::isTurnedFor)) {
      add(
          Action.of(ActionId.TURN_BOARD, "play.turn", Group.PREFERENCES)
              .checkedIf(viewer.turnsBoard()));
    }
    return List.copyOf(actions);
  }

  private void addPlay() {
    addNextGame();
    addAgain();
    addCover();
    if (!current.turns().isPaused() && !seat.isCovered() && seat.shown().isPresent()) {
      actions.addAll(viewer.lookBack().actions());
    }
    addMoves();
    if (alone) {
      addCoach();
    }
    addReviewEntry();
    addAfterGame();
    if (seat.plays(seat.seat())) {
      addOffers();
    }
    if (current.isBetweenScreens()) {
      addSeats();
    }
  }

  private void addNextGame() {
    boolean idle = !current.dealer().isDealing();
    if (alone) {
      // A finished game of a match has counted; so would one that is left, if it could be resigned.
      boolean restartable =
          !current.seating().isMatch() || !current.session().hasProgress() || mayResign();
      add(
          Action.of(ActionId.RESTART, "play.restart", Group.BAR)
              .enabledIf(idle && restartable)
              .withKeys("Ctrl+R"));
      add(Action.of(ActionId.NEW, "play.new", Group.BAR).enabledIf(idle).withKeys(newKeys()));
      current.dealer().instead().ifPresent(this::add);
      if (current.autosave().hasPrevious()) {
        add(
            Action.of(
                ActionId.PREVIOUS_GAME,
                "play.previousGame",
                current.table().record().mainLine().isEmpty() ? Group.PANEL : Group.MENU));
      }
    }
    if (alone && hasNextInFile()) {
      add(
          Action.of(
              ActionId.NEXT_IN_FILE,
              "study.nextInFile",
              status.isOver() ? Group.PANEL : Group.MENU));
    }
  }

  private void addAgain() {
    boolean idle = !current.dealer().isDealing();
    if (viewer.isPlayer() && (status.isOver() || status.isStuck()) && answerable().isEmpty()) {
      add(
          Action.of(ActionId.AGAIN, current.next().againKey(), Group.PANEL)
              .asPrimary()
              .enabledIf(idle && (alone || mayOffer(Offer.Kind.REMATCH))));
      if (alone) {
        addNextStep(idle);
      }
    }
  }

  /**
   * A race that has begun badly is given up at once; elsewhere a stray key must not cost a game.
   */
  private String[] newKeys() {
    boolean quick =
        current.session().isSolo()
            && seat.input().pencil().symbols().isEmpty()
            && (status.isOver() || current.table().clock().timing().startsWithFirstMove());
    return quick ? new String[] {"N", "Ctrl+N"} : new String[] {"Ctrl+N"};
  }

  private void addNextStep(boolean idle) {
    current
        .next()
        .nextLesson()
        .ifPresent(
            lesson ->
                add(
                    Action.of(
                            ActionId.NEXT_LESSON,
                            Text.of("play.nextLesson", Text.label(current.game(), lesson.title())),
                            Group.PANEL)
                        .enabledIf(idle)));
    if (!current.session().isUnfinished()) {
      viewer
          .bestResults()
          .nextLevel()
          .ifPresent(
              level ->
                  add(
                      Action.of(
                              ActionId.STRONGER,
                              "play.stronger." + EnumWords.of(level),
                              Group.PANEL)
                          .withArgument(EnumWords.of(level))
                          .enabledIf(idle)));
    }
  }

  private void addAfterGame() {
    if (viewer.bestResults().hasDailyResult()) {
      add(Action.of(ActionId.COPY_RESULT, "play.copyResult", Group.PANEL));
    }
    if (seat.verdict().target().isPresent()) {
      add(Action.of(ActionId.SOLVERS_LINE, "play.watchLine", Group.PANEL));
    }
    // A replay is worth a button where speed is what the game is about.
    boolean race =
        current.session().isSolo() && current.table().clock().timing().startsWithFirstMove();
    if (Replay.isPossible(current)) {
      add(Action.of(ActionId.REPLAY, "play.replay", race ? Group.PANEL : Group.MENU));
    }
  }

  private boolean hasNextInFile() {
    return current.session().place().filter(place -> !place.isLast()).isPresent();
  }

  private void addCover() {
    if (alone && current.table().clock().timing().isTimed() && !status.isOver()) {
      add(
          current.turns().isPaused()
              ? Action.of(ActionId.RESUME, "play.resume", Group.COVER)
                  .asPrimary()
                  .withKeys("P", "Ctrl+P", "Pause")
              : Action.of(ActionId.PAUSE, "play.pause", Group.CLOCK)
                  .withKeys("P", "Ctrl+P", "Pause"));
    }
    if (seat.isCovered()) {
      add(Action.of(ActionId.UNCOVER, "play.uncover", Group.COVER).asPrimary());
    } else {
      seat.handOverTo()
          .ifPresent(
              next ->
                  add(
                      Action.of(
                              ActionId.HAND_OVER,
                              Text.of("play.handOver", current.name(next)),
                              Group.PANEL)
                          .asPrimary()));
    }
  }

  private void addMoves() {
    if (seat.plays(seat.seat()) && !status.isOver()) {
      actions.addAll(
          seat.moveButtons()
              .of(
                  current.game(),
                  seat.mayMove() ? seat.input().pending().entry().movesWithoutCells() : List.of()));
    }
    if (viewer.isPlayer() && current.turns().hasComputerFailed()) {
      add(Action.of(ActionId.TRY_AGAIN, "play.tryAgain", Group.PANEL).asPrimary());
    }
    Pencil<S> pencil = seat.input().pencil();
    if (alone && !pencil.symbols().isEmpty()) {
      add(
          Action.of(ActionId.PENCIL, "play.pencil", Group.TOOLS)
              .checkedIf(pencil.isInHand())
              .enabledIf(seat.mayMove())
              .withKeys("N"));
    }
    if (seat.input().pending().entry().isBegun()) {
      add(Action.of(ActionId.BACK, "play.back", Group.KEYS).withKeys("Backspace"));
    }
    if (seat.canDismiss() || (alone && current.dealer().isDealing())) {
      add(
          Action.of(
                  ActionId.DISMISS,
                  "play.dismiss",
                  alone && current.dealer().isSlow() ? Group.PANEL : Group.KEYS)
              .withKeys("Escape"));
    }
  }

  /** A friend could not see who asks for help, so between screens nobody gets any. */
  private void addCoach() {
    boolean open = !current.turns().isPaused() && !seat.isCovered();
    if (SeatState.checksOnRequest(viewer.preferences())) {
      add(
          Action.of(ActionId.CHECK, "play.check", Group.TOOLS)
              .enabledIf(seat.mayMove())
              .withKeys("Ctrl+K"));
    }
    add(
        Action.of(ActionId.HINT, hintLabel(), status.isOver() ? Group.KEYS : Group.TOOLS)
            .enabledIf(seat.mayMove())
            .withKeys("H", "Ctrl+H"));
    add(
        Action.of(ActionId.UNDO, "play.undo", Group.TOOLS)
            .enabledIf(open && current.turns().canUndo())
            .withKeys("Ctrl+Z"));
    add(
        Action.of(ActionId.REDO, "play.redo", Group.TOOLS)
            .enabledIf(open && current.turns().canRedo())
            .withKeys("Ctrl+Y", "Ctrl+Shift+Z"));
    actions.addAll(new Trial<>(current).actions(seat.mayMove()));
    current
        .game()
        .renderer()
        .style(viewer.preferences())
        .chances()
        .ifPresent(
            name ->
                add(
                    Action.of(ActionId.CHANCES, Text.label(current.game(), name), Group.MENU)
                        .checkedIf(seat.chances().isOn())));
    if (current.session().isSolo() && seat.mayMove()) {
      add(Action.of(ActionId.WATCH_SOLVER, "play.watchSolver", Group.MENU));
    }
  }

  private Text hintLabel() {
    if (seat.solver().isRunning()) {
      return Text.of("play.stopSolver");
    }
    if (seat.hints().hasMore()) {
      return Text.of("play.hintMore");
    }
    return seat.hints()
        .move()
        .map(
            move ->
                move.verb().isEmpty()
                    ? Text.of("play.playHint")
                    : Text.of("play.playHintVerb", MoveButtons.label(current.game(), move.verb())))
        .orElseGet(() -> Text.of(seat.hints().isWorking() ? "play.hintWorking" : "play.hint"));
  }

  private void addReviewEntry() {
    boolean ended = (status.isOver() || status.isStuck()) && current.session().lesson().isEmpty();
    if (!current.table().start().awaitsDeal()
        && (status.isOver() || (alone && !current.turns().secrets().areBetweenSeats()))) {
      add(
          Action.of(
              ActionId.REVIEW,
              ended ? "play.reviewGame" : "play.review",
              ended ? Group.PANEL : Group.MENU));
    }
  }

  private void addOffers() {
    if (current.isBetweenScreens()) {
      boolean undoable = !status.isOver() && current.table().lastChoice(viewer.seats()) >= 0;
      add(
          Action.of(ActionId.TAKE_BACK, "play.takeBack", Group.TOOLS)
              .enabledIf(
                  undoable && current.offers().mayMake(new Offer(Offer.Kind.TAKEBACK, seat.seat())))
              .withKeys("Ctrl+Z"));
    }
    if (mayResign()) {
      if (current.game().about().allowsDrawOffers()) {
        add(
            Action.of(ActionId.OFFER_DRAW, "play.offerDraw", Group.TOOLS)
                .enabledIf(mayOffer(Offer.Kind.DRAW)));
      }
      add(Action.of(ActionId.RESIGN, "play.resign", Group.TOOLS));
    }
  }

  private boolean mayOffer(Offer.Kind kind) {
    return current.seating().personSeats().stream().allMatch(current::isTaken)
        && current.offers().mayMake(new Offer(kind, seat.seat()));
  }

  private Optional<Offer> answerable() {
    return current.offers().awaiting(viewer.seats());
  }

  private void addAnswers() {
    answerable()
        .map(offer -> EnumWords.of(offer.kind()))
        .ifPresent(
            kind -> {
              add(
                  Action.of(ActionId.ACCEPT, "play.accept", Group.PANEL)
                      .withArgument(kind)
                      .asPrimary());
              add(Action.of(ActionId.DECLINE, "play.decline", Group.PANEL).withArgument(kind));
            });
  }

  private void addSeats() {
    if (!viewer.isPlayer()) {
      current
          .holders()
          .freeFor(viewer.visitor().key(), current.seating())
          .ifPresent(free -> add(Action.of(ActionId.SIT, "play.sit", Group.PANEL).asPrimary()));
      return;
    }
    if (current.claimTimer().seat().isPresent()) {
      add(
          Action.of(ActionId.CLAIM, "play.claim", Group.PANEL)
              .enabledIf(current.claimTimer().isClaimable()));
    }
    if (status.isOver() || current.haveAllMoved()) {
      return;
    }
    List<Integer> others =
        current.seating().personSeats().stream().filter(other -> !seat.plays(other)).toList();
    if (others.stream().noneMatch(current::isConnected)) {
      add(Action.of(ActionId.CALL_OFF, "play.callOff", Group.PANEL));
    }
    others.stream()
        .filter(
            other ->
                viewer.visitor().host()
                    && current.serial() == 1
                    && current.isTaken(other)
                    && !current.hasMoved(other))
        .forEach(
            other ->
                add(
                    Action.of(
                            ActionId.FREE_SEAT,
                            Text.of("play.freeSeat", current.name(other)),
                            Group.MENU)
                        .withArgument(String.valueOf(other))));
  }

  private void addStudy(StudyBoard<S> study) {
    actions.addAll(study.actions());
    if (study.study().isEmpty()) {
      return;
    }
    if (Replay.isPossible(current)) {
      add(Action.of(ActionId.REPLAY, "play.replay", Group.MENU));
    }
    if (!current.session().isForStudy()) {
      add(Action.of(ActionId.LEAVE_REVIEW, "play.leaveReview", Group.BAR).withKeys("Escape"));
    } else if (hasNextInFile()) {
      add(Action.of(ActionId.NEXT_IN_FILE, "study.nextInFile", Group.BAR).withKeys("N"));
    }
  }

  private void add(Action action) {
    actions.add(action);
  }
}
