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
record News<S>(Series<S> series, Viewer<S> viewer, Status status) {

  /** Returns whose turn it is, or who has won. */
  Text headline() {
    if (series.dealer().isSlow()) {
      return Text.of("play.dealing");
    }
    if (series.session().isSolo()) {
      if (status.isOver()) {
        return Text.of(status.winner().isPresent() ? "play.solved" : "play.gameOver");
      }
      return status.isStuck() ? Text.of("play.stuck") : Text.EMPTY;
    }
    OptionalInt champion = series.seating().matchWinner(status);
    if (champion.isPresent()) {
      return about(champion.getAsInt(), "play.youWinMatch", "play.winsMatch");
    }
    if (status.isOver()) {
      return status.winner().isEmpty()
          ? BoardTexts.sharedLead(series.game(), status).orElse(Text.of("play.draw"))
          : about(status.winner().getAsInt(), "play.youWin", "play.wins");
    }
    return series.turns().isThinking()
        ? Text.of("play.thinking")
        : about(status.toMove().orElse(0), "play.yourMove", "play.toMove");
  }

  /** Returns the most pressing thing to tell; its text may be empty. */
  Remark remark(Optional<Preview> preview) {
    SeatState<S> seat = viewer.seat();
    if (series.turns().isPaused() || seat.isCovered()) {
      return Remark.news(Text.EMPTY);
    }
    return offer()
        .map(Remark::news)
        .or(() -> viewer.lookBack().remark())
        .or(seat.input().gestures()::remark)
        .or(seat.hints()::remark)
        .or(seat.mistakes()::remark)
        .or(seat.chances()::remark)
        .or(() -> seat.guide().map(Remark::of))
        .or(new Trial<>(series)::remark)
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

  Text reason() {
    return series
        .table()
        .ending()
        .map(ending -> ending.reason(series.game()))
        .orElse(Text.of(status.reasonPhrase()));
  }

  RoomView room() {
    List<Text> lines = new ArrayList<>();
    List<Integer> people = series.seating().personSeats();
    long free = people.stream().filter(seat -> !series.isTaken(seat)).count();
    if (free > 0) {
      lines.add(Text.of(viewer.isPlayer() ? "play.awaited" : "play.seatFree", free));
    }
    people.stream()
        .filter(seat -> series.isTaken(seat) && !series.isConnected(seat))
        .map(this::absent)
        .forEach(lines::add);
    viewer.study().flatMap(study -> offer()).ifPresent(lines::add);
    if (series.seats().spectators() > 0) {
      lines.add(Text.of("play.watching", series.seats().spectators()));
    }
    return new RoomView(List.copyOf(lines), free > 0, series.seats().spectators());
  }

  private Text absent(int seat) {
    Absence absence = series.absence();
    return absence.seat().equals(OptionalInt.of(seat)) && !absence.isClaimable()
        ? Text.of("play.claimIn", name(seat), Times.seconds(absence.left()))
        : Text.of("play.absent", name(seat));
  }

  private Optional<Text> offer() {
    return series
        .offers()
        .standing()
        .map(
            offer ->
                viewer.seat().playsOnly(offer.seat())
                    ? Text.of("play.awaitingAnswer")
                    : Text.of("play.asks." + EnumWords.of(offer.kind()), name(offer.seat())));
  }

  private Optional<Text> answer() {
    return series
        .offers()
        .declined()
        .map(offer -> Text.of("play.declined." + EnumWords.of(offer.kind())))
        .or(
            () ->
                series
                    .offers()
                    .accepted()
                    .filter(offer -> offer.kind() == Offer.Kind.TAKEBACK)
                    .map(offer -> about(offer.seat(), "play.yourMoveTakenBack", "play.takenBack")));
  }

  /** Returns what a day's problem asks for, or that it has been missed. */
  private Optional<Text> task() {
    if (!series.session().isDailyProblem() || status.isOver()) {
      return Optional.empty();
    }
    return viewer.seat().verdict().hasSlipped()
        ? Optional.of(Text.of("play.slipped"))
        : Optional.of(Text.of("play.findTheWin")).filter(task -> series.table().played().isEmpty());
  }

  /** Returns the deal's note before the first move, and later the news of a pass. */
  private Optional<Text> latest() {
    Table<S> table = series.table();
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
        && series.seating().players().get(table.played().get(index).seat()).isComputer()) {
      index--;
    }
    Text side = BoardTexts.side(series.game(), table.played().get(index).seat());
    return isKnownPass(index)
        ? Optional.of(Text.of(table.wasForcedPass(index) ? "play.mustPass" : "play.passes", side))
        : Optional.empty();
  }

  private boolean isKnownPass(int index) {
    return series.table().played().get(index).move().equals(Move.PASS)
        && !Secrets.isSecret(series.turns().secrets().moves(viewer.seat().knower()).get(index));
  }

  private Text about(int seat, String you, String other) {
    return viewer.seat().playsOnly(seat) ? Text.of(you) : Text.of(other, name(seat));
  }

  private Text name(int seat) {
    return BoardTexts.distinctName(series.game(), series.seating(), seat);
  }
}
