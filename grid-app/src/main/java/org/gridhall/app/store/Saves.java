package org.gridhall.app.store;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.session.Seating;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** Turns a session into a save and back. */
public final class Saves {

  private Saves() {}

  /** Takes a snapshot, which is quick and may then be handed to another thread. */
  public static <S> SavedGame of(GameSession<S> session, Instant now) {
    Table<S> table = session.table();
    Start<S> start = table.start();
    Seating seating = session.seating();
    Table.Origin origin = table.origin();
    Move firstMove = start.firstMove();
    return new SavedGame(
        session.id(),
        session.gameId(),
        session.title(),
        now.truncatedTo(ChronoUnit.MILLIS).toString(),
        start.choices().texts(),
        start.seed(),
        origin.position(),
        origin.position() != null ? null : origin.fingerprint(),
        firstMove == null ? null : firstMove.toString(),
        table.record().mainLine().stream().map(RecordedMove::text).toList(),
        table.record().mainLine().stream().map(RecordedMove::millis).toList(),
        table.played().size(),
        table.clock().elapsed().toMillis(),
        table
            .ending()
            .map(end -> new SavedGame.End(EnumWords.of(end.cause()), end.seat()))
            .orElse(null),
        IntStream.range(0, seating.players().size()).mapToObj(seat -> seat(seating, seat)).toList(),
        seating.target(),
        seating.round(),
        session.helps().stream().map(EnumWords::of).toList(),
        outcome(session),
        session.daily().map(LocalDate::toString).orElse(null),
        SavedNotes.of(table.record()),
        session.pencilMarks().isEmpty() ? null : pencil(session),
        session.dragged().isEmpty() ? null : List.copyOf(session.dragged()),
        study(session.purpose()),
        seating.clock().text(),
        session.trial().isPresent() ? session.trial().getAsInt() : null,
        session.idleClicks() > 0 ? session.idleClicks() : null);
  }

  /** Returns the clicks of a won game that counts them. */
  public static Optional<SavedGame.Clicks> clicks(GameSession<?> session) {
    Status status = session.table().status();
    long made = (long) session.table().played().size() + session.idleClicks();
    return status.figures().stream()
        .filter(figure -> figure.isFewestClicks() && status.winner().isPresent())
        .findFirst()
        .map(figure -> new SavedGame.Clicks(figure.label(), figure.value(), made));
  }

  /**
   * Replays a save. Its clock is paused.
   *
   * @throws BadInputException if the game does not accept the save's start or one of its moves
   */
  public static <S> GameSession<S> restore(SavedGame saved, Game<S> game) {
    if (!saved.game().equals(game.about().id())) {
      throw Text.of("store.otherGame", saved.game(), game.about().id()).refusal();
    }
    if (saved.players().size() != game.about().seats().size()) {
      throw Text.of("store.otherPlayers").refusal();
    }
    Table<S> table = new Table<>(start(saved, game));
    table.clock().setPaused(true);
    // A move that was accepted just in time may be stamped with the limit itself.
    long latest =
        table.clock().timing().limit().map(limit -> limit.toMillis() - 1).orElse(Long.MAX_VALUE);
    for (int i = 0; i < saved.moves().size(); i++) {
      table.clock().setElapsed(Duration.ofMillis(Math.min(latest, saved.times().get(i))));
      table.playRecorded(saved.moves().get(i));
    }
    if (saved.notes() != null) {
      saved.notes().applyTo(table);
    }
    table.goTo(saved.played());
    table.clock().setElapsed(Duration.ofMillis(saved.millis()));
    SavedGame.End end = saved.ending();
    if (end != null) {
      table.end(new Ending(constant(Ending.Cause.class, end.cause()), end.seat()));
    }
    GameSession<S> session = new GameSession<>(saved.id(), table, seating(saved), saved.title());
    if (saved.study() != null) {
      session.openFor(
          saved.study().equals(SavedGame.STUDY_OF_POSITION) ? Purpose.STUDY : Purpose.REVIEW);
    }
    helps(saved).forEach(session::mark);
    Objects.requireNonNullElse(saved.pencil(), Map.<String, List<String>>of())
        .forEach((cell, marks) -> session.setPencilMarks(Cell.parse(cell), marks));
    session.dragged().addAll(Objects.requireNonNullElse(saved.dragged(), List.of()));
    session.setTrial(saved.trial() == null ? OptionalInt.empty() : OptionalInt.of(saved.trial()));
    session.addIdleClicks(Objects.requireNonNullElse(saved.idleClicks(), 0));
    return session.asDaily(saved.daily() == null ? null : LocalDate.parse(saved.daily()));
  }

  public static Set<Help> helps(SavedGame saved) {
    Set<Help> helps = EnumSet.noneOf(Help.class);
    saved.helps().forEach(help -> helps.add(constant(Help.class, help)));
    return helps;
  }

  public static Seating seating(SavedGame saved) {
    return new Seating(
        saved.players().stream().map(Saves::player).toList(),
        saved.matchTarget(),
        saved.players().stream().map(SavedGame.Seat::banked).toList(),
        saved.matchRound(),
        TimeControl.parse(saved.clock()));
  }

  public static Player player(SavedGame.Seat seat) {
    String level = seat.level();
    return new Player(seat.name(), level == null ? null : constant(Level.class, level));
  }

  public static SavedGame.Seat seat(Seating seating, int seat) {
    Level level = seating.players().get(seat).level();
    return new SavedGame.Seat(
        seating.players().get(seat).name(),
        level == null ? null : EnumWords.of(level),
        seating.banked().get(seat));
  }

  private static @Nullable String study(Purpose purpose) {
    return switch (purpose) {
      case REVIEW -> SavedGame.STUDY_OF_GAME;
      case STUDY -> SavedGame.STUDY_OF_POSITION;
      case PLAY, PROBLEM, SET_UP -> null;
    };
  }

  private static Map<String, List<String>> pencil(GameSession<?> session) {
    Map<String, List<String>> byName = new LinkedHashMap<>();
    session.pencilMarks().forEach((cell, marks) -> byName.put(cell.toString(), marks));
    return byName;
  }

  private static <E extends Enum<E>> E constant(Class<E> type, String word) {
    return EnumWords.find(type, word)
        .orElseThrow(() -> Text.of("store.unknownWord", BadInputException.quote(word)).refusal());
  }

  private static <S> Start<S> start(SavedGame saved, Game<S> game) {
    Move firstMove = saved.opening() == null ? null : Move.parse(saved.opening());
    if (saved.start() != null) {
      return Start.read(game, saved.start(), saved.options(), saved.seed())
          .withFirstMove(firstMove);
    }
    return Start.redeal(
        game, saved.options(), saved.seed(), firstMove, String.valueOf(saved.fingerprint()));
  }

  private static SavedGame.@Nullable Outcome outcome(GameSession<?> session) {
    Status status = session.table().status();
    int seats = session.seating().players().size();
    Integer winner = status.winner().isPresent() ? status.winner().getAsInt() : null;
    return status.isOver()
        ? new SavedGame.Outcome(
            winner,
            status.scores(),
            seats > 2 ? status.places(seats) : null,
            clicks(session).orElse(null))
        : null;
  }
}
