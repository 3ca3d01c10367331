package org.gridhall.app.play;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.app.board.BoardCache;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.study.StudyBoard;
import org.gridhall.app.study.StudyContext;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** One screen at a game: who is there, how they like the board, and what they were last shown. */
final class Viewer<S> implements StudyContext<S> {
  private final Visitor visitor;
  private final GameScreen screen;
  private final CurrentGame<S> current;
  private final Scheduler scheduler;
  private final BoardCache<S> boards = new BoardCache<>();
  private final LastMoveTracker<S> lastMoves = new LastMoveTracker<>(boards);
  private final LookBack lookBack;
  private final BestResults bestResults;
  private final Sounds sounds = new Sounds();
  private Runnable stopWatchingProfile = () -> {};
  private @Nullable SeatState<S> seat;
  private @Nullable StudyBoard<S> study;
  private @Nullable Replay<S> replay;
  private @Nullable Choices preferences;
  private @Nullable GameView shown;
  private @Nullable Cell pointer;
  private @Nullable Cell held;
  private @Nullable Cell named;
  private @Nullable Integer fixedSide;
  private String name;
  private boolean away;
  private boolean flipped;
  private boolean typesMoves;
  private boolean broken;

  Viewer(Visitor visitor, GameScreen screen, CurrentGame<S> current, Scheduler scheduler) {
    this.visitor = visitor;
    this.screen = screen;
    this.current = current;
    this.scheduler = scheduler;
    this.bestResults = new BestResults(visitor.profile(), scheduler);
    this.name = visitor.name();
    this.lookBack = new LookBack(current);
  }

  @Override
  public Locale language() {
    return screen.language();
  }

  @Override
  public GameSession<S> session() {
    return current.session();
  }

  @Override
  public Optional<Profile> profile() {
    return Optional.ofNullable(visitor.profile());
  }

  Visitor visitor() {
    return visitor;
  }

  @Override
  public Scheduler scheduler() {
    return scheduler;
  }

  @Override
  public BoardCache<S> boards() {
    return boards;
  }

  BestResults bestResults() {
    return bestResults;
  }

  SeatState<S> seat() {
    return Objects.requireNonNull(seat);
  }

  Optional<StudyBoard<S>> study() {
    return Optional.ofNullable(study);
  }

  Optional<Replay<S>> replay() {
    return Optional.ofNullable(replay).filter(running -> !running.isOver());
  }

  /** Shows a replay in place of the game, or with null ends one. */
  void setReplay(@Nullable Replay<S> next) {
    replay().ifPresent(Replay::stop);
    replay = next;
  }

  /** Returns the cell whose name in a sentence is pointed at. */
  Optional<Cell> named() {
    return Optional.ofNullable(named);
  }

  void pointAtName(@Nullable Cell cell) {
    named = cell;
  }

  LastMoveTracker<S> lastMoves() {
    return lastMoves;
  }

  LookBack lookBack() {
    return lookBack;
  }

  void lookBackTo(int moves) {
    seat().dismiss();
    lookBack.goTo(moves);
  }

  /** Returns the position of the game as it is on show: the present one, or an earlier. */
  Optional<S> position() {
    OptionalInt earlier = lookBack.moves();
    return earlier.isEmpty()
        ? seat().shown()
        : current
            .turns()
            .secrets()
            .seen(current.table().stateAfter(earlier.getAsInt()), seat().knower());
  }

  @Override
  public boolean isFlipped() {
    return flipped;
  }

  void flip() {
    flipped = !flipped;
  }

  boolean typesMoves() {
    return typesMoves;
  }

  void toggleTyping() {
    typesMoves = !typesMoves;
  }

  @Override
  public Choices preferences() {
    return Objects.requireNonNull(preferences);
  }

  @Override
  public Optional<Cell> pointer() {
    return Optional.ofNullable(pointer);
  }

  Optional<Cell> held() {
    return Optional.ofNullable(held);
  }

  @Override
  public List<Integer> seats() {
    return current.holders().heldBy(visitor.key());
  }

  /**
   * Returns whether the game is theirs. Outside a room it is, even if the computer has every seat.
   */
  boolean isPlayer() {
    return !current.isInRoom() || !seats().isEmpty();
  }

