package org.gridhall.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.board.Remark;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.view.Offer;
import org.gridhall.app.view.RoomView;
import org.gridhall.app.view.Times;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;
import org.gridhall.core.Status;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/** Puts how a game stands into sentences for one viewer. */
record StatusTexts<S>(CurrentGame<S> current, Viewer<S> viewer, Status status) {

  /** Returns whose turn it is, or who has won. */
  Text headline() {
    if (current.dealer().isSlow()) {
      return Text.of("play.dealing");
    }
    if (current.session().isSolo()) {
      if (status.isOver()) {
        return Text.of(status.winner().isPresent() ? "play.solved" : "play.gameOver");
      }
      return status.isStuck() ? Text.of("play.stuck") : Text.EMPTY;
    }
    OptionalInt champion = current.seating().matchWinner(status);
    if (champion.isPresent()) {
      return about(champion.getAsInt(), "play.youWinMatch", "play.winsMatch");
    }
    if (status.isOver()) {
      return status.winner().isEmpty()
          ? BoardTexts.sharedLead(current.game(), status).orElse(Text.of("play.draw"))
          : about(status.winner().getAsInt(), "play.youWin", "play.wins");
    }
    if (current.turns().hasComputerFailed()) {
      return Text.of("play.computerFailed");
    }
    return current.turns().isThinking()
        ? Text.of("play.thinking")
        : about(status.toMove().orElse(0), "play.yourMove", "play.toMove");
  }

  /** Returns the most pressing thing to tell; its text may be empty. */
  Remark remark(Optional<Preview> preview) {
    SeatState<S> seat = viewer.seat();
    if (current.turns().isPaused() || seat.isCovered()) {
      return Remark.news(Text.EMPTY);
    }
    return offer()
        .map(Remark::news)
        .or(() -> viewer.lookBack().remark())
        .or(seat.input().pending()::remark)
        .or(seat.hints()::remark)
        .or(seat.mistakes()::remark)
        .or(seat.chances()::remark)
        .or(() -> seat.guide().map(Remark::of))
        .or(new Trial<>(current)::remark)
        .or(() -> answer().or(this::task).or(this::latest).map(Remark::news))
        .or(
            () ->
                preview
                    .map(Preview::phrase)
                    .map(Text::of)
                    .filter(text -> !text.isEmpty())
                    .map(Remark::news))
        .orElseGet(() -> Remark.news(Text.joined(" ", List.of(reason(), seat.verdict().note()))));
  }

  private Text reason() {
    return current
        .table()
        .ending()
        .map(ending -> ending.reason(current.game()))
        .orElse(Text.of(status.reasonPhrase()));
  }

  RoomView room() {
    List<Text> lines = new ArrayList<>();
    List<Integer> people = current.seating().personSeats();
    long free = people.stream().filter(seat -> !current.isTaken(seat)).count();
    if (free > 0) {
      lines.add(Text.of(viewer.isPlayer() ? "play.awaited" : "play.seatFree", free));
    }
    people.stream()
        .filter(seat -> current.isTaken(seat) && !current.isConnected(seat))
        .map(this::absent)
        .forEach(lines::add);
    viewer.study().flatMap(study -> offer()).ifPresent(lines::add);
    if (current.holders().spectators() > 0) {
      lines.add(Text.of("play.watching", current.holders().spectators()));
    }
    return new RoomView(List.copyOf(lines), free > 0, current.holders().spectators());
  }

  private Text absent(int seat) {
    ClaimTimer claimTimer = current.claimTimer();
    return claimTimer.seat().equals(OptionalInt.of(seat)) && !claimTimer.isClaimable()
        ? Text.of("play.claimIn", name(seat), Times.seconds(claimTimer.left()))
        : Text.of("play.absent", name(seat));
  }

  private Optional<Text> offer() {
    return current
        .offers()
        .standing()
        .map(
            offer ->
                viewer.seat().playsOnly(offer.seat())
                    ? Text.of("play.awaitingAnswer")
                    : Text.of("play.asks." + EnumWords.of(offer.kind()), name(offer.seat())));
  }

  private Optional<Text> answer() {
    return current
        .offers()
        .declined()
        .map(offer -> Text.of("play.declined." + EnumWords.of(offer.kind())))
        .or(
            () ->
                current
                    .offers()
                    .accepted()
                    .filter(offer -> offer.kind() == Offer.Kind.TAKEBACK)
                    .map(offer -> about(offer.seat(), "play.yourMoveTakenBack", "play.takenBack")));
  }

  /** Returns what a day's problem asks for, or that it has been missed. */
  private Optional<Text> task() {
    if (!current.session().isDailyProblem() || status.isOver()) {
      return Optional.empty();
    }
    return viewer.seat().verdict().hasSlipped()
        ? Optional.of(Text.of("play.slipped"))
        : Optional.of(Text.of("play.findTheWin"))
            .filter(task -> current.table().played().isEmpty());
  }

  /** Returns the deal's note before the first move, and later the news of a pass. */
  private Optional<Text> latest() {
    Table<S> table = current.table();
    if (status.isOver()) {
      return Optional.empty();
    }
    if (table.played().isEmpty()) {
      return Optional.of(table.start().note()).filter(note -> !note.isEmpty());
    }
    // The computer's reply follows a person's pass too quickly for the news to be read.
    int index = table.played().size() - 1;
    while (index > 0
        && !isKnownPass(index)
        && current.seating().players().get(table.played().get(index).seat()).isComputer()) {
      index--;
    }
    Text side = BoardTexts.side(current.game(), table.played().get(index).seat());
    return isKnownPass(index)
        ? Optional.of(Text.of(table.wasForcedPass(index) ? "play.mustPass" : "play.passes", side))
        : Optional.empty();
  }

  private boolean isKnownPass(int index) {
    return current.table().played().get(index).move().equals(Move.PASS)
        && !Secrets.isSecret(current.turns().secrets().moves(viewer.seat().knower()).get(index));
  }

  private Text about(int seat, String you, String other) {
    return viewer.seat().playsOnly(seat) ? Text.of(you) : Text.of(other, name(seat));
  }

  private Text name(int seat) {
    return BoardTexts.distinctName(current.game(), current.seating(), seat);
  }
}
