package org.gridhall.app.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.secrets.Visibility;
import org.gridhall.engine.table.GameRecord;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * What each seat, and a spectator, may know of a table. The answers are kept, since they can be
 * slow to find.
 */
final class Secrets<S> {
  /** In the place of a seat: someone who may know only what every seat does. */
  static final int SPECTATOR = -1;

  private final Table<S> table;
  private final Visibility<S> visibility;
  private final boolean solo;
  private final Map<Integer, KnownLine<S>> lines = new HashMap<>();
  private @Nullable Boolean any;
  private @Nullable Boolean betweenSeats;

  /** The record whose positions after {@link #openAfter} moves are the same for all seats. */
  private @Nullable GameRecord checked;

  private int openAfter;

  private static final class KnownLine<S> {
    final List<RecordedMove> moves = new ArrayList<>();
    final List<MoveView> rows = new ArrayList<>();
    @Nullable List<MoveView> present;

    /** The state after the moves, which the table would have to replay. */
    @Nullable S reached;
  }

  Secrets(Table<S> table) {
    this.table = table;
    this.visibility = new Visibility<>(table.game());
    this.solo = table.game().about().seats().size() == 1;
  }

  void forgetPosition() {
    any = null;
    betweenSeats = null;
    lines.values().forEach(line -> line.present = null);
  }

  /** Returns whether anything is hidden from anyone, such as where the mines lie. */
  boolean exist() {
    if (any == null) {
      any = table.hasSecrets() || areBetweenSeats();
    }
    return any;
  }

  /** Returns whether one seat knows what another may not. */
  boolean areBetweenSeats() {
    if (betweenSeats == null) {
      betweenSeats =
          visibility.seatsSeeDifferently(table.state())
              || moves(SPECTATOR).stream().anyMatch(Secrets::isSecret)
              || undoneMovesHaveSecrets();
    }
    return betweenSeats;
  }

  /**
   * Returns whether there are secrets between the seats, or a move like the next would make one.
   */
  boolean mayComeWithNextMove() {
    return areBetweenSeats()
        || (!table.start().awaitsDeal()
            && table.moves().stream()
                .limit(1)
                .map(move -> table.game().rules().play(table.state(), move))
                .anyMatch(visibility::seatsSeeDifferently));
  }

  /** Returns a state as a seat sees it. A game may have nothing that a spectator could be shown. */
  Optional<S> seen(S state, int seat) {
    return seat == SPECTATOR
        ? visibility.stateForSpectators(state)
        : Optional.of(table.game().rules().visibleTo(state, seat));
  }

  /** Returns the status without the figures that would give a secret away. */
  Status status(int seat) {
    if (seat != SPECTATOR || table.status().isOver() || !areBetweenSeats()) {
      return table.statusFor(Math.max(0, seat));
    }
    return seen(table.state(), seat)
        .map(table.game().rules()::status)
        .orElseGet(() -> Status.turn(table.status().toMove().orElse(0)));
  }

  /** Returns the played moves as a seat knows them. */
  List<MoveView> moves(int seat) {
    KnownLine<S> line =
        lines.computeIfAbsent(solo ? SPECTATOR : seat, unknown -> new KnownLine<>());
    if (line.present == null) {
      catchUp(line, seat);
      line.present = List.copyOf(line.rows);
    }
    return line.present;
  }

  static boolean isSecret(MoveView move) {
    return move.text().equals(MoveView.SECRET);
  }

  /** They stay in the record, where a save or a redo would show them. */
  private boolean undoneMovesHaveSecrets() {
    if (!table.record().equals(checked)) {
      checked = table.record();
      openAfter = solo ? 0 : checked.mainLine().size();
    }
    int played = table.played().size();
    while (openAfter > played && !visibility.seatsSeeDifferently(table.stateAfter(openAfter))) {
      openAfter--;
    }
    return openAfter > played;
  }

  private void catchUp(KnownLine<S> line, int seat) {
    List<RecordedMove> played = table.played();
    int same = 0;
    while (same < Math.min(played.size(), line.moves.size())
        && played.get(same).equals(line.moves.get(same))) {
      same++;
    }
    S state = same > 0 && same == line.moves.size() ? line.reached : null;
    line.moves.subList(same, line.moves.size()).clear();
    line.rows.subList(same, line.rows.size()).clear();
    if (state == null) {
      state = solo || same == played.size() ? table.state() : table.stateAfter(same);
    }
    for (RecordedMove move : played.subList(same, played.size())) {
      String text = move.text();
      if (!solo) {
        S before = table.game().rules().afterUnclaimedDraw(state).orElse(state);
        state = table.game().rules().play(before, move.move());
        text = known(seat, before, move.move(), state).orElse(MoveView.SECRET);
      }
      line.moves.add(move);
      line.rows.add(new MoveView(text, move.seat(), move.millis()));
    }
    line.reached = state;
  }

  private Optional<String> known(int seat, S before, Move move, S after) {
    return seat == SPECTATOR
        ? visibility.moveForSpectators(before, move, after)
        : visibility.moveForSeat(seat, before, move, after);
  }
}
