package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.withSettings;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.stage.PopupWindow;
import org.gridhall.app.Games;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.store.Saves;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.board.BoardPane;
import org.gridhall.launcher.help.SettingsMenu;
import org.gridhall.launcher.picker.DailiesScreen;
import org.gridhall.launcher.transfer.Importer;
import org.gridhall.launcher.widgets.Dialogs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

/**
 * Lets a monkey loose, also during animations and while the computer thinks. It is led to each
 * screen and mode in turn, and goes on from there by itself. The seed fixes its choices but not the
 * deals or the timing, so a failure lists the last gestures.
 */
@Tag("long")
class MonkeyTest extends WindowTest {
  private static final int GESTURES = Integer.getInteger("monkey.gestures", 2000);
  private static final long SEED = Long.getLong("monkey.seed", 1);
  private static final Duration THINKING_TIME = Duration.ofMillis(700);
  private static final int REMEMBERED = 25;
  private static final int GESTURES_A_VISIT = 50;
  private static final int FEWEST_IN_A_PLACE = 10;
  private static final String FINISHED_OTHELLO = "d3 c3 b3 d2 e1 d6 d7 e3 f4";
  private static final String PROBLEMS =
      """
    [Event "One"][FEN "B:W14,22,30:B1,2,9"][Result "1-0"] *

    [Event "Two"][FEN "W:W18,27,30:B2,6,14"][Result "1/2-1/2"] *
    """;

  private final PrintStream realErrors = System.err;
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final Deque<String> last = new ArrayDeque<>();
  private final Map<String, Integer> gesturesByPlace = new TreeMap<>();
  private final Set<String> commands = new ConcurrentSkipListSet<>();
  private final Map<Object, List<Move>> movesByPosition = new HashMap<>();

  @AfterEach
  void restoreErrors() {
    System.setErr(realErrors);
  }

  @Test
  void nothingThrowsFreezesOrBreaksTheRules() {
    fileDialogsAlwaysChoose();
    openPicker();
    System.setErr(new PrintStream(errors, true, StandardCharsets.UTF_8));
    Monkey monkey = fx(() -> new Monkey(stage, SEED));
    Map<String, Runnable> places = places();
    List<String> names = List.copyOf(places.keySet());
    for (int gesture = 0; gesture < GESTURES; gesture++) {
      String goal = names.get(gesture / GESTURES_A_VISIT % names.size());
      boolean leftTooSoon =
          gesturesByPlace.getOrDefault(goal, 0) < FEWEST_IN_A_PLACE
              && !fx(this::placesOnShow).contains(goal);
      if (gesture % GESTURES_A_VISIT == 0 || leftTooSoon) {
        assertGoesOn();
        tidyUp();
        places.get(goal).run();
        settle();
      }
      List<Move> legal = legalMoves();
      List<String> here = fx(this::placesOnShow);
      here.forEach(place -> gesturesByPlace.merge(place, 1, Integer::sum));
      remember(gesture + " " + here + ": " + fx(() -> monkey.act(legal)));
      layOut();
      sleepFor(THINKING_TIME);
      assertThat(uncaught).as(this::story).isEmpty();
      assertThat(complaints()).as(this::story).isEmpty();
      // A file that is offered as a plugin and "is not a jar file, or it is damaged" is rightly
      // refused.
      String messages = fx(this::messages);
      assertThat(messages)
          .as(() -> messages + "\n" + story())
          .doesNotContain("went wrong", "has failed", "is damaged (", "or damaged");
    }
    System.out.printf(
        "%d gestures %s%n%d kinds of command %s%n",
        GESTURES, gesturesByPlace, commands.size(), commands);
    assertThat(names)
        .allSatisfy(
            place ->
                assertThat(gesturesByPlace.get(place))
                    .as(place)
                    .isGreaterThanOrEqualTo(FEWEST_IN_A_PLACE));
    assertEverySaveOpens();
  }

  /** Notes each kind of command that reaches a game. */
  @Override
  Games games(Catalog catalog, Profile profile) {
    Games real = super.games(catalog, profile);
    Games watched = mock(Games.class, withSettings().stubOnly().defaultAnswer(delegatesTo(real)));
    doAnswer(call -> noting(real.connect(call.getArgument(0), call.getArgument(1))))
        .when(watched)
        .connect(any(), any());
    return watched;
  }

