package org.gridhall.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Start;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps what the docs say of the examples true. */
class ExamplesTest {
  private static final Path EXAMPLES = Path.of("..", "examples");
  private static final Path TUTORIAL = Path.of("..", "docs", "plugins", "README.md");

  private static final Path REFERENCE = TUTORIAL.resolveSibling("reference.md");

  @ParameterizedTest
  @CsvSource({
    "tic-tac-toe, 100",
    "connect-four, 200",
    "2048, 200",
    "sudoku, 200",
    "lights-out, 100",
    "sokoban, 200",
    "trails, 200",
    "battleship, 225",
    "hex, 150",
    "dots-and-boxes, 150",
    "nonogram, 225"
  })
  void anExampleIsShort(String name, int limit) throws IOException {
    assertThat(sources(name + "/src/main").lines().count()).isLessThan(limit);
  }

  @Test
  void theDocsCodeIsTheExamplesOwn() throws IOException {
    String code = tight(sources(""));
    assertThat(inDocs("(?s)```java\n(.*?)```"))
        .isNotEmpty()
        .allSatisfy(
            block -> assertThat(code.contains(tight(block.group(1)))).as(block.group(1)).isTrue());
  }

  @Test
  void theTutorialShowsEveryLineOfTicTacToe() throws IOException {
    Stream<String> lines =
        sources("tic-tac-toe/src/main")
            .lines()
            .map(String::strip)
            .filter(line -> !line.matches("(package |import |/\\*\\*).*"));
    assertThat(Files.readString(TUTORIAL)).contains(lines.toList());
  }

  @Test
  void theDocsNameOnlyWhatTheApiHas() throws Exception {
    for (MatchResult name : inDocs("`(?!Map\\.|Integer\\.)([A-Z]\\w+)\\.(\\w+)")) {
      Class<?> type = Class.forName(Game.class.getPackageName() + "." + name.group(1));
      assertThat(Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields())))
          .extracting(Member::getName)
          .contains(name.group(2));
    }
  }

  @Test
  void aPuzzlesThumbnailShowsNoMistake(@TempDir Path folder) throws IOException {
    Game<?> sudoku = Plugin.load(TestPlugins.example("sudoku", folder)).games().get(0);
    for (String row : Illustration.thumbnail(sudoku).picture().board().text().split("/", -1)) {
      assertThat(row.replace(".", "").chars().boxed()).doesNotHaveDuplicates();
    }
  }

  @Test
  @Tag("long")
  void theBestLevelLosesTicTacToeToNoLineOfPlay(@TempDir Path folder) throws IOException {
    Game<?> game = Plugin.load(TestPlugins.example("tic-tac-toe", folder)).games().get(0);
    for (int seed = 0; seed < 3; seed++) {
      for (int seat = 0; seat < 2; seat++) {
        assertNeverLoses(Start.deal(game, Map.of(), seed), seat);
      }
    }
  }

  private static <S> void assertNeverLoses(Start<S> start, int seat) {
    try (Coach<S> coach = new Coach<>(start.game())) {
      assertNeverLoses(start, coach, seat, start.state());
    }
  }

  private static <S> void assertNeverLoses(Start<S> start, Coach<S> coach, int seat, S state) {
    Status status = start.game().rules().status(state);
    assertThat(status.winner().orElse(seat)).as("the winner of %s", state).isEqualTo(seat);
    List<Move> moves =
        status.toMove().orElse(-1) == seat
            ? List.of(coach.choose(state, Budget.of(Duration.ofMinutes(1)).withSeed(start.seed())))
            : start.game().rules().moves(state);
    for (Move move : moves) {
      assertNeverLoses(start, coach, seat, start.game().rules().play(state, move));
    }
  }

  private static List<MatchResult> inDocs(String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(TUTORIAL) + Files.readString(REFERENCE))
        .results()
        .toList();
  }

  private static String sources(String folder) throws IOException {
    StringBuilder code = new StringBuilder();
    for (Path file : TestPlugins.filesIn(EXAMPLES.resolve(folder))) {
      code.append(file.toString().endsWith(".java") ? Files.readString(file) : "");
    }
    return code.toString();
  }

  private static String tight(String code) {
    return code.replaceAll("\\s+", " ").strip();
  }
}
