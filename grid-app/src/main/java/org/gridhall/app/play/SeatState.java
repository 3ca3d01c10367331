package org.gridhall.app.play;

import java.util.List;
import java.util.Optional;
import org.gridhall.app.board.MistakeDelay;
import org.gridhall.app.board.MoveButtons;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Choices;
import org.gridhall.core.Hint;
import org.gridhall.core.View;
import org.gridhall.engine.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * One screen's place in one game: whose view it has, what that shows, and the move that it is
 * entering.
 */
final class SeatState<S> {
  private final CurrentGame<S> current;
  private final Turns<S> turns;
  private final Table<S> table;
  private final List<Integer> seats;
  private final Hints<S> hints;
  private final ChanceOverlay<S> chances;
  private final MistakeDelay mistakes;
  private final MoveInput<S> input;

  private final SolverDemo solver;
  private final SolverVerdict<S> verdict;
  private final MoveButtons moveButtons = new MoveButtons();
  private int seat;
  private boolean covered;
  private @Nullable S shown;
  private int version = -1;

  /** Takes the seats that are played from here; a spectator has none. */
  SeatState(CurrentGame<S> current, List<Integer> seats, Scheduler scheduler) {
    this.current = current;
    this.turns = current.turns();
    this.table = turns.table();
    this.seats = seats;
    this.seat = toMoveHere().orElse(seats.isEmpty() ? 0 : seats.get(0));
    this.covered = sharesScreenWithSecrets() && turns.session().hasProgress();
    this.hints = new Hints<>(turns);
    this.chances = new ChanceOverlay<>(turns, scheduler);
    this.mistakes = new MistakeDelay(scheduler);
    this.input = new MoveInput<>(turns, this::mayMove);
    this.solver = new SolverDemo(turns, hints, () -> hint(false), scheduler);
    this.verdict = new SolverVerdict<>(turns);
  }

  Hints<S> hints() {
    return hints;
  }

  ChanceOverlay<S> chances() {
    return chances;
  }

  MistakeDelay mistakes() {
    return mistakes;
  }

  MoveInput<S> input() {
    return input;
  }

  SolverDemo solver() {
    return solver;
  }

  SolverVerdict<S> verdict() {
    return verdict;
  }

  /** Returns what a lesson says of the position on show. */
  Optional<Hint> guide() {
    return turns.session().lesson().flatMap(lesson -> shown().map(lesson::guide));
  }

  MoveButtons moveButtons() {
    return moveButtons;
  }

  boolean isAt(Turns<S> present, List<Integer> held) {
    return turns.equals(present) && seats.equals(held);
  }

  /** Returns the seat whose view this is. Where one screen plays several, it follows the turn. */
  int seat() {
    return seat;
  }

  /** Returns the seat whose secrets may be shown, or {@link Secrets#SPECTATOR}. */
  int knower() {
    return seats.isEmpty() || covered ? Secrets.SPECTATOR : seat;
  }

  boolean plays(int someSeat) {
    return seats.contains(someSeat);
  }

  /** Returns whether a seat's player can be called "you". */
  boolean playsOnly(int someSeat) {
    return seats.equals(List.of(someSeat));
  }

  boolean mayMove() {
    return plays(seat)
        && !covered
        && turns.awaits(seat)
        && !current.dealer().isDealing()
        && !turns.session().isForStudy();
  }

  /** Returns whether the board is covered while the screen is handed over. */
  boolean isCovered() {
    return covered;
  }

  /** Returns the position as it may be shown here, if there is such a thing. */
  Optional<S> shown() {
    return Optional.ofNullable(shown);
  }

  /** Returns the seat that waits for this screen, while another's secrets are on it. */
  Optional<Integer> handOverTo() {
    return toMoveHere().filter(next -> next != seat);
  }

  void handOver() {
    seat = handOverTo().orElse(seat);
    covered = true;
    version = -1;
  }

  void uncover() {
    covered = false;
    version = -1;
  }

  /** Takes a press on Hint, the last of which plays its move. */
  void hint(boolean inSteps) {
    input.pending().dismiss();
    input.pending().setReply(null);
    hints.advance(inSteps).filter(move -> mayMove()).ifPresent(turns::play);
  }

  boolean canDismiss() {
    return input.pending().isBegun()
        || hints.isWorking()
        || hints.remark().isPresent()
        || solver.isRunning();
  }

  /** Drops the partial move, the palette and the hint, and stops the solver. */
  void dismiss() {
    input.pending().dismiss();
    hints.clear();
    solver.stop();
  }

  /** Catches up with the game's position. */
  void follow(Choices preferences) {
    do {
      if (version != turns.version()) {
        lookAgain(preferences);
      }
    } while (input.enterTypedAhead());
    solver.follow();
  }

  void prefer(Choices preferences) {
    input.pending().follow(preferences);
    mistakes.update(
        shown().map(table.game().rules()::mistakes).orElse(List.of()),
        !checksOnRequest(preferences));
  }

  /** Returns whether mistakes show only when the player asks. */
  static boolean checksOnRequest(Choices preferences) {
    return preferences.texts().containsKey(View.SHOW_MISTAKES.key())
        && !preferences.get(View.SHOW_MISTAKES);
  }

  void close() {
    hints.clear();
    solver.stop();
    chances.stop();
    verdict.stop();
    mistakes.stop();
  }

  private void lookAgain(Choices preferences) {
    version = turns.version();
    if (!sharesScreenWithSecrets()) {
      seat = toMoveHere().orElse(seat);
      covered = false;
    }
    shown = turns.secrets().seen(table.state(), knower()).orElse(null);
    input.begin(table.visibleTo(seat));
    hints.clear();
    chances.update(shown);
    if (!seats.isEmpty()) {
      verdict.update();
    }
    prefer(preferences);
  }

  private boolean sharesScreenWithSecrets() {
    return seats.size() > 1 && !table.status().isOver() && turns.secrets().areBetweenSeats();
  }

  private Optional<Integer> toMoveHere() {
    return table.status().toMove().stream().boxed().filter(seats::contains).findFirst();
  }
}
