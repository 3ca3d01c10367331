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
final class Actions<S> {
  private final Series<S> series;
  private final Viewer<S> viewer;
  private final SeatState<S> seat;
  private final Status status;

  /** Whether the game is this viewer's, and nobody at another screen has a say. */
  private final boolean alone;

  private final List<Action> actions = new ArrayList<>();

  Actions(Series<S> series, Viewer<S> viewer) {
    this.series = series;
    this.viewer = viewer;
    this.seat = viewer.seat();
    this.status = series.table().status();
    this.alone = viewer.isPlayer() && !series.isShared();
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
        && series.opponentOf(seat.seat()).stream().anyMatch(series::isTaken);
  }

  List<Action> list() {
    actions.clear();
    addAnswers();
    if (viewer.replay().isPresent()) {
      add(of(ActionId.STOP_REPLAY, "play.stopReplay", Group.PANEL).withKeys("Escape"));
      return List.copyOf(actions);
    }
    viewer.study().ifPresentOrElse(this::addStudy, this::addPlay);
    actions.addAll(new Exports<>(series, viewer).actions());
    actions.addAll(PreferenceActions.of(series.game(), viewer.preferences()));
    BoardStyle style = series.game().renderer().style(viewer.preferences());
    if (!series.session().isSolo()) {
      add(of(ActionId.FLIP, "play.flip", Group.PREFERENCES).withKeys("F"));
    }
    if (viewer.study().map(study -> !study.isSettingUp()).orElse(viewer.isPlayer())) {
      add(
          of(ActionId.TYPE_MOVES, "play.typeMoves", Group.PREFERENCES)
              .checkedIf(viewer.typesMoves())
              .withKeys("T"));
    }
    if (viewer.study().isEmpty()
        && viewer.seats().size() > 1
        && viewer.seats().stream().anyMatch(style::isTurnedFor)) {
      add(of(ActionId.TURN_BOARD, "play.turn", Group.PREFERENCES).checkedIf(viewer.turnsBoard()));
    }
    return List.copyOf(actions);
  }

