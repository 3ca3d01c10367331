package org.gridhall.app;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.menu.Setup;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Lesson;
import org.gridhall.core.Level;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.share.CentreDeal;
import org.gridhall.engine.share.Daily;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Starts, finds and opens one profile's games. Any thread may use it. Its methods may deal, replay
 * or read the disk, so none is for a screen's own thread; an interrupt cancels a deal. Each refuses
 * with a {@link BadInputException} that a player can read.
 */
public final class Games implements AutoCloseable {
  private final Catalog catalog;
  private final Profile profile;
  private final Menus menus;
  private final OpenGames open;

  /**
   * A game as a new version of its plugin has replayed it.
   *
   * @param obstacle why the moves stop early; empty if they do not
   */
  public record Replayed(GameRef ref, Text obstacle) {}

  /** Takes what makes a scheduler with an owner thread of its own, for each game that is opened. */
  public Games(Catalog catalog, Profile profile, Supplier<Scheduler> schedulers) {
    this.catalog = catalog;
    this.profile = profile;
    this.menus = new Menus(catalog, profile);
    this.open = new OpenGames(profile, schedulers);
  }

  /** Deals what the state of a game's setup form says, and remembers that for the next time. */
  public GameRef start(String game, Map<String, String> form) {
    Setup setup = menus.chosen(game, form);
    return open.add(new GameSession<>(new Table<>(deal(game, setup)), setup.seating()));
  }

  /** Deals what a setup form says, onto the study board. */
  public GameRef study(String game, Map<String, String> form) {
    return lookAt(CentreDeal.of(deal(game, menus.chosen(game, form))), Purpose.STUDY);
  }

  /** Opens a board of the size that a setup form says, to set up a position on. */
  public GameRef setUp(String game, Map<String, String> form) {
    if (catalog.get(game).notation().isEmpty()) {
      throw Text.of("game.noPositionText", Text.name(catalog.get(game))).refusal();
    }
    return lookAt(deal(game, menus.chosen(game, form)), Purpose.SET_UP);
  }

  /** Opens a day's puzzle or problem, or goes on with it if it is begun. */
  public GameRef daily(String game, LocalDate day) {
    Game<?> found = catalog.get(game);
    if (!Daily.exists(found)) {
      throw Text.of("menu.noDaily", Text.name(found)).refusal();
    }
    long seed = Daily.seed(game, day);
    return last(unfinished(game)
            .filter(listed -> listed.seed() == seed && !listed.helps().contains(Help.IMPORTED)))
        .map(listed -> new GameRef(game, listed.id()))
        .orElseGet(() -> open.add(daily(found, day)));
  }

  public GameRef lesson(String game, String id) {
    return open.add(lesson(catalog.get(game), id));
  }

  /**
   * Returns the game of a kind that is offered to be continued. One in a room must be rejoined
   * there, or be {@link #playOn played on}.
   */
  public Optional<GameRef> resume(String game) {
    return last(profile.list(game, SaveState.PLAYING).join().stream())
        .map(listed -> new GameRef(game, listed.id()));
  }

  /** Makes a copy of a room's game, to go on with at one screen. */
  public GameRef playOn(GameRef roomGame) {
    return open.add(stored(roomGame).orElseThrow(Games::gone).copy());
  }

  /** Reads a file. A text that several games could read goes to the favoured one. */
  public GameList read(Path file, @Nullable String favoured) {
    return list(GameFiles.read(file, catalog, find(favoured)));
  }

  public GameList read(String name, InputStream input, @Nullable String favoured) {
    return list(GameFiles.read(name, input, catalog, find(favoured)));
  }

  public GameList parse(String text, @Nullable String favoured) {
    return list(GameFiles.parse(text, catalog, find(favoured)));
  }

  public GameList list(List<GameSource> sources) {
    return new GameList(sources, profile);
  }

  /** Opens one game of a list: as a problem, to be studied, or to be played on. */
  public GameRef open(GameList list, int index) {
    GameSession<?> session = list.open(index);
    if (session.original().isPresent()) {
      Snapshot snapshot = Snapshot.of(session);
      Optional<GameRef> same =
          unfinished(session.gameId())
              .filter(listed -> session.original().equals(Optional.of(listed.id())))
              .filter(
                  listed ->
                      profile.load(listed).join().filter(snapshot.game()::isAtSameMove).isPresent())
              .map(listed -> new GameRef(session.gameId(), listed.id()))
              .findAny();
      if (same.isPresent()) {
        return same.get();
      }
      // A save can say anything. If its deal was not made here, it is a given position; if it was,
      // a second attempt.
      session.mark(profile.hasSeenDeal(snapshot).join() ? Help.SEEN : Help.IMPORTED);
    }
    return open.add(session);
  }

