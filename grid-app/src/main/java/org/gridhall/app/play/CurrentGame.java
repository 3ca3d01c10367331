package org.gridhall.app.play;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gridhall.app.board.BoardTexts;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Event;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;

/**
 * What all viewers of a controller share: the game that is being played, who holds its seats, and
 * what they have offered each other. A rematch or a new deal replaces the game and keeps the rest.
 */
final class CurrentGame<S> {
  private final Scheduler scheduler;
  private final Consumer<Text> closeController;
  private final SeatHolders holders;
  private final Autosave autosave;
  private final Offers offers;
  private final ClaimTimer claimTimer;
  private final Dealer<S> dealer;
  private Turns<S> turns;
  private int epoch;
  private int firstEpoch;
  private int serial;
  private int rematches;
  private boolean pausedByPlayer;

  CurrentGame(
      PlayState<S> state,
      GameStorage storage,
      Scheduler scheduler,
      Consumer<Event> everyone,
      Consumer<Text> closeController) {
    this.scheduler = scheduler;
    this.closeController = closeController;
    this.holders = new SeatHolders(state.holders());
    this.autosave = new Autosave(storage, scheduler);
    this.claimTimer = new ClaimTimer(scheduler);
    this.dealer = new Dealer<>(state.session().table().game(), scheduler, everyone);
    this.turns = new Turns<>(state.session(), scheduler, this::fail);
    this.offers = new Offers(this, scheduler);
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

  SeatHolders holders() {
    return holders;
  }

  Autosave autosave() {
    return autosave;
  }

  Offers offers() {
    return offers;
  }

  ClaimTimer claimTimer() {
    return claimTimer;
  }

  Dealer<S> dealer() {
    return dealer;
  }

  /** See {@link PlayState} for this and the {@link #serial}. */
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
  boolean isBetweenScreens() {
    return isInRoom() && seating().personSeats().size() > 1;
  }

  Text name(int seat) {
    return BoardTexts.name(game(), seating().players().get(seat));
  }

  boolean isTaken(int seat) {
    return seating().players().get(seat).isComputer() || holders.isHeld(seat);
  }

  boolean isConnected(int seat) {
    return seating().players().get(seat).isComputer() || holders.isConnected(seat);
  }

  boolean hasMoved(int seat) {
    return table().played().stream().anyMatch(move -> move.seat() == seat);
  }

  boolean haveAllMoved() {
    return IntStream.range(0, seating().players().size()).allMatch(this::hasMoved);
  }

  List<Integer> opponentsOf(int seat) {
    return IntStream.range(0, seating().players().size())
        .filter(other -> other != seat)
        .boxed()
        .toList();
  }

  /** Returns whether leaving this game would escape a result that counts towards a match. */
  boolean isMidMatch() {
    return seating().isMatch() && session().hasProgress() && !table().status().isOver();
  }

  void begin() {
    turns.begin();
    autosave.begin(state(), turns.version());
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
    offers.follow();
    OptionalInt toMove = table().status().toMove();
    boolean keptWaiting =
        isBetweenScreens()
            && toMove.isPresent()
            && !isConnected(toMove.getAsInt())
            && opponentsOf(toMove.getAsInt()).stream().anyMatch(this::isConnected)
            && haveAllMoved();
    claimTimer.follow(keptWaiting ? toMove : OptionalInt.empty());
  }

  void store() {
    autosave.storeIfChanged(state(), turns.version());
  }

  void setPaused(boolean paused) {
    pausedByPlayer = paused;
  }

  /** Goes back to before the last move that one of these seats chose. */
  void takeBack(List<Integer> seats) {
    epoch++;
    turns.takeBack(seats);
  }

  void dropTrial() {
    epoch++;
    turns.dropTrial();
  }

  /** Seats a visitor; a blank name stands for that of the side. */
  void seat(int seat, String key, String name) {
    holders.give(seat, key);
    rename(seat, name);
  }

  void rename(int seat, String name) {
    session()
        .rename(
            seat, Player.person(name).name().isEmpty() ? game().about().seats().get(seat) : name);
  }

  void free(int seat) {
    holders.free(seat);
    rename(seat, "");
    offers.clear();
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
    replace(next, holders.rotated());
    rematches = before + 1;
  }

  void restart() {
    replace(session().restart());
  }

  /** Goes on with another game in which everyone keeps their seat. */
  void replace(GameSession<S> next) {
    replace(next, holders.keys());
  }

  void replace(GameSession<S> next, List<String> nextHolders) {
    close();
    holders.reset(nextHolders);
    serial++;
    rematches = 0;
    epoch++;
    firstEpoch = epoch;
    pausedByPlayer = false;
    turns =
        new Turns<>(
            session()
                .room()
                .map(room -> next.withId(GameSession.idInRoom(room, serial)))
                .orElse(next),
            scheduler,
            this::fail);
    begin();
    offers.clear();
  }

  void callOff() {
    autosave.callOff(state());
    closeController(Text.of("play.calledOff"));
  }

  void closeController(Text reason) {
    closeController.accept(reason);
  }

  /** Tells everyone of a fault in the game's code, or of a deal that it has refused. */
  void fail(Throwable failure) {
    dealer.report(failure, next().options());
  }

  /** Stops all work on the game, and stores it. */
  void close() {
    dealer.cancel();
    offers.clear();
    turns.close();
    store();
  }

  private PlayState<S> state() {
    return new PlayState<>(session(), holders.keys(), epoch, serial);
  }
}