  private void addPlay() {
    addNextGame();
    addAgain();
    addCover();
    if (!series.turns().isPaused() && !seat.isCovered() && seat.shown().isPresent()) {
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
    if (series.isShared()) {
      addSeats();
    }
  }

  private void addNextGame() {
    boolean idle = !series.dealer().isDealing();
    if (alone) {
      // A finished game of a match has counted; so would one that is left, if it could be resigned.
      boolean restartable =
          !series.seating().isMatch() || !series.session().hasProgress() || mayResign();
      add(
          of(ActionId.RESTART, "play.restart", Group.BAR)
              .enabledIf(idle && restartable)
              .withKeys("Ctrl+R"));
      add(of(ActionId.NEW, "play.new", Group.BAR).enabledIf(idle).withKeys(newKeys()));
      series.dealer().instead().ifPresent(this::add);
      if (series.hasPrevious()) {
        add(
            of(
                ActionId.PREVIOUS_GAME,
                "play.previousGame",
                series.table().record().mainLine().isEmpty() ? Group.PANEL : Group.MENU));
      }
    }
    if (alone && hasNextInFile()) {
      add(
          of(
              ActionId.NEXT_IN_FILE,
              "study.nextInFile",
              status.isOver() ? Group.PANEL : Group.MENU));
    }
  }

  private void addAgain() {
    boolean idle = !series.dealer().isDealing();
    if (viewer.isPlayer() && (status.isOver() || status.isStuck()) && answerable().isEmpty()) {
      add(
          of(ActionId.AGAIN, series.next().againKey(), Group.PANEL)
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
        series.session().isSolo()
            && seat.gestures().pencil().symbols().isEmpty()
            && (status.isOver() || series.table().clock().timing().startsWithFirstMove());
    return quick ? new String[] {"N", "Ctrl+N"} : new String[] {"Ctrl+N"};
  }

  private void addNextStep(boolean idle) {
    series
        .next()
        .nextLesson()
        .ifPresent(
            lesson ->
                add(
                    Action.of(
                            ActionId.NEXT_LESSON,
                            Text.of("play.nextLesson", Text.label(series.game(), lesson.title())),
                            Group.PANEL)
                        .enabledIf(idle)));
    if (!series.session().isUnfinished()) {
      viewer
          .records()
          .nextLevel()
          .ifPresent(
              level ->
                  add(
                      of(ActionId.STRONGER, "play.stronger." + EnumWords.of(level), Group.PANEL)
                          .withArgument(EnumWords.of(level))
                          .enabledIf(idle)));
    }
  }

  private void addAfterGame() {
    if (viewer.records().hasDailyResult()) {
      add(of(ActionId.COPY_RESULT, "play.copyResult", Group.PANEL));
    }
    if (seat.verdict().target().isPresent()) {
      add(of(ActionId.SOLVERS_LINE, "play.watchLine", Group.PANEL));
    }
    // A replay is worth a button where speed is what the game is about.
    boolean race =
        series.session().isSolo() && series.table().clock().timing().startsWithFirstMove();
    if (Replay.isPossible(series)) {
      add(of(ActionId.REPLAY, "play.replay", race ? Group.PANEL : Group.MENU));
    }
  }

  private boolean hasNextInFile() {
    return series.session().place().filter(place -> !place.isLast()).isPresent();
  }

  private void addCover() {
    if (alone && series.table().clock().timing().isTimed() && !status.isOver()) {
      add(
          series.turns().isPaused()
              ? of(ActionId.RESUME, "play.resume", Group.COVER)
                  .asPrimary()
                  .withKeys("P", "Ctrl+P", "Pause")
              : of(ActionId.PAUSE, "play.pause", Group.CLOCK).withKeys("P", "Ctrl+P", "Pause"));
    }
    if (seat.isCovered()) {
      add(of(ActionId.UNCOVER, "play.uncover", Group.COVER).asPrimary());
    } else {
      seat.handOverTo()
          .ifPresent(
              next ->
                  add(
                      Action.of(
                              ActionId.HAND_OVER,
                              Text.of("play.handOver", series.name(next)),
                              Group.PANEL)
                          .asPrimary()));
    }
  }

  private void addMoves() {
    if (seat.plays(seat.seat()) && !status.isOver()) {
      actions.addAll(
          seat.moveButtons()
              .of(series.game(), seat.mayMove() ? seat.input().entry().actions() : List.of()));
    }
    Pencil<S> pencil = seat.gestures().pencil();
    if (alone && !pencil.symbols().isEmpty()) {
      add(
          of(ActionId.PENCIL, "play.pencil", Group.TOOLS)
              .checkedIf(pencil.isInHand())
              .enabledIf(seat.mayMove())
              .withKeys("N"));
    }
    if (seat.input().entry().isBegun()) {
      add(of(ActionId.BACK, "play.back", Group.KEYS).withKeys("Backspace"));
    }
    if (seat.input().canDismiss()
        || seat.solver().isRunning()
        || (alone && series.dealer().isDealing())) {
      add(
          of(
                  ActionId.DISMISS,
                  "play.dismiss",
                  alone && series.dealer().isSlow() ? Group.PANEL : Group.KEYS)
              .withKeys("Escape"));
    }
  }

  /** A friend could not see who asks for help, so between screens nobody gets any. */
  private void addCoach() {
    boolean open = !series.turns().isPaused() && !seat.isCovered();
    if (SeatState.checksOnRequest(viewer.preferences())) {
      add(
          of(ActionId.CHECK, "play.check", Group.TOOLS)
              .enabledIf(seat.mayMove())
              .withKeys("Ctrl+K"));
    }
    add(
        Action.of(ActionId.HINT, hintLabel(), status.isOver() ? Group.KEYS : Group.TOOLS)
            .enabledIf(seat.mayMove())
            .withKeys("H", "Ctrl+H"));
    add(
        of(ActionId.UNDO, "play.undo", Group.TOOLS)
            .enabledIf(open && series.turns().canUndo())
            .withKeys("Ctrl+Z"));
    add(
        of(ActionId.REDO, "play.redo", Group.TOOLS)
            .enabledIf(open && series.turns().canRedo())
            .withKeys("Ctrl+Y", "Ctrl+Shift+Z"));
    actions.addAll(new Trial<>(series).actions(seat.mayMove()));
    series
        .game()
        .renderer()
        .style(viewer.preferences())
        .chances()
        .ifPresent(
            name ->
                add(
                    Action.of(ActionId.CHANCES, Text.label(series.game(), name), Group.MENU)
                        .checkedIf(seat.chances().isOn())));
    if (series.session().isSolo() && seat.mayMove()) {
      add(of(ActionId.WATCH_SOLVER, "play.watchSolver", Group.MENU));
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
                    : Text.of("play.playHintVerb", MoveButtons.label(series.game(), move.verb())))
        .orElseGet(() -> Text.of(seat.hints().isWorking() ? "play.hintWorking" : "play.hint"));
  }

  private void addReviewEntry() {
    boolean ended = (status.isOver() || status.isStuck()) && series.session().lesson().isEmpty();
    if (!series.table().start().awaitsDeal()
        && (status.isOver() || (alone && !series.turns().secrets().areBetweenSeats()))) {
      add(
          of(
              ActionId.REVIEW,
              ended ? "play.reviewGame" : "play.review",
              ended ? Group.PANEL : Group.MENU));
    }
  }

  private void addOffers() {
    if (series.isShared()) {
      boolean undoable = !status.isOver() && series.table().lastChoice(viewer.seats()) >= 0;
      add(
          of(ActionId.TAKE_BACK, "play.takeBack", Group.TOOLS)
              .enabledIf(
                  undoable && series.offers().mayMake(new Offer(Offer.Kind.TAKEBACK, seat.seat())))
              .withKeys("Ctrl+Z"));
    }
    if (mayResign()) {
      if (series.game().about().allowsDrawOffers()) {
        add(
            of(ActionId.OFFER_DRAW, "play.offerDraw", Group.TOOLS)
                .enabledIf(mayOffer(Offer.Kind.DRAW)));
      }
      add(of(ActionId.RESIGN, "play.resign", Group.TOOLS));
    }
  }

  private boolean mayOffer(Offer.Kind kind) {
    return series.seating().personSeats().stream().allMatch(series::isTaken)
        && series.offers().mayMake(new Offer(kind, seat.seat()));
  }

  private Optional<Offer> answerable() {
    return series.offers().awaiting(viewer.seats());
  }

  private void addAnswers() {
    answerable()
        .map(offer -> EnumWords.of(offer.kind()))
        .ifPresent(
            kind -> {
              add(of(ActionId.ACCEPT, "play.accept", Group.PANEL).withArgument(kind).asPrimary());
              add(of(ActionId.DECLINE, "play.decline", Group.PANEL).withArgument(kind));
            });
  }

  private void addSeats() {
    if (!viewer.isPlayer()) {
      series
          .seats()
          .freeFor(viewer.visitor().key(), series.seating())
          .ifPresent(free -> add(of(ActionId.SIT, "play.sit", Group.PANEL).asPrimary()));
      return;
    }
    if (series.absence().seat().isPresent()) {
      add(of(ActionId.CLAIM, "play.claim", Group.PANEL).enabledIf(series.absence().isClaimable()));
    }
    if (status.isOver() || series.haveAllMoved()) {
      return;
    }
    List<Integer> others =
        series.seating().personSeats().stream().filter(other -> !seat.plays(other)).toList();
    if (others.stream().noneMatch(series::isConnected)) {
      add(of(ActionId.CALL_OFF, "play.callOff", Group.PANEL));
    }
    others.stream()
        .filter(
            other ->
                viewer.visitor().host()
                    && series.serial() == 1
                    && series.isTaken(other)
                    && !series.hasMoved(other))
        .forEach(
            other ->
                add(
                    Action.of(
                            ActionId.FREE_SEAT,
                            Text.of("play.freeSeat", series.name(other)),
                            Group.MENU)
                        .withArgument(String.valueOf(other))));
  }

  private void addStudy(StudyBoard<S> study) {
    actions.addAll(study.actions());
    if (study.study().isEmpty()) {
      return;
    }
    if (Replay.isPossible(series)) {
      add(of(ActionId.REPLAY, "play.replay", Group.MENU));
    }
    if (!series.session().isArchived()) {
      add(of(ActionId.LEAVE_REVIEW, "play.leaveReview", Group.BAR).withKeys("Escape"));
    } else if (hasNextInFile()) {
      add(of(ActionId.NEXT_IN_FILE, "study.nextInFile", Group.BAR).withKeys("N"));
    }
  }

  private void add(Action action) {
    actions.add(action);
  }

  private static Action of(ActionId id, String key, Group group) {
    return Action.of(id, Text.of(key), group);
  }
}
