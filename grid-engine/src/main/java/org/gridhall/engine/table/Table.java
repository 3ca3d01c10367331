package org.gridhall.engine.table;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.core.Timing;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One game in progress. Every move, whoever makes it, is checked here and appended to the record. A
 * table belongs to one thread.
 */
public final class Table<S> {
  private final Game<S> game;
  private final Referee<S> referee;

  private final GameClock clock;
  private final Map<Integer, Status> rulesStatusBySeat = new HashMap<>();
  private TimeControl timeControl = TimeControl.NONE;
  private Start<S> start;
  private StateHistory<S> history;

  /** What the rules say of the present state, which leaves out the clock and the ending. */
  private Status rulesStatus;

  private @Nullable Ending ending;
  private boolean onlyPassIsLegal;

  private @Nullable Origin origin;

  /**
   * The start in words, which every save and every message about the game repeats.
   *
   * @param position null for a game without position text
   */
  public record Origin(@Nullable String position, String fingerprint) {}

  public Table(Start<S> start) {
    this.game = start.game();
    this.referee = new Referee<>(game);
    this.clock = new GameClock(game.timing(start.choices()));
    this.start = start;
    this.history = new StateHistory<>(game.rules(), start.state());
    this.rulesStatus = game.rules().status(start.state());
    this.onlyPassIsLegal = referee.mustPass(start.state());
    updateClock();
  }

  public Game<S> game() {
    return game;
  }

  public Start<S> start() {
    return start;
  }

  public Origin origin() {
    if (origin == null) {
      origin =
          new Origin(
              game.notation().map(notation -> notation.write(start.state())).orElse(null),
              start.fingerprint());
    }
    return origin;
  }

  public Referee<S> referee() {
    return referee;
  }

  public GameClock clock() {
    return clock;
  }

  /** Gives each seat a clock. They run from the first move. */
  public void setTimeControl(TimeControl wanted) {
    if (wanted.isOn()) {
      timeControl = wanted;
      setTiming(Timing.stopwatch().fromFirstMove());
    }
  }

  /** Replaces the game's own timing. */
  public void setTiming(Timing timing) {
    clock.setTiming(timing);
    updateClock();
  }

  /** Returns what a seat's clock or the countdown shows, if there is either. */
  public Optional<Duration> timeLeft(int seat) {
    return timeControl.isOn()
        ? Optional.of(
            timeControl.left(
                seat, played(), rulesStatus.toMove().equals(OptionalInt.of(seat)), clock.elapsed()))
        : clock.timeLeft();
  }

  /** Returns the time that is left to the seat to move. */
  public Optional<Duration> timeLeft() {
    return timeLeft(seatToMove());
  }

  /** Returns the whole state, secrets included. */
  public S state() {
    return history.state();
  }

  /** Returns the whole state after so many moves of the record, which may have been undone. */
  public S stateAfter(int moves) {
    return history.stateAfter(moves);
  }

  public S visibleTo(int seat) {
    return game.rules().visibleTo(state(), seat);
  }

  /** Returns what the seat to move sees; after the end, what seat 0 sees. */
  public S visible() {
    return visibleTo(seatToMove());
  }

  /** Returns whether the start or the present state holds anything that a seat may not see. */
  public boolean hasSecrets() {
    return start.awaitsDeal() || referee.hasSecrets(start.state()) || referee.hasSecrets(state());
  }

  /** Returns the rules' verdict together with the host's: resignation, time and its bonus. */
  public Status status() {
    return withHostsVerdict(rulesStatus);
  }

  /** Like {@link #status}, without the figures that would give a secret away. */
  public Status statusFor(int seat) {
    return withHostsVerdict(rulesStatusBySeat.computeIfAbsent(seat, this::rulesStatusFor));
  }

  public List<Move> moves() {
    return ending == null ? game.rules().moves(state()) : List.of();
  }

  /** Returns the moves that led here. */
  public List<RecordedMove> played() {
    return record().mainLine().subList(0, history.index());
  }