  /** Shows a game on a screen. Screens that show the same game play it together. */
  public GameConnection connect(GameRef ref, GameScreen screen) {
    Game<?> game = catalog.get(ref.game());
    return open.connect(
        ref, profile.settings().join().preferencesOf(game), screen, () -> load(ref, game));
  }

  /**
   * Replays a game that no screen shows any more, with the version of its plugin that is loaded
   * now.
   */
  public Replayed replay(GameRef ref) {
    open.awaitClosed(ref);
    SavedGame saved =
        open.unstored(ref)
            .map(session -> Saves.of(session, Instant.now()))
            .or(() -> listed(ref).flatMap(listed -> profile.load(listed).join()))
            .orElseThrow(Games::gone);
    PluginReplay replay = PluginReplay.of(saved, catalog.get(ref.game()));
    Purpose purpose = open.unstored(ref).map(GameSession::purpose).orElse(Purpose.PLAY);
    return new Replayed(open.add(replay.session().openFor(purpose)), replay.obstacle());
  }

  /** Returns whether no screen shows a game. */
  public boolean isIdle() {
    return open.isEmpty();
  }

  /** Stores every game that is on show, and waits for that. */
  @Override
  public void close() {
    open.close();
  }

  /** In a problem the player has the side to move, and the defence is the best there is. */
  private <S> GameSession<S> daily(Game<S> game, LocalDate day) {
    Table<S> table = new Table<>(Daily.of(game, day));
    int mover = table.status().toMove().orElse(0);
    Player own = menus.player(game.about().id());
    return new GameSession<>(
            table,
            Seating.of(
                IntStream.range(0, game.about().seats().size())
                    .mapToObj(seat -> seat == mover ? own : Player.computer(Level.BEST))
                    .toList()))
        .asDaily(day);
  }

  private <S> GameSession<S> lesson(Game<S> game, String id) {
    Lesson<S> lesson =
        game.lessons().stream()
            .filter(one -> one.id().equals(id))
            .findFirst()
            .orElseThrow(Games::gone);
    return new GameSession<>(
            new Table<>(Start.of(game, lesson, Start.randomSeed())),
            Seating.of(List.of(menus.player(game.about().id()))))
        .asLesson(lesson);
  }

  private Start<?> deal(String game, Setup setup) {
    Start<?> start = Start.deal(catalog.get(game), setup.options(), Start.randomSeed());
    menus.remember(game, setup);
    return start;
  }

  private GameRef lookAt(Start<?> start, Purpose purpose) {
    return open.add(
        new GameSession<>(new Table<>(start), Seating.people(start.game().about()))
            .openFor(purpose));
  }

  private GameSession<?> load(GameRef ref, Game<?> game) {
    Optional<GameSession<?>> unfinished = stored(ref);
    if (unfinished.isPresent() && ref.room().isPresent()) {
      throw Text.of("menu.inRoom").refusal();
    }
    return unfinished
        .or(() -> open.unstored(ref).filter(session -> session.table().game().equals(game)))
        .or(
            () ->
                last(profile.list(ref.game(), SaveState.FINISHED).join().stream()
                        .filter(
                            listed ->
                                listed.key().equals(ref.key()) || listed.id().equals(ref.key())))
                    .map(listed -> restore(listed, game).reviewedAs(listed.key())))
        .or(() -> studied(ref).map(listed -> restore(listed, game)))
        .orElseThrow(Games::gone);
  }

  private Optional<ListedGame> studied(GameRef ref) {
    return last(
        profile.list(ref.game(), SaveState.STUDIED).join().stream()
            .filter(listed -> listed.id().equals(ref.key())));
  }

  private Optional<GameSession<?>> stored(GameRef ref) {
    return listed(ref).map(listed -> restore(listed, catalog.get(ref.game())));
  }

  /**
   * A save that the game does not accept stays where it is, since another version of the plugin
   * may.
   */
  private GameSession<?> restore(ListedGame listed, Game<?> game) {
    return Saves.restore(profile.load(listed).join().orElseThrow(Games::gone), game);
  }

  private Optional<ListedGame> listed(GameRef ref) {
    return last(unfinished(ref.game()).filter(listed -> listed.id().equals(ref.key())));
  }

  private Stream<ListedGame> unfinished(String game) {
    return profile.list(game, SaveState.PLAYING, SaveState.SHELVED).join().stream();
  }

  private Optional<Game<?>> find(@Nullable String game) {
    return Optional.ofNullable(game).flatMap(catalog::find);
  }

  private static Optional<ListedGame> last(Stream<ListedGame> oldestFirst) {
    return oldestFirst.reduce((earlier, later) -> later);
  }

  private static BadInputException gone() {
    return Text.of("menu.gone").refusal();
  }
}
