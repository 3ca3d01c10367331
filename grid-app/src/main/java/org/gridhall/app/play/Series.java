package org.gridhall.app.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.session.FilePlace;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Offer;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.table.GameClock;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The games that the same players play one after another: the present one, who sits where, and what
 * is agreed.
 */
final class Series<S> {
  /** How much playing time a crash may take back, when no move is made meanwhile. */
  private static final Duration CLOCK_SAVED_EVERY = Duration.ofSeconds(5);

  private final GameStorage storage;
  private final Scheduler scheduler;

  private final Consumer<Text> closer;
  private final Seats seats;
  private final Offers offers;
  private final Absence absence;
  private final Dealer<S> dealer;
  private Turns<S> turns;
  private int epoch;
  private int firstEpoch;
  private int serial;
  private int rematches;
  private int offersVersion;
  private boolean pausedByPlayer;
  private volatile boolean storing = true;
  private @Nullable SavedGame previous;
  private @Nullable Stored stored;

  /** All that decides whether the game must be stored again. */
  private record Stored(
      int version,
      Set<Help> helps,
      Seating seating,
      List<String> holders,
      Map<Cell, List<String>> pencilMarks,
      OptionalInt trial,
      boolean paused,
      long period) {}

  Series(
      PlayState<S> state,
      GameStorage storage,
      Scheduler scheduler,
      Consumer<Event> everyone,
      Consumer<Text> closer) {
    this.storage = storage;
    this.scheduler = scheduler;

    this.closer = closer;
    this.seats = new Seats(state.holders());
    this.offers = new Offers(scheduler);
    this.absence = new Absence(scheduler);
    this.dealer = new Dealer<>(state.session().table().game(), scheduler, everyone);
    this.turns = new Turns<>(state.session(), scheduler, this::fail);
    this.epoch = state.epoch();
    this.firstEpoch = state.epoch();
    this.serial = state.serial();
    this.rematches = state.serial() - 1;
  }

  Turns<S> turns() {
    return turns;
  }

  GameSession<S> session() {
    return turns.session();
  }

  Table<S> table() {
    return turns.table();
  }

  Game<S> game() {
    return table().game();
  }

  Seating seating() {
    return session().seating();
  }

  Seats seats() {
    return seats;
  }

  Offers offers() {
    return offers;
  }

  Absence absence() {
    return absence;
  }

  Dealer<S> dealer() {
    return dealer;
  }

  int epoch() {
    return epoch;
  }

  int serial() {
    return serial;
  }

  /** Returns whether an epoch is one of the present game's. */
  boolean includes(int someEpoch) {
    return someEpoch >= firstEpoch && someEpoch <= epoch;
  }

  boolean isInRoom() {
    return session().room().isPresent();
  }

  /** Returns whether people play each other from different screens, so that none decides alone. */
  boolean isShared() {
    return isInRoom() && seating().personSeats().size() > 1;
  }

  Text name(int seat) {
    return BoardTexts.name(game(), seating().players().get(seat));
  }

  boolean isTaken(int seat) {
    return seating().players().get(seat).isComputer() || seats.isHeld(seat);
  }

  boolean isConnected(int seat) {
    return seating().players().get(seat).isComputer() || seats.isConnected(seat);
  }

  boolean hasMoved(int seat) {
    return table().played().stream().anyMatch(move -> move.seat() == seat);
  }

  boolean haveAllMoved() {
    return IntStream.range(0, seating().players().size()).allMatch(this::hasMoved);
  }

  OptionalInt opponentOf(int seat) {
    return Ending.opponentOf(seat, seating().players().size());
  }

  /** Returns whether leaving this game would escape a result that counts towards a match. */
  boolean isMidMatch() {
    return seating().isMatch() && session().hasProgress() && !table().status().isOver();
  }

  boolean hasPrevious() {
    return previous != null;
  }

  void begin() {
    turns.begin();
    stored = stamp();
    if (!storing) {
      return;
    }
    Turns<S> begun = turns;
    var unused =
        storage
            .begin(state())
            .thenAccept(
                pushedAside ->
                    scheduler.execute(
                        () -> {
                          if (begun.equals(turns)) {
                            previous =
                                pushedAside
                                    .filter(game -> GameSession.roomOf(game.id()).isEmpty())
                                    .orElse(null);
                          }
                        }));
  }

  /**
   * Keeps the clock, the offers and the count to a claim in step with the game and with who is
   * there.
   */
  void follow(boolean playerPresent) {
    table().clock().setPaused(pausedByPlayer || !playerPresent);
    table()
        .clock()
        .setHeld(
            seating().clock().isOn() && !seating().personSeats().stream().allMatch(this::isTaken));
    if (offersVersion != turns.version()) {
      clearOffers(null);
    }
    OptionalInt toMove = table().status().toMove();
    boolean keptWaiting =
        isShared()
            && toMove.isPresent()
            && !isConnected(toMove.getAsInt())
            && opponentOf(toMove.getAsInt()).stream().anyMatch(this::isConnected)
            && haveAllMoved();
    absence.follow(keptWaiting ? toMove : OptionalInt.empty());
  }

