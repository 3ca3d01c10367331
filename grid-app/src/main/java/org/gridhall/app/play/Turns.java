package org.gridhall.app.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.catalog.PluginFault;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.table.OpeningNames;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The flow of one game: lets each seat move in its turn, plays forced passes, and sets the computer
 * thinking.
 */
final class Turns<S> {
  private static final Duration THINKING_TIME = Duration.ofSeconds(2);

  /** The computer waits at least this long, so that a person can follow the moves. */
  private static final Duration PACE = Duration.ofMillis(600);

  /**
   * Only a rule that never returns keeps a search for this long, even with a wait for its turn on a
   * busy server.
   */
  private static final Duration LONGEST_THOUGHT = Duration.ofMinutes(1);

  private final GameSession<S> session;
  private final Table<S> table;
  private final Scheduler scheduler;
  private final Consumer<Throwable> failed;
  private final Coach<S> coach;
  private final Secrets<S> secrets;
  private final OpeningNames<S> openings;
  private final List<Scheduler.Job> jobs = new ArrayList<>();
  private @Nullable Move answer;
  private boolean paced;
  private boolean dealing;
  private boolean thinking;
  private int version;
  private int jumps;

  Turns(GameSession<S> session, Scheduler scheduler, Consumer<Throwable> failed) {
    this.session = session;
    this.table = session.table();
    this.scheduler = scheduler;
    this.failed = failed;
    this.coach = new Coach<>(table.game());
    this.secrets = new Secrets<>(table);
    this.openings = new OpeningNames<>(table);
  }

  GameSession<S> session() {
    return session;
  }

  Table<S> table() {
    return table;
  }

  Secrets<S> secrets() {
    return secrets;
  }

  /** Returns the opening's name after so many of the played moves, unless it could be a secret. */
  Text opening(int moves) {
    return OpeningNames.mayHaveNames(table.game()) && !secrets.exist()
        ? Text.label(table().game(), openings.after(moves).orElse(""))
        : Text.EMPTY;
  }

  /** Returns a number that grows whenever the position or the result changes. */
  int version() {
    return version;
  }

  /** Returns a number that grows whenever that happens other than by a move. */
  int jumps() {
    return jumps;
  }

  void begin() {
    table.clock().start(scheduler::nanoTime);
    if (!session.isForStudy()) {
      proceed();
    }
  }

  /**
   * Returns whether a timed game is paused. Its board must not be studied with the clock stopped.
   */
  boolean isPaused() {
    return table.clock().isPaused() && table.clock().timing().isTimed() && !table.status().isOver();
  }

  boolean awaits(int seat) {
    return table.status().toMove().equals(OptionalInt.of(seat))
        && !session.seating().players().get(seat).isComputer()
        && !isPaused()
        && !dealing;
  }

  /** Returns whether a first move waits for the deal that it called for. */
  boolean isDealing() {
    return dealing;
  }

  boolean isThinking() {
    return thinking;
  }

  /** Returns whether the computer is to move, and has stopped without a move. */
  boolean hasComputerFailed() {
    return !thinking && !session.isForStudy() && computerToMove().isPresent();
  }

  /**
   * Has the computer think anew. Its dice are fresh, since the old ones may lead to the same fault.
   */
  void restartComputer() {
    computerToMove().ifPresent(level -> think(level, Start.randomSeed()));
  }

  /**
   * Plays a move for the seat that is awaited.
   *
   * @throws BadInputException if it is illegal
   */
  void play(Move move) {
    if (table.start().awaitsDeal() && table.referee().isLegal(table.state(), move)) {
      dealFor(move);
    } else if (!checkTime()) {
      commit(move);
    }
  }

  /** Plays a legal move that is undone together with the one before it. */
  void playDragged(Move move) {
    int index = table.played().size();
    if (!checkTime()) {
      commit(move);
      session.dragged().add(index);
    }
  }

  boolean canUndo() {
    return dealing || (table.canUndo() && table.lastChoice(session.seating().personSeats()) >= 0);
  }

  boolean canRedo() {
    return table.canRedo() && !dealing;
  }

  /**
   * Goes back to before the last move that one of these seats chose, or gives up waiting for a
   * deal.
   */
  void takeBack(List<Integer> seats) {
    if (!dealing) {
      session.mark(Help.UNDO);
      int index = table.lastChoice(seats);
      while (index > 0 && session.dragged().contains(index)) {
        index--;
      }
      table.goTo(index);
    }
    jumps++;
    proceed();
  }

  /** Takes back a trial's moves. That is no help, since supposing is part of such a puzzle. */
  void dropTrial() {
    table.goTo(session.trial().orElseThrow());
    session.setTrial(OptionalInt.empty());
    jumps++;
    proceed();
  }

