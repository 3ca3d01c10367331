package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.ManualScheduler;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.fixture.Trio;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Facts;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Board;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.HiddenShips;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.share.Daily;
import org.gridhall.engine.table.TimeControl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a screen sends, nothing fails, and what was saved opens as it was shown. The commands
 * are seeded; new deals are as random as in play. For a longer run, set the system properties
 * {@code commands} and {@code seed}.
 */
class RandomCommandsTest extends AppFixture {
  private static final int COMMANDS = Integer.getInteger("commands", 100);
  private static final String PROBLEMS =
"""
[Result "0-1"] [FEN "W:W32,28,23,19:B20,11,9,5"] 1. 28-24 20x27 2. 19-15 11x18 0-1

[Result "1-0"] [FEN "B:W19:B11"] 1-0

[Black "Ann"] [White "Bob"] 1. 11-15 {Usual.} 23-19 (1... 24-20) 2. 8-11 1-0
""";

  private final Random random = new Random(Integer.getInteger("seed", 25));
  private final RandomCommands commands = new RandomCommands(random);

  /** Has a move without cells. */
  private static final class Sweep extends Fill {
    @Override
    public List<Move> moves(Board<Spot> board) {
      return status(board).isOver() ? List.of() : List.of(Move.of("next"));
    }

    @Override
    public Board<Spot> play(Board<Spot> board, Move move) {
      return super.play(board, super.moves(board).get(0));
    }
  }

  @BeforeEach
  void cutSearchesShort() {
    time.cutSearchesShort(20);
  }

  static Stream<Game<?>> smallGames() {
    return Stream.of(
        new LearningTest.Taught(),
        new DragAndPencilTest.Digits(),
        new DragAndPencilTest.PaintedWithALetter(),
        new Sweep(),
        new Dig(),
        new Duel(),
        new Trio(),
        new HiddenShips());
  }

  @ParameterizedTest
  @CsvSource({
    "chomp, width=4 height=3",
    "othello, width=4 height=4",
    "checkers, ''",
    "takuzu, size=4",
    "samegame, width=4 height=3 kinds=2",
    "noahsark, width=4 height=2 kinds=2",
    "minesweeper, width=5 height=5 mines=3"
  })
  void aBuiltInGameTakesAnyCommands(String game, String options) {
    Map<String, String> form = new HashMap<>();
    Options.parse(options).forEach((key, value) -> form.put("option." + key, value));
    tryEveryWayIn(catalog.get(game), form);
  }

  @ParameterizedTest
  @MethodSource("smallGames")
  void aPluginsGameTakesAnyCommands(Game<?> game) {
    install(game);
    tryEveryWayIn(game, new HashMap<>());
    if (Daily.exists(game)) {
      sendAndReopen(games.daily(game.about().id(), LocalDate.of(2030, 1, 31)));
    }
  }

  @Test
  void aFilesProblemsAndGamesTakeAnyCommands() {
    GameList file = games.parse(PROBLEMS, "checkers");
    assertThat(IntStream.range(0, file.size()).mapToObj(index -> file.open(index).purpose()))
        .containsExactly(Purpose.PROBLEM, Purpose.PROBLEM, Purpose.REVIEW);
    IntStream.range(0, file.size()).forEach(index -> sendAndReopen(games.open(file, index)));
  }

  @ParameterizedTest
  @MethodSource("smallGames")
  void aRoomTakesAnyCommandsFromPlayersAndSpectators(Game<?> game) {
    RoomFixture room = new RoomFixture() {};
    room.time.cutSearchesShort(20);
    TimeControl clock = game.about().seats().size() == 2 ? new TimeControl(3, 2) : TimeControl.NONE;
    Map<String, TestScreen> present =
        new HashMap<>(Map.of("Ann", room.openRoom(game, clock), "Bob", room.join("Bob", profile)));
    for (int step = 0; step < 3 * COMMANDS && !room.calledOff; step++) {
      String name = List.of("Ann", "Bob", "Cy").get(random.nextInt(3));
      if (present.containsKey(name) && random.nextInt(25) == 0) {
        present.remove(name).leave();
      } else if (present.containsKey(name)) {
        send(present.get(name), room.time);
        assertNothingFailed(present.get(name));
      } else if (random.nextInt(5) == 0) {
        present.put(name, room.watch(name));
      }
    }
  }