  void store() {
    Stored present = stamp();
    if (!present.equals(stored) && storing) {
      stored = present;
      storage.save(state());
      if (session().isSolo() && !session().isArchived() && table().status().winner().isPresent()) {
        session().place().ifPresent(FilePlace::markSolved);
      }
    }
  }

  /** Leaves the stored game as it is from now on. Any thread may ask. */
  void stopStoring() {
    storing = false;
  }

  void setPaused(boolean paused) {
    pausedByPlayer = paused;
  }

  void undo() {
    epoch++;
    turns.takeBack(seating().personSeats());
  }

  void dropTrial() {
    epoch++;
    turns.dropTrial();
  }

  /** Seats a visitor; a blank name stands for that of the side. */
  void seat(int seat, String key, String name) {
    seats.give(seat, key);
    rename(seat, name);
  }

  void rename(int seat, String name) {
    session()
        .rename(
            seat, Player.person(name).name().isEmpty() ? game().about().seats().get(seat) : name);
  }

  void free(int seat) {
    seats.free(seat);
    rename(seat, "");
    clearOffers(null);
  }

  /** Asks the other seats. Where nobody else has a say, the offer is settled at once. */
  void offer(Offer offer) {
    boolean draw = offer.kind() == Offer.Kind.DRAW;
    List<Integer> asked =
        IntStream.range(0, seating().players().size())
            .filter(seat -> seat != offer.seat() && (draw || seats.isHeld(seat)))
            .boxed()
            .toList();
    offers.make(offer, asked);
    asked.stream()
        .filter(seat -> seating().players().get(seat).isComputer())
        .forEach(seat -> turns.weighDraw(seat, accepts -> answer(List.of(seat), accepts)));
    offers.accept(List.of()).ifPresent(this::carryOut);
  }

  void answer(List<Integer> answering, boolean accepts) {
    if (accepts) {
      offers.accept(answering).ifPresent(this::carryOut);
    } else {
      offers.decline();
    }
  }

  NextGame<S> next() {
    return new NextGame<>(this);
  }

  /** Returns how many games in a row have followed from the one before, with the sides changed. */
  int rematches() {
    return rematches;
  }

  void rematch(GameSession<S> next) {
    int before = rematches;
    replace(next, seats.rotated());
    rematches = before + 1;
  }

  void restart() {
    replace(session().restart(), seats.holders());
  }

  /** Goes on with another game at this screen, which holds every person's seat in it. */
  void switchTo(GameSession<S> other, String key) {
    replace(other, PlayState.atOneScreen(other, key).holders());
  }

  void backToPrevious(String key) {
    Optional<SavedGame> present = Optional.ofNullable(previous).flatMap(storage::reread);
    previous = null;
    switchTo(Saves.restore(present.orElseThrow(Text.of("menu.gone")::refusal), game()), key);
  }

  void callOff() {
    stopStoring();
    storage.calledOff(state());
    closer.accept(Text.of("play.calledOff"));
  }

  void shut(Text reason) {
    closer.accept(reason);
  }

  void fail(Throwable failure) {
    dealer.report(failure, next().options());
  }

  void close() {
    dealer.cancel();
    offers.clear(null);
    turns.close();
    store();
  }

  private void carryOut(Offer offer) {
    switch (offer.kind()) {
      case DRAW ->
          turns.end(Ending.Cause.DRAW_AGREED, opponentOf(offer.seat()).orElse(offer.seat()));
      case TAKEBACK -> {
        epoch++;
        turns.takeBack(List.of(offer.seat()));
      }
      case REMATCH -> next().again();
    }
    clearOffers(offer);
  }

  private void clearOffers(@Nullable Offer cause) {
    offersVersion = turns.version();
    offers.clear(cause);
  }

  void replace(GameSession<S> next, List<String> holders) {
    dealer.cancel();
    turns.close();
    store();
    seats.reset(holders);
    serial++;
    rematches = 0;
    epoch++;
    firstEpoch = epoch;
    pausedByPlayer = false;
    previous = null;
    turns =
        new Turns<>(
            session()
                .room()
                .map(room -> next.withId(GameSession.idInRoom(room, serial)))
                .orElse(next),
            scheduler,
            this::fail);
    begin();
    clearOffers(null);
  }

  private PlayState<S> state() {
    return new PlayState<>(session(), seats.holders(), epoch, serial);
  }

  private Stored stamp() {
    GameClock clock = table().clock();
    // A clock that is not read for long takes the gap for sleep.
    long period = clock.elapsed().dividedBy(CLOCK_SAVED_EVERY);
    return new Stored(
        turns.version(),
        Set.copyOf(session().helps()),
        seating(),
        seats.holders(),
        Map.copyOf(session().pencilMarks()),
        session().trial(),
        clock.isPaused(),
        clock.timing().isTimed() ? period : 0);
  }
}