  private GameConnection noting(GameConnection real) {
    return new GameConnection() {
      @Override
      public void send(Command sent) {
        Command command = sent instanceof Command.At at ? at.command() : sent;
        commands.add(
            command instanceof Command.Do action
                ? action.id().name()
                : command.getClass().getSimpleName());
        real.send(sent);
      }

      @Override
      public void close() {
        real.close();
      }
    };
  }

  /**
   * Returns the way to each place that the monkey must reach, by its name in {@link #placesOnShow}.
   */
  private Map<String, Runnable> places() {
    Games games = injector.getInstance(Games.class);
    Menus menus = injector.getInstance(Menus.class);
    Map<String, Runnable> places = new LinkedHashMap<>();
    places.put("picker", () -> fx(navigator()::showPicker));
    places.put("setup", () -> fx(() -> navigator().showSetup("othello")));
    for (Game<?> game : injector.getInstance(Catalog.class).games()) {
      String id = game.about().id();
      places.put(id, () -> show(games.start(id, menus.setup(id).state())));
    }
    places.put("study", () -> show(games.open(games.parse(FINISHED_OTHELLO, "othello"), 0)));
    places.put("problem", () -> show(games.open(games.parse(PROBLEMS, "checkers"), 0)));
    places.put(
        "file list",
        () ->
            fx(
                () ->
                    injector.getInstance(Importer.class).offer(games.parse(PROBLEMS, "checkers"))));
    places.put(
        "position editor", () -> show(games.setUp("checkers", menus.setup("checkers").state())));
    places.put("daily-list", () -> fx(navigator()::showDailies));
    places.put("daily", () -> show(games.daily("chomp", DailiesScreen.today())));
    places.put("lesson", () -> show(games.lesson("takuzu", "rules")));
    places.put(
        "trial",
        () -> {
          deal("takuzu", "", SEED);
          send(Command.Do.of(ActionId.TRIAL));
        });
    places.put(
        "clocks",
        () ->
            show(
                games.start(
                    "othello",
                    menus
                        .change("othello", menus.setup("othello").state(), "clock", "1+0")
                        .state())));
    places.put(
        "another language",
        () -> {
          deal("checkers", "", SEED);
          chooseLanguage("de");
        });
    places.put("history", () -> fx(() -> navigator().showHistory("othello", "")));
    return places;
  }

  /** Names the screen, and the modes that it is in. */
  private List<String> placesOnShow() {
    Scene scene = stage.getScene();
    List<String> places =
        Stream.of("picker", "setup", "history", "daily-list")
            .filter(id -> scene.lookup("#" + id) != null)
            .collect(Collectors.toCollection(ArrayList::new));
    if (scene.lookup("#board") instanceof BoardPane board) {
      places.addAll(modesOf(board.game()));
    }
    if (scene.lookup("#filed-games") != null) {
      places.add("file list");
    }
    if (!Language.current().getLanguage().equals("en")) {
      places.add("another language");
    }
    return places;
  }

  private List<String> modesOf(GameView view) {
    Predicate<ActionId> offers =
        id -> view.actions().stream().anyMatch(action -> action.id() == id);
    if (view.study() != null) {
      return List.of(
          offers.test(ActionId.CHOOSE_TILE)
              ? "position editor"
              : offers.test(ActionId.SHOW_SOLUTION) ? "problem" : "study");
    }
    Game<?> game = game(view.ref().game());
    Map<String, Boolean> modes =
        Map.of(
            view.ref().game(),
            true,
            "daily",
            view.subtitle().words().startsWith("Daily"),
            "lesson",
            game.lessons().stream()
                .anyMatch(
                    lesson ->
                        Text.label(game, lesson.title()).words().equals(view.subtitle().words())),
            "trial",
            offers.test(ActionId.KEEP_TRIAL),
            "clocks",
            !view.clock().seats().isEmpty());
    return modes.keySet().stream().filter(modes::get).toList();
  }

  private void show(GameRef game) {
    fx(() -> navigator().open(game, null));
  }

  /** Undoes what the monkey would seldom undo by itself. The checks read English. */
  private void tidyUp() {
    fx(
        () -> {
          List.copyOf(javafx.stage.Window.getWindows()).stream()
              .filter(PopupWindow.class::isInstance)
              .forEach(javafx.stage.Window::hide);
          injector.getInstance(Dialogs.class).close();
          appearance().zoomProperty().set(100);
        });
    if (!Language.current().getLanguage().equals("en")) {
      chooseLanguage("en");
    }
    rest();
  }