  @Override
  public boolean isAlone() {
    return isPlayer() && !current.isBetweenScreens();
  }

  /**
   * Returns whether the clock should run for them. Between people it runs for as long as one is
   * connected.
   */
  boolean isPresent() {
    return isPlayer() && (current.isBetweenScreens() || (!away && study == null));
  }

  boolean turnsBoard() {
    return fixedSide == null;
  }

  /** Returns whether they see the game's board upside down. */
  boolean isTurned(BoardStyle style) {
    return style.isTurnedFor(fixedSide == null ? seat().seat() : fixedSide) != flipped;
  }

  void arrive() {
    current.holders().connect(visitor.key());
    Options declared = current.game().renderer().preferences();
    preferences =
        Faults.get(
            () -> declared.resolve(visitor.preferences()), outdated -> declared.resolve(Map.of()));
    if (visitor.wantsSeat()) {
      sit();
    }
    if (!name.isBlank()) {
      rename(name);
    }
    Profile profile = visitor.profile();
    if (profile != null) {
      stopWatchingProfile = profile.watch(() -> scheduler.execute(() -> {}));
    }
  }

  void leave() {
    current.holders().disconnect(visitor.key());
    stopWatchingProfile.run();
    setReplay(null);
    leaveStudy();
    if (seat != null) {
      seat.close();
    }
  }

  void sit() {
    current
        .holders()
        .freeFor(visitor.key(), current.seating())
        .ifPresent(free -> current.seat(free, visitor.key(), name));
  }

  void rename(String other) {
    name = other;
    if (seats().size() == 1) {
      current.rename(seats().get(0), other);
    }
  }

  void setAway(boolean elsewhere) {
    away = elsewhere;
  }

  void point(@Nullable Cell cell) {
    pointer = cell;
  }

  void hold(@Nullable Cell cell) {
    held = cell;
  }

  void toggleTurning() {
    fixedSide = fixedSide == null ? seat().seat() : null;
  }

  /**
   * @throws BadInputException if the game knows no such preferences
   */
  void prefer(Map<String, String> wanted) {
    preferences = current.game().renderer().preferences().resolve(wanted);
    seat().prefer(preferences);
    Profile profile = visitor.profile();
    String game = current.game().about().id();
    if (profile != null) {
      wanted.forEach(
          (key, value) ->
              profile.changeSettings(settings -> settings.withPreference(game, key, value)));
    }
  }

  void beginStudy() {
    seat().dismiss();
    study = new StudyBoard<>(this);
  }

  void leaveStudy() {
    if (study != null) {
      study.close();
      study = null;
    }
  }

  @Override
  public void endStudy(Text reason) {
    if (session().isForStudy()) {
      current.closeController(reason);
    } else {
      leaveStudy();
    }
  }

  @Override
  public void switchTo(GameSession<S> other) {
    current.replace(other, PlayState.atOneScreen(other, visitor.key()).holders());
  }

  /** Catches up with the game: another position, another seat, or the next game. */
  void follow() {
    if (seat == null || !seat.isAt(current.turns(), seats())) {
      setReplay(null);
      leaveStudy();
      if (seat != null) {
        seat.close();
      }
      seat = new SeatState<>(current, seats(), scheduler);
      if (current.session().isForStudy()) {
        flipped = false;
        beginStudy();
      }
    }
    seat().follow(preferences());
  }

  /** Has the next view sent even if nothing has changed. */
  void refresh() {
    shown = null;
  }

  void publish() {
    Faults.run(
        this::showChanges,
        failure -> {
          // A game that cannot be drawn would fail again with every move of the pointer.
          if (!broken) {
            broken = true;
            tell(
                new Event.Failed(
                    Text.of("play.failed", Text.name(current.game())),
                    Faults.explain(failure),
                    List.of()));
          }
        });
  }

  @Override
  public void tell(Event event) {
    screen.tell(event);
  }

  private void showChanges() {
    GameView view = new GameViews<>(current, this).view();
    broken = false;
    // The time alone is no news.
    if (shown != null
        && shown.clock().running() == view.clock().running()
        && shown.withClock(view.clock()).equals(view)) {
      return;
    }
    shown = view;
    screen.show(view);
    sounds.after(view).ifPresent(cue -> tell(new Event.Sound(cue)));
  }
}