  /** Returns the record. Its main line goes on past the present position where moves are undone. */
  public GameRecord record() {
    return history.record();
  }

  /** Sets the record's tags and comments, and the annotations of its moves by their index. */
  public void annotate(
      Map<String, String> tags, String comment, Map<Integer, Annotation> annotations) {
    history.annotate(tags, comment, annotations);
  }

  public PlayedLine<S> playedLine() {
    return new PlayedLine<>(start, history);
  }

  /** Returns the first move that the deal was made for, for as long as none has been played. */
  public Optional<Move> dueFirstMove() {
    return Optional.ofNullable(played().isEmpty() ? start.firstMove() : null);
  }

  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /** Returns the cells of the last move that had any. */
  public List<Cell> lastMoveCells() {
    List<RecordedMove> played = played();
    int index = played.size() - 1;
    while (index >= 0 && played.get(index).move().cells().isEmpty()) {
      index--;
    }
    return index < 0 ? List.of() : played.get(index).move().cells();
  }

  /** Returns whether the record's move at an index was a pass with no alternative. */
  public boolean wasForcedPass(int index) {
    return record().mainLine().get(index).move().equals(Move.PASS)
        && referee.mustPass(stateAfter(index));
  }

  /** Returns the index of the last played move that one of these seats chose freely, or -1. */
  public int lastChoice(List<Integer> seats) {
    int index = history.index() - 1;
    while (index >= 0 && !wasChosenBy(seats, index)) {
      index--;
    }
    return index;
  }

  /**
   * Returns whether one of these seats made the record's move at an index, and it was no forced
   * pass.
   */
  public boolean wasChosenBy(List<Integer> seats, int index) {
    return seats.contains(record().mainLine().get(index).seat()) && !wasForcedPass(index);
  }

  public boolean mustPass() {
    return ending == null && onlyPassIsLegal;
  }

  /**
   * Plays a move. If the deal has waited for it, it is made now, which may be slow or fail.
   *
   * @throws BadInputException with the reason, if the move is illegal
   */
  public void play(Move move) {
    checkTime();
    if (ending != null) {
      throw Text.of("game.over").refusal();
    }
    if (!referee.isLegal(state(), move)) {
      throw referee.whyIllegal(state(), move).refusal();
    }
    if (start.awaitsDeal()) {
      takeDeal(start.dealtFor(move));
    }
    int seat = seatToMove();
    history.play(
        new RecordedMove(
            move, referee.write(state(), move), seat, clock.elapsed().toMillis(), Annotation.NONE));
    stateChanged();
  }

  /**
   * Plays a move given as text, after a forced pass if the text leaves that out.
   *
   * @throws BadInputException with the move's number and the reason, if it is illegal
   */
  public void play(String text) {
    if (mustPass() && !text.strip().equalsIgnoreCase(Move.PASS.verb())) {
      play(Move.PASS);
    }
    try {
      if (status().isOver()) {
        throw Text.of("game.over").refusal();
      }
      play(referee.read(state(), text));
    } catch (BadInputException e) {
      throw badMove(text, e).refusal();
    }
  }

  /** Plays a move of a stored game, which may go on past a draw that nobody claimed. */
  public void playRecorded(String text) {
    passUnclaimedDraw();
    play(text);
  }

  /** Plays moves separated by white space. */
  public void playAll(String moves) {
    Pattern.compile("\\s+")
        .splitAsStream(moves)
        .filter(text -> !text.isEmpty())
        .forEach(this::play);
  }

  /** Takes the deal that the first move called for, where that was made on another thread. */
  public void takeDeal(Start<S> dealt) {
    if (!start.awaitsDeal()) {
      throw new IllegalStateException("The game is already dealt");
    }
    start = dealt;
    origin = null;
    history = new StateHistory<>(game.rules(), dealt.state());
    stateChanged();
  }

  public boolean canUndo() {
    return ending == null && history.index() > 0;
  }