  private void chooseLanguage(String code) {
    fx(
        () ->
            injector.getInstance(SettingsMenu.class).items().stream()
                .flatMap(
                    item -> item instanceof Menu menu ? menu.getItems().stream() : Stream.empty())
                .filter(item -> ("language-" + code).equals(item.getId()))
                .forEach(MenuItem::fire));
  }

  private void assertEverySaveOpens() {
    Catalog catalog = injector.getInstance(Catalog.class);
    close();
    List<Text> warnings = new CopyOnWriteArrayList<>();
    try (Profile profile = new Profile(folder, warnings::add)) {
      for (Game<?> game : catalog.games()) {
        profile
            .list(game.about().id(), SaveState.values())
            .join()
            .forEach(
                listed ->
                    assertThat(
                            profile.load(listed).join().map(stored -> Saves.restore(stored, game)))
                        .as("%s", listed)
                        .isPresent());
      }
    }
    assertThat(warnings).isEmpty();
    assertThat(complaints()).isEmpty();
    assertThat(folder.resolve("damaged")).doesNotExist();
  }

  /** The moves come from the last save, so that asking for them changes nothing in the game. */
  private List<Move> legalMoves() {
    return findBoard()
        .map(board -> fx(board::game))
        .map(
            view ->
                movesByPosition.computeIfAbsent(
                    List.of(view.ref(), view.epoch(), view.moves().size()),
                    position -> savedMoves(view).orElseGet(() -> everyCell(view))))
        .orElse(List.of());
  }

  private Optional<List<Move>> savedMoves(GameView view) {
    Profile profile = injector.getInstance(Profile.class);
    return profile.list(view.ref().game(), SaveState.PLAYING).join().stream()
        .filter(listed -> listed.id().equals(view.ref().key()))
        .findAny()
        .flatMap(
            listed ->
                profile
                    .load(listed)
                    .join()
                    .map(stored -> Saves.restore(stored, game(view.ref().game()))))
        .map(session -> session.table().moves());
  }

  private static List<Move> everyCell(GameView view) {
    return view.board() == null
        ? List.of()
        : view.board().drawing().picture(false).cells().stream().map(Move::of).toList();
  }

  /** Left alone, a game either waits for a person or makes a move. */
  private void assertGoesOn() {
    rest();
    if (findBoard().isEmpty() || !shows("#action-new") || shows(".dialog")) {
      return;
    }
    GameView before = view();
    eventually(
        () -> {
          GameView now = view();
          assertThat(
                  now.facts().mayMove()
                      || now.facts().over()
                      || now.facts().stuck()
                      || now.board() == null
                      || !now.moves().equals(before.moves()))
              .as(this::story)
              .isTrue();
        });
  }

  /** Monocle, which stands in for a display, can trip over its own buffer just after a resize. */
  private String complaints() {
    String all = errors.toString(StandardCharsets.UTF_8);
    return Boolean.getBoolean("testfx.headless")
        ? all.replaceAll(".*Too small int buffer size.*\\R?(\\tat .*\\R?)*+", "")
        : all;
  }

  private String messages() {
    return Stream.of(".dialog > .label", "#banner", "#notice", "#study-notice")
        .flatMap(query -> stage.getScene().getRoot().lookupAll(query).stream())
        .map(node -> node instanceof Label label ? label.getText() : node.getAccessibleText())
        .collect(Collectors.joining(" "));
  }

  private String story() {
    return String.join("\n", last) + "\n";
  }

  private void remember(String gesture) {
    last.addLast(gesture);
    if (last.size() > REMEMBERED) {
      last.removeFirst();
    }
  }

  private void fileDialogsAlwaysChoose() {
    AtomicReference<Path> written = new AtomicReference<>();
    Mockito.when(fileDialogs.save(any(), any()))
        .then(
            call -> {
              written.set(folder.resolve(call.<String>getArgument(0)));
              return Optional.of(written.get());
            });
    Mockito.when(fileDialogs.open()).then(call -> Optional.ofNullable(written.get()));
    Mockito.when(fileDialogs.openPlugin()).then(call -> Optional.ofNullable(written.get()));
  }
}
