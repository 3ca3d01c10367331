package org.gridhall.app.play;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
record ActionHandler<S>(Series<S> series, Viewer<S> viewer) {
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
          && Actions.isAmong(study.actions(), command)) {
        study.act(command);
      } else {
        if (!KEEP_LOOKING_BACK.contains(command.id())) {
          viewer.lookBack().end();
        }
        work(command).run();
      }
    } catch (BadInputException e) {
      viewer.tell(new Event.Failed(Text.of("play.didNotWork"), Text.of(e), List.of()));
    }
  }

  private Runnable work(Command.Do command) {
    SeatState<S> seat = viewer.seat();
    String argument = command.argument();
    return switch (command.id()) {
      case NEW -> () -> leaveGame(command, series.next()::deal);
      case RESTART -> () -> leaveGame(command, series::restart);
      case AGAIN -> this::again;
      case DEAL_INSTEAD -> () -> series.next().deal(series.dealer().suggestedOptions());
      case STRONGER -> () -> stronger(EnumWords.find(Level.class, argument).orElseThrow());
      case NEXT_LESSON -> () -> series.next().nextLesson().ifPresent(series.next()::teach);
      case PREVIOUS_GAME -> () -> series.backToPrevious(viewer.visitor().key());
      case PAUSE -> () -> series.setPaused(true);
      case RESUME -> this::resume;
      case HAND_OVER -> seat::handOver;
      case UNCOVER -> seat::uncover;
      case MOVE -> () -> seat.input().enter(entry -> entry.act(argument));
      case BACK -> seat.input().entry()::back;
      case DISMISS -> this::dismiss;
      case PENCIL -> seat.gestures().pencil()::toggle;
      case TRIAL -> new Trial<>(series)::begin;
      case KEEP_TRIAL -> new Trial<>(series)::keep;
      case DROP_TRIAL -> series::dropTrial;
      case UNDO -> series::undo;
      case REDO -> series.turns()::redo;
      case HINT ->
          seat.solver().isRunning()
              ? this::dismiss
              : () -> seat.input().hint(viewer.visitor().drawn());
      case CHECK -> this::check;
      case CHANCES -> seat.chances()::toggle;
      case WATCH_SOLVER -> seat.solver()::start;
      default -> workBesidePlay(command);
    };
  }

  /** These end a game, share it, or change what is on show. */
  private Runnable workBesidePlay(Command.Do command) {
    SeatState<S> seat = viewer.seat();
    Exports<S> exports = new Exports<>(series, viewer);
    String argument = command.argument();
    return switch (command.id()) {
      case REPLAY -> () -> viewer.setReplay(Replay.atRealSpeed(series.table(), viewer));
      case SOLVERS_LINE ->
          () ->
              viewer.setReplay(
                  Replay.ofLine(
                      series.table(), seat.verdict().target().orElseThrow().line(), viewer));
      case STOP_REPLAY -> () -> viewer.setReplay(null);
      case RESIGN -> () -> confirm(command, "resign", this::resign);
      case OFFER_DRAW -> () -> offer(Offer.Kind.DRAW);
      case TAKE_BACK -> () -> offer(Offer.Kind.TAKEBACK);
      case ACCEPT -> () -> series.answer(viewer.seats(), true);
      case DECLINE -> () -> series.answer(viewer.seats(), false);
      case CLAIM ->
          () -> series.turns().end(Ending.Cause.ABANDONED, series.absence().seat().orElseThrow());
      case CALL_OFF -> () -> confirm(command, "callOff", series::callOff);
      case FREE_SEAT -> () -> series.free(Integer.parseInt(argument));
      case SIT -> viewer::sit;
      case COPY_CODE -> exports::copyCode;
      case COPY_RESULT ->
          () ->
              viewer.tell(
                  new Event.Copy(
                      viewer.records().dailyLine(series.game()), Text.of("play.resultCopied")));
      case SAVE -> exports::save;
      case EXPORT -> () -> exports.export(argument);
      case PREFER -> () -> prefer(argument);
      case TURN_BOARD -> viewer::toggleTurning;
      case FLIP -> viewer::flip;
      case TYPE_MOVES -> viewer::toggleTyping;
      case REVIEW -> this::beginStudy;
      case LEAVE_REVIEW -> viewer::leaveStudy;
      case FIRST_MOVE -> () -> viewer.lookBackTo(0);
      case PREVIOUS_MOVE -> () -> viewer.lookBackTo(viewer.lookBack().place() - 1);
      case NEXT_MOVE -> () -> viewer.lookBackTo(viewer.lookBack().place() + 1);
      case LAST_MOVE -> viewer.lookBack()::end;
      case NEXT_IN_FILE ->
          () ->
              series.switchTo(
                  series.session().place().orElseThrow().next(series.game()),
                  viewer.visitor().key());
      default -> throw new IllegalStateException("Only the study board offers " + command.id());
    };
  }

  /** A match's game cannot be left without a result, so leaving it is resigning it. */
  private void leaveGame(Command.Do command, Runnable otherwise) {
    if (series.isMidMatch() && new Actions<>(series, viewer).mayResign()) {
      confirm(
          command,
          "leaveMatch",
          () -> {
            resign();
            series.next().again();
          });
    } else {
      otherwise.run();
    }
  }

  private void confirm(Command.Do command, String question, Runnable work) {
    if (command.argument().equals(Command.Do.CONFIRMED)) {
      work.run();
      return;
    }
    String key = "play." + question;
    Text opponent = series.name(series.opponentOf(viewer.seat().seat()).orElse(0));
    Action choice =
        Action.of(command.id(), Text.of(key + ".confirm"), Action.Group.PANEL)
            .withArgument(Command.Do.CONFIRMED);
    viewer.tell(
        new Event.Ask(
            Text.of(key + ".title"),
            Text.of(key + ".text", opponent),
            List.of(choice),
            Text.of(key + ".cancel")));
  }

  private void resign() {
    series.turns().end(Ending.Cause.RESIGNED, viewer.seat().seat());
  }

  private void resume() {
    series.setPaused(false);
    viewer.setAway(false);
  }

  private void again() {
    if (series.isShared()) {
      offer(Offer.Kind.REMATCH);
    } else {
      series.next().again();
    }
  }

  /** The setup form remembers the level too. */
  private void stronger(Level level) {
    Map<String, String> options = series.next().options();
    Seating seating = series.next().dealAgainst(level);
    String game = series.session().gameId();
    Optional.ofNullable(viewer.visitor().profile())
        .ifPresent(
            profile ->
                profile.changeSettings(settings -> settings.withLastGame(game, options, seating)));
  }

  private void offer(Offer.Kind kind) {
    series.offer(new Offer(kind, viewer.seat().seat()));
  }

  private void dismiss() {
    viewer.seat().solver().stop();
    viewer.seat().input().dismiss();
    if (!series.isShared() && viewer.isPlayer()) {
      series.dealer().cancel();
    }
  }

  private void check() {
    viewer.seat().hints().clear();
    viewer
        .seat()
        .input()
        .gestures()
        .setReply(
            viewer.seat().mistakes().reveal() ? null : Remark.news(Text.of("play.noMistakes")));
  }

  private void prefer(String setting) {
    Map<String, String> preferences = new LinkedHashMap<>(viewer.preferences().texts());
    preferences.putAll(Options.parse(setting));
    viewer.prefer(preferences);
  }

  private void beginStudy() {
    if (!series.table().status().isOver()) {
      series.session().mark(Help.HINT);
    }
    viewer.beginStudy();
  }
}