  /** Plays the next undone move again, with the answers that had followed it. */
  void redo() {
    do {
      table.redo();
    } while (table.canRedo() && !beginsAStep(table.played().size()));
    proceed();
  }

  /** Ends the game if the time has run out, and returns whether it did so just now. */
  boolean checkTime() {
    boolean ranOut = table.checkTime();
    if (ranOut) {
      jumps++;
      proceed();
    }
    return ranOut;
  }

  void end(Ending.Cause cause, int seat) {
    table.end(new Ending(cause, seat));
    jumps++;
    proceed();
  }

  /**
   * Asks the computer in a seat whether it takes a draw. There is no answer once the position has
   * changed.
   */
  void weighDraw(int seat, Consumer<Boolean> accepts) {
    S visible = table.visibleTo(seat);
    jobs.add(
        scheduler.run(
            cancelled ->
                coach.acceptsDraw(
                    visible, seat, Coach.budget(THINKING_TIME).cancelledBy(cancelled)),
            accepts,
            failure -> {
              accepts.accept(false);
              failed.accept(failure);
            }));
  }

  /** Puts a question to the coach on another thread, with so much time. */
  <T> Scheduler.Job consult(
      Duration time,
      BiFunction<Coach<S>, Budget, T> question,
      Consumer<T> done,
      Consumer<Throwable> unanswered) {
    return scheduler.run(
        cancelled -> question.apply(coach, Coach.budget(time).cancelledBy(cancelled)),
        done,
        unanswered);
  }

  static PluginFault hang(Game<?> game) {
    return new PluginFault(game, Text.of("play.hangs"));
  }

  /** Stops the clock and all thinking. The session stays as it is, and may be opened again. */
  void close() {
    stopWork();
    table.clock().setPaused(true);
    scheduler.dispose(coach::close);
  }

  private boolean beginsAStep(int index) {
    return table.wasChosenBy(session.seating().personSeats(), index)
        && !session.dragged().contains(index);
  }

  private void commit(Move move) {
    int index = table.played().size();
    table.play(move);
    session.dragged().tailSet(index).clear();
    proceed();
  }

  /** Whatever was being worked out is for a position that is gone. */
  private void proceed() {
    stopWork();
    version++;
    secrets.forgetPosition();
    if (table.status().isOver() || session.trial().orElse(0) > table.played().size()) {
      session.setTrial(OptionalInt.empty());
    }
    if (table.mustPass()) {
      commit(Move.PASS);
    } else {
      computerToMove().ifPresent(level -> think(level, computersSeed()));
    }
  }

  private Optional<Level> computerToMove() {
    OptionalInt seat = table.status().toMove();
    return seat.isEmpty() || table.status().isStuck()
        ? Optional.empty()
        : Optional.ofNullable(session.seating().players().get(seat.getAsInt()).level());
  }

  /**
   * Not the deal's own seed, from which a search could imagine the very secrets that were dealt.
   * The players may know that seed, so nothing made from it decides a secret move.
   */
  private long computersSeed() {
    return secrets.mayComeWithNextMove()
        ? Start.randomSeed()
        : Dice.seeded(~table.start().seed() + table.played().size()).nextLong();
  }

  private void think(Level level, long seed) {
    thinking = true;
    paced = false;
    S visible = table.visible();
    Duration time =
        table
            .timeLeft()
            .map(session.seating().clock()::thinkingTime)
            .filter(share -> share.compareTo(THINKING_TIME) < 0)
            .orElse(THINKING_TIME);
    jobs.add(scheduler.after(LONGEST_THOUGHT, () -> fail(hang(table.game()))));
    jobs.add(
        scheduler.after(
            Collections.min(List.of(PACE, time)),
            () -> {
              paced = true;
              playAnswer();
            }));
    jobs.add(
        scheduler.run(
            cancelled ->
                coach.choose(
                    visible,
                    Coach.budget(time).cancelledBy(cancelled).withLevel(level).withSeed(seed)),
            move -> {
              answer = move;
              playAnswer();
            },
            this::fail));
  }

  private void playAnswer() {
    if (paced && answer != null && !checkTime()) {
      Faults.run(() -> commit(Objects.requireNonNull(answer)), this::fail);
    }
  }

  private void dealFor(Move first) {
    dealing = true;
    Start<S> waiting = table.start();
    jobs.add(
        scheduler.run(
            cancelled -> waiting.dealtFor(first),
            dealt ->
                Faults.run(
                    () -> {
                      table.takeDeal(dealt);
                      commit(first);
                    },
                    this::fail),
            this::fail));
  }

  private void fail(Throwable cause) {
    stopWork();
    jumps++;
    version++;
    failed.accept(cause);
  }

  private void stopWork() {
    jobs.forEach(Scheduler.Job::cancel);
    jobs.clear();
    answer = null;
    dealing = false;
    thinking = false;
  }
}
