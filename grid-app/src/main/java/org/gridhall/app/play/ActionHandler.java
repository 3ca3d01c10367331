package org.gridhall.app.play;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridhall.app.board.Remark;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Seating;
import org.gridhall.app.study.StudyBoard;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Offer;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Level;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.text.Text;

/** Carries out an action that is on offer. */
record ActionHandler<S>(CurrentGame<S> current, Viewer<S> viewer) {
  private static final Set<ActionId> KEEP_LOOKING_BACK =
      EnumSet.of(
          ActionId.PREVIOUS_MOVE,
          ActionId.NEXT_MOVE,
          ActionId.FLIP,
          ActionId.PREFER,
          ActionId.EXPORT);

  void handle(Command.Do command) {
    try {
      StudyBoard<S> study = viewer.study().orElse(null);
      if (study != null
          && command.id() != ActionId.NEXT_IN_FILE
          && AvailableActions.isAmong(study.actions(), command)) {
        study.act(command);
      } else {
        if (!KEEP_LOOKING_BACK.contains(command.id())) {
          viewer.lookBack().end();
        }
        carryOut(command);
      }
    } catch (BadInputException e) {
      viewer.tell(new Event.Failed(Text.of("play.didNotWork"), Text.of(e), List.of()));
    }
  }

  private void carryOut(Command.Do command) {
    SeatState<S> seat = viewer.seat();
    NextGame<S> next = current.next();
    switch (command.id()) {
      case NEW -> leaveGame(command, next::deal);
      case RESTART -> leaveGame(command, current::restart);
      case AGAIN -> again();
      case DEAL_INSTEAD -> next.deal(current.dealer().suggestedOptions());
      case STRONGER -> stronger(EnumWords.find(Level.class, command.argument()).orElseThrow());
      case NEXT_LESSON -> next.nextLesson().ifPresent(next::teach);
      case PREVIOUS_GAME -> viewer.switchTo(current.autosave().takePrevious(current.game()));
      case NEXT_IN_FILE ->
          viewer.switchTo(current.session().place().orElseThrow().next(current.game()));
      case PAUSE -> current.setPaused(true);
      case RESUME -> resume();
      case HAND_OVER -> seat.handOver();
      case UNCOVER -> seat.uncover();
      case TRY_AGAIN -> current.turns().restartComputer();
      case BACK -> seat.input().pending().entry().back();
      case DISMISS -> dismiss();
      case PENCIL -> seat.input().pencil().toggle();
      case TRIAL -> new Trial<>(current).begin();
      case KEEP_TRIAL -> new Trial<>(current).keep();
      case DROP_TRIAL -> current.dropTrial();
      case UNDO -> current.takeBack(current.seating().personSeats());
      case REDO -> current.turns().redo();
      case HINT -> hint();
      case CHECK -> check();
      case CHANCES -> seat.chances().toggle();
      case WATCH_SOLVER -> seat.solver().start();
      case RESIGN -> confirm(command, "resign", ifResigned(), this::resign);
      case OFFER_DRAW -> offer(Offer.Kind.DRAW);
      case TAKE_BACK -> offer(Offer.Kind.TAKEBACK);
      case ACCEPT -> current.offers().answer(viewer.seats(), true);
      case DECLINE -> current.offers().answer(viewer.seats(), false);
      case CLAIM ->
          current.turns().end(Ending.Cause.ABANDONED, current.claimTimer().seat().orElseThrow());
      case CALL_OFF -> confirm(command, "callOff", Text.of("play.callOff.text"), current::callOff);
      case FREE_SEAT -> current.free(Integer.parseInt(command.argument()));
      case SIT -> viewer.sit();
      default -> showOrShare(command);
    }
  }