  public boolean canRedo() {
    return ending == null && history.index() < record().mainLine().size();
  }

  /** Takes back the last move. */
  public void undo() {
    if (canUndo()) {
      goTo(history.index() - 1);
    }
  }

  public void redo() {
    if (canRedo()) {
      goTo(history.index() + 1);
    }
  }

  /** Goes to the position after so many moves of the record. Only seats' clocks go with it. */
  public void goTo(int moves) {
    history.goTo(moves);
    if (timeControl.isOn()) {
      clock.setElapsed(Duration.ofMillis(moves == 0 ? 0 : played().get(moves - 1).millis()));
    }
    stateChanged();
  }

  /** Returns a table to play on from the present position, with no time spent and no ending. */
  public Table<S> copy() {
    Table<S> copy = new Table<>(start);
    for (RecordedMove move : played()) {
      copy.passUnclaimedDraw();
      copy.play(move.move());
    }
    if (!rulesStatus.isOver()) {
      copy.passUnclaimedDraw();
    }
    return copy;
  }

  /** Returns the game so far, with its times and its ending, on a table of its own to browse. */
  public Table<S> snapshot() {
    Table<S> copy = new Table<>(start);
    copy.history = history.copy();
    copy.ending = ending;
    copy.clock.setElapsed(clock.elapsed());
    copy.stateChanged();
    return copy;
  }

  /** Ends the game by the host's decision, unless it is over already. */
  public void end(Ending how) {
    boolean unclaimed =
        ending == null
            && how.cause() == Ending.Cause.RECORDED_LOSS
            && game.rules().afterUnclaimedDraw(state()).isPresent();
    if (!status().isOver() || unclaimed) {
      ending = how;
      updateClock();
    }
  }

  /** Lets play go on from the last position of a game whose result only a file gave. */
  public void dropRecordedResult() {
    if (ending != null && ending.isRecorded()) {
      ending = null;
      updateClock();
    }
  }

  /** Ends the game if the time has run out, and returns whether it did so just now. */
  public boolean checkTime() {
    if (status().isOver() || timeLeft().filter(Duration::isZero).isEmpty()) {
      return false;
    }
    end(new Ending(Ending.Cause.TIME_UP, seatToMove()));
    return true;
  }

  private Text badMove(String text, BadInputException cause) {
    List<MoveNumber> earlier = MoveNumber.of(game, played());
    MoveNumber number =
        earlier.isEmpty() ? MoveNumber.start(game) : earlier.get(earlier.size() - 1);
    number = number.next(rulesStatus.toMove().orElse(number.seat() == 0 ? 1 : 0), false);
    String count = String.valueOf(number.count());
    String quoted = BadInputException.quote(text);
    return number.paired()
        ? Text.of(
            "game.badMoveOfSide",
            count,
            Text.sides(game).get(number.seat()),
            quoted,
            Text.of(cause))
        : Text.of("game.badMove", count, quoted, Text.of(cause));
  }

  private int seatToMove() {
    return rulesStatus.toMove().orElse(0);
  }

  private void passUnclaimedDraw() {
    if (rulesStatus.isOver()) {
      history.passUnclaimedDraw();
      stateChanged();
    }
  }

  private Status rulesStatusFor(int seat) {
    S visible = visibleTo(seat);
    return visible.equals(state()) ? rulesStatus : game.rules().status(visible);
  }

  private Status withHostsVerdict(Status status) {
    return ending != null ? ending.applyTo(status, game) : clock.withBonus(status);
  }

  private void stateChanged() {
    rulesStatusBySeat.clear();
    onlyPassIsLegal = referee.mustPass(state());
    rulesStatus = game.rules().status(state());
    updateClock();
  }

  private void updateClock() {
    boolean waiting =
        clock.timing().startsWithFirstMove()
            && (timeControl.isOn() ? played() : record().mainLine()).isEmpty();
    clock.setInPlay(!waiting && ending == null && !rulesStatus.isOver() && !rulesStatus.isStuck());
  }
}
