package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Provider;
import com.google.inject.Scopes;
import com.google.inject.util.Modules;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.gridhall.app.Games;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.Saves;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Language;
import org.gridhall.launcher.board.BoardPane;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.screen.FileDialogs;
import org.gridhall.launcher.sound.Speaker;
import org.gridhall.launcher.widgets.Appearance;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.Mockito;
import org.testfx.api.FxToolkit;

/** The real window on a headless screen, with ways to open, play and inspect a game. */
abstract class WindowTest extends WindowRobot {
  final FileDialogs fileDialogs = Mockito.mock(FileDialogs.class);
  final Speaker speaker = Mockito.mock(Speaker.class);
  final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
  @TempDir Path folder;
  Injector injector;

  @BeforeAll
  static void startToolkit() throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    Platform.setImplicitExit(false);
  }

  @AfterEach
  void closeWindow() {
    close();
    Language.set(Locale.ENGLISH);
    assertThat(uncaught).isEmpty();
  }

  void close() {
    if (stage != null) {
      fx(() -> stage.close());
      WindowModule.close(injector);
      stage = null;
    }
  }

  void openPicker(Path... onTrial) {
    openWindow(FirstScreen.picker(), onTrial);
  }

  void openWindow(FirstScreen first, Path... onTrial) {
    Home home = new Home(folder);
    Catalog catalog = Catalog.load(home.plugins(), List.of(onTrial));
    injector =
        Guice.createInjector(
            Modules.override(new WindowModule(home, catalog, Platform::runLater))
                .with(
                    binder -> {
                      Provider<Profile> profile = binder.getProvider(Profile.class);
                      Provider<Games> games = () -> games(catalog, profile.get());
                      binder.bind(Games.class).toProvider(games).in(Scopes.SINGLETON);
                      binder.bind(Executor.class).toInstance(threads.workers());
                      binder.bind(FileDialogs.class).toInstance(fileDialogs);
                      binder.bind(Speaker.class).toInstance(speaker);
                    }));
    Runnable firstScreen = assertDoesNotThrow(() -> first.load(injector));
    fx(
        () -> {
          Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> uncaught.add(e));
          stage = new Stage();
          MainWindow.open(injector, stage, firstScreen);
          stage.requestFocus();
        });
    settle();
  }

  Games games(Catalog catalog, Profile profile) {
    return new Games(catalog, profile, threads::scheduler);
  }

  /** Stores the settings with which the window will open. */
  void storeSettings(UnaryOperator<Settings> change) {
    try (Profile profile = new Profile(folder, warning -> {})) {
      profile.changeSettings(change);
    }
  }

  void paste(String text) {
    fx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    chord(KeyCode.CONTROL, KeyCode.V);
  }

  ScreenNavigator navigator() {
    return injector.getInstance(ScreenNavigator.class);
  }

  /** Returns a game of the window, which is opened if need be. */
  Game<?> game(String id) {
    if (stage == null) {
      openPicker();
    }
    return injector.getInstance(Catalog.class).get(id);
  }

  /** Opens a position, with a person in every seat unless players are given. */
  void open(String id, String position, String options, Player... players) {
    play(GameSource.position(game(id), position).under(Options.parse(options), 1), players);
  }

  void deal(String id, String options, long seed, Player... players) {
    play(GameSource.deal(game(id)).under(Options.parse(options), seed), players);
  }

  /** Plays on from the same position with other players. */
  void reseat(Player... players) {
    play(GameSource.opened(session()), players);
  }

  private void play(GameSource source, Player... players) {
    GameSource seated =
        players.length == 0
            ? source
            : GameSource.opened(
                new GameSession<>(source.open().table(), Seating.of(List.of(players))));
    Games games = injector.getInstance(Games.class);
    GameRef ref = games.open(games.list(List.of(seated)), 0);
    fx(() -> navigator().open(ref, null));
    settle();
  }

  /** Clicks the first legal move whenever it is a person's turn, twice where it asks for that. */
  void playFirstMovesToTheEnd() {
    while (true) {
      awaitOwnTurn();
      if (isOver()) {
        return;
      }
      String before = played();
      table(table -> table.moves().get(0)).cells().forEach(cell -> click(cell.toString()));
      if (!marked(Mark.ARMED).isEmpty()) {
        click(marked(Mark.ARMED).get(0));
      }
      assertThat(played()).isNotEqualTo(before);
    }
  }

  /** Waits for a person's turn or the end, and skips the pause that a computer makes for people. */
  void awaitOwnTurn() {
    if (!view().facts().mayMove() && !isOver()) {
      wind(1);
    }
    eventually(() -> assertThat(view().facts().mayMove() || isOver()).isTrue());
  }

  /** Returns the view on the screen. */
  GameView view() {
    BoardPane board = board();
    return fx(board::game);
  }

  /**
   * Returns a copy of the game on the screen, from the file that a second screen is given for it.
   */
  GameSession<?> session() {
    Games games = injector.getInstance(Games.class);
    CompletableFuture<Event> answer = new CompletableFuture<>();
    GameScreen second =
        new GameScreen() {
          @Override
          public void show(GameView view) {}

          @Override
          public void tell(Event event) {
            if (!(event instanceof Event.Sound)) {
              answer.complete(event);
            }
          }
        };
    try (GameConnection connection = games.connect(view().ref(), second)) {
      connection.send(Command.Do.of(ActionId.SAVE));
      return games
          .parse(((Event.File) answer.orTimeout(1, TimeUnit.MINUTES).join()).text(), null)
          .source(0)
          .open();
    }
  }

  /** Asks something of a copy of the table on the screen. */
  <T> T table(Function<Table<?>, T> question) {
    return question.apply(session().table());
  }

  /** Returns a copy of the table on the screen, which is of this game. */
  <S> Table<S> copyOf(Game<S> game) {
    return Saves.restore(Saves.of(session(), Instant.now()), game).table();
  }

  /** Sends the game on the screen a command from a second screen. */
  void send(Command command) {
    try (GameConnection connection =
        injector.getInstance(Games.class).connect(view().ref(), Mockito.mock(GameScreen.class))) {
      connection.send(command);
    }
    settle();
  }

  String position() {
    return table(WindowTest::positionOf);
  }

  private static <S> String positionOf(Table<S> table) {
    return table
        .game()
        .notation()
        .map(notation -> notation.write(table.state()))
        .orElseGet(() -> table.state().toString());
  }

  String played() {
    return view().moves().stream().map(MoveView::text).collect(Collectors.joining(" "));
  }

  boolean isOver() {
    return view().facts().over();
  }

  List<String> marked(Mark mark) {
    return view().board().marks().getOrDefault(mark, List.of()).stream()
        .map(Cell::toString)
        .toList();
  }

  /** Returns the totals that the statistics show, from the games played onwards. */
  List<String> statistics() {
    return fx(
        () ->
            stage.getScene().getRoot().lookupAll(".totals").stream()
                .flatMap(row -> ((Parent) row).getChildrenUnmodifiable().stream())
                .map(tile -> ((Labeled) tile.lookup(".total")).getText())
                .toList());
  }

  BoardPane board() {
    eventually(() -> assertThat(findBoard()).isPresent());
    return findBoard().orElseThrow();
  }

  Optional<BoardPane> findBoard() {
    return fx(() -> Optional.ofNullable((BoardPane) stage.getScene().lookup("#board")));
  }

  /** Chooses an item of the play screen's menu. */
  void menu(String item) {
    choose("#play-more");
    MenuButton button = (MenuButton) find("#play-more").orElseThrow();
    fx(() -> button.getItems().stream().filter(part -> holds(part, item)).toList())
        .forEach(part -> choose("#" + part.getId()));
    choose(item);
  }

  private static boolean holds(MenuItem part, String query) {
    return part instanceof Menu menu
        && menu.getItems().stream()
            .anyMatch(item -> query.equals(item.getText()) || query.equals("#" + item.getId()));
  }

  void seatAPerson(int seat) {
    fx(
        () ->
            ((ChoiceBox<?>) stage.getScene().lookup("#field-seat-" + seat))
                .getSelectionModel()
                .selectFirst());
    settle();
  }

  Point2D point(String cell) {
    BoardPane board = board();
    return fx(
        () -> {
          stage.getScene().getRoot().layout();
          return board.screenPointOf(Cell.parse(cell));
        });
  }

  /** Clicks cells with the left button. */
  void click(String cells) {
    for (String cell : cells.split(" ", -1)) {
      click(point(cell), MouseButton.PRIMARY);
    }
  }

  void rightClick(String cell) {
    click(point(cell), MouseButton.SECONDARY);
  }

  void hover(String cell) {
    mouse(point(cell), robot -> {});
  }

  /** Steers the keyboard's cursor to a cell with the arrows. */
  void steerTo(String cell) {
    BoardPane board = board();
    type(KeyCode.HOME);
    Point2D goal = point(cell);
    for (int step = 0; step < 2 * Board.MAX_SIDE; step++) {
      String at = fx(board::cursor).toString();
      if (at.equals(cell)) {
        return;
      }
      Point2D way = goal.subtract(point(at));
      KeyCode across = way.getX() > 0 ? KeyCode.RIGHT : KeyCode.LEFT;
      type(Math.abs(way.getX()) > 1 ? across : way.getY() > 0 ? KeyCode.DOWN : KeyCode.UP);
    }
    throw new AssertionError("The cursor does not reach " + cell);
  }

  Appearance appearance() {
    return injector.getInstance(Appearance.class);
  }

  /** Lets playing time pass, a second at a time as on a computer that is awake. */
  void wind(int seconds) {
    for (int second = 0; second < seconds; second++) {
      threads.wind(Duration.ofSeconds(1));
      rest();
    }
  }

  /** Lets time pass in one jump, as while Gridhall is closed. */
  void sleepFor(Duration time) {
    threads.wind(time);
  }
}