  private void tryEveryWayIn(Game<?> game, Map<String, String> form) {
    String id = game.about().id();
    sendAndReopen(games.start(id, form));
    sendAndReopen(game.notation().isPresent() ? games.setUp(id, form) : games.study(id, form));
    if (!game.lessons().isEmpty()) {
      sendAndReopen(games.lesson(id, game.lessons().get(0).id()));
    }
    if (game.about().seats().size() > 1) {
      form.putAll(Map.of("seat.1", "person", "clock", "1+0", "match", "2"));
      sendAndReopen(games.start(id, form));
    }
  }

  private void sendAndReopen(GameRef ref) {
    TestScreen screen = connect(ref);
    for (int step = 1; step <= COMMANDS && screen.events(Event.Closed.class).isEmpty(); step++) {
      send(screen, time);
      assertNothingFailed(screen);
      if (step % 25 == 0 && screen.events(Event.Closed.class).isEmpty()) {
        screen = reopened(screen);
      }
    }
    screen.leave();
  }

  private void send(TestScreen screen, ManualScheduler clock) {
    screen.send(commands.next(screen.view()));
    clock.pass(random.nextInt(100) == 0 ? 130_000 : random.nextInt(3) == 0 ? 700 : 0);
  }

  /**
   * Checks a study against its save. A game that is stored is opened by a new run of the program.
   */
  private TestScreen reopened(TestScreen screen) {
    if (screen.can(ActionId.DELETE_STUDY) && screen.can(ActionId.SAVE)) {
      TestScreen copy = open(saveOf(screen), screen.view().ref().game());
      assertThat(copy.list()).isEqualTo(screen.list());
      copy.leave();
    }
    GameView shown = screen.act(ActionId.STOP_REPLAY).view();
    boolean stored =
        shown.study() == null
            && profile.list(shown.ref().game(), SaveState.values()).join().stream()
                .anyMatch(listed -> listed.id().equals(shown.ref().key()));
    if (!stored) {
      return screen;
    }
    GameView before = screen.act(ActionId.LAST_MOVE).send(new Command.Hold(null)).view();
    endProgram();
    startProgram();
    TestScreen again = connect(before.ref());
    assertThat(essentials(again.view())).isEqualTo(essentials(before));
    GameView after = again.view();
    if (before.board() != null
        && after.board() != null
        && after.study() == null
        && after.facts().preferences().equals(before.facts().preferences())) {
      assertThat(look(after.board().drawing())).isEqualTo(look(before.board().drawing()));
    }
    return again;
  }

  /** A ship's place may be the other seat's secret. */
  private static List<Object> essentials(GameView view) {
    Facts facts = view.facts();
    boolean secret = view.ref().game().equals("ships");
    List<Object> essentials =
        new ArrayList<>(
            Arrays.asList(facts.options(), facts.toMove(), facts.winner(), facts.ending()));
    view.moves().forEach(move -> essentials.add(secret ? move.seat() : move.text()));
    view.players().forEach(player -> essentials.add(player.total()));
    // A result keeps the names, times and time bonus with which it was first reached.
    if (!facts.over()) {
      view.moves().forEach(move -> essentials.add(move.millis()));
      view.players().forEach(player -> essentials.add(player.name()));
      essentials.add(facts.scores());
    }
    return essentials;
  }

  private static List<Object> look(BoardDrawing drawing) {
    return List.of(drawing.tiles().stream().map(drawing.sprites()::get).toList(), drawing.above());
  }

  /** A refusal in words, such as that of a position, is no failure. */
  private static void assertNothingFailed(TestScreen screen) {
    assertThat(screen.events(Event.Failed.class))
        .as("after %s", screen.moves())
        .allSatisfy(
            failed -> {
              assertThat(failed.title().key()).isEqualTo("play.didNotWork");
              assertThat(failed.text().key()).doesNotStartWith("plugin.");
            });
  }
}