  /** These leave the game's moves and result as they are. */
  private void showOrShare(Command.Do command) {
    Exports<S> exports = new Exports<>(current, viewer);
    switch (command.id()) {
      case REPLAY -> viewer.setReplay(Replay.atRealSpeed(current.table(), viewer));
      case SOLVERS_LINE ->
          viewer.setReplay(
              Replay.ofLine(
                  current.table(), viewer.seat().verdict().target().orElseThrow().line(), viewer));
      case STOP_REPLAY -> viewer.setReplay(null);
      case COPY_CODE -> exports.copyCode();
      case COPY_RESULT -> exports.copyResult();
      case SAVE -> exports.save();
      case EXPORT -> exports.export(command.argument());
      case PREFER -> prefer(command.argument());
      case TURN_BOARD -> viewer.toggleTurning();
      case FLIP -> viewer.flip();
      case TYPE_MOVES -> viewer.toggleTyping();
      case REVIEW -> beginStudy();
      case LEAVE_REVIEW -> viewer.leaveStudy();
      case FIRST_MOVE -> viewer.lookBackTo(0);
      case PREVIOUS_MOVE -> viewer.lookBackTo(viewer.lookBack().place() - 1);
      case NEXT_MOVE -> viewer.lookBackTo(viewer.lookBack().place() + 1);
      case LAST_MOVE -> viewer.lookBack().end();
      default -> throw new IllegalStateException("Only the study board offers " + command.id());
    }
  }

  /** A match's game cannot be left without a result, so leaving it is resigning it. */
  private void leaveGame(Command.Do command, Runnable otherwise) {
    if (current.isMidMatch() && new AvailableActions<>(current, viewer).mayResign()) {
      confirm(
          command,
          "leaveMatch",
          Text.joined(" ", List.of(Text.of("play.leaveMatch.text"), ifResigned())),
          () -> {
            resign();
            current.next().again();
          });
    } else {
      otherwise.run();
    }
  }

  private void confirm(Command.Do command, String question, Text consequence, Runnable work) {
    if (command.argument().equals(Command.Do.CONFIRMED)) {
      work.run();
      return;
    }
    String key = "play." + question;

    Action choice =
        Action.of(command.id(), key + ".confirm", Action.Group.PANEL)
            .withArgument(Command.Do.CONFIRMED);
    viewer.tell(
        new Event.Ask(
            Text.of(key + ".title"), consequence, List.of(choice), Text.of(key + ".cancel")));
  }

  private Text ifResigned() {
    List<Integer> others = current.opponentsOf(viewer.seat().seat());
    return others.size() == 1
        ? Text.of("play.resign.text", current.name(others.get(0)))
        : Text.of("play.resign.textAmongSeveral");
  }

  private void resign() {
    current.turns().end(Ending.Cause.RESIGNED, viewer.seat().seat());
  }

  private void resume() {
    current.setPaused(false);
    viewer.setAway(false);
  }

  private void again() {
    if (current.isBetweenScreens()) {
      offer(Offer.Kind.REMATCH);
    } else {
      current.next().again();
    }
  }

  /** The setup form remembers the level too. */
  private void stronger(Level level) {
    Map<String, String> options = current.next().options();
    Seating seating = current.next().dealAgainst(level);
    String game = current.session().gameId();
    viewer
        .profile()
        .ifPresent(
            profile ->
                profile.changeSettings(settings -> settings.withLastGame(game, options, seating)));
  }

  private void offer(Offer.Kind kind) {
    current.offers().make(new Offer(kind, viewer.seat().seat()));
  }

  private void hint() {
    if (viewer.seat().solver().isRunning()) {
      dismiss();
    } else {
      viewer.seat().hint(viewer.visitor().drawn());
    }
  }

  private void dismiss() {
    viewer.seat().dismiss();
    if (viewer.isAlone()) {
      current.dealer().cancel();
    }
  }

  private void check() {
    viewer.seat().hints().clear();
    viewer
        .seat()
        .input()
        .pending()
        .setReply(
            viewer.seat().mistakes().reveal() ? null : Remark.news(Text.of("play.noMistakes")));
  }

  private void prefer(String setting) {
    Map<String, String> preferences = new LinkedHashMap<>(viewer.preferences().texts());
    preferences.putAll(Options.parse(setting));
    viewer.prefer(preferences);
  }

  private void beginStudy() {
    if (!current.table().status().isOver()) {
      current.session().mark(Help.HINT);
    }
    viewer.beginStudy();
  }
}
