package org.gridhall.chomp;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Rules;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds hints and verdicts to a plain search through the rules. */
class HintAndReviewTest {
  private static final Pattern EXAMPLE = Pattern.compile("answer (\\w+) with (\\w+), which");
  private static final Pattern ODDS = Pattern.compile("of (\\d+) replies, only (\\d+)");

  private final Chomp game = new Chomp();
  private final Rules<Bar> rules = game.rules();
  private final Advisor<Bar> advisor = game.advisor();
  private final Budget ample = Budget.of(Duration.ofMinutes(10));
  private final PlainSearch search = new PlainSearch();

  @Test
  void hintsAndVerdictsAreTrue() {
    checkRandomBars(100, 5);
  }

  @Test
  @Tag("long")
  void hintsAndVerdictsAreTrueOfAThousandBars() {
    checkRandomBars(1000, 7);
  }

  @Test
  void aReviewFindsTheOneBlunderOfAGame() {
    List<Move> moves = new ArrayList<>();
    Scenario<Bar> start = Scenario.dealt(game, "", 0);
    for (Bar bar = start.state(); !rules.status(bar).isOver(); ) {
      List<Move> wins = search.winningBites(bar);
      List<Move> careless = rules.moves(bar).stream().filter(move -> !wins.contains(move)).toList();
      Move move =
          moves.size() == 4
              ? careless.get(careless.size() - 1)
              : advisor.choose(bar, ample).orElseThrow();
      moves.add(move);
      bar = rules.play(bar, move);
    }

    List<Verdict> verdicts =
        start
            .playedMoves(moves.stream().map(Move::toString).collect(Collectors.joining(" ")))
            .stream()
            .map(played -> advisor.judge(played, ample).orElseThrow().verdict())
            .collect(Collectors.toCollection(ArrayList::new));

    assertThat(verdicts.remove(4)).isEqualTo(Verdict.BLUNDER);
    assertThat(verdicts).isSubsetOf(Verdict.BEST, Verdict.GOOD);
  }

  @ParameterizedTest
  @CsvSource({
    "width=40 height=39, an39, GUESS, too large",
    "width=40 height=39, a3, MISTAKE, two rows",
    "width=40 height=39, a1, BLUNDER, eats the poison",
    "width=40 height=40, an1, MISTAKE, sure win with b2",
    "width=40 height=40, b2, BEST, two arms"
  })
  void aHugeBarIsJudgedOnlyByWhatIsProven(String size, String bite, Verdict verdict, String why) {
    PlayedMove<Bar> played = Scenario.dealt(game, size, 0).playedMoves(bite).get(0);

    Judgement judgement = advisor.judge(played, ample).orElseThrow();

    assertThat(judgement.verdict()).isEqualTo(verdict);
    assertThat(judgement.text()).contains(why);
  }

  private void checkRandomBars(int count, int side) {
    Dice dice = Dice.seeded(side);
    Set<String> seen = new HashSet<>();
    while (seen.size() < count) {
      Scenario<Bar> bar = Scenario.given(game, randomStaircase(dice, side));
      if (!bar.status().isOver() && seen.add(bar.position())) {
        checkHint(bar.state(), advisor.hint(bar.state(), ample).orElseThrow());
        checkVerdict(bar.playedMoves(dice.pick(bar.moves())).get(0));
      }
    }
  }

  /** Walks along the edge of a staircase, so that each is as likely as another. */
  private static String randomStaircase(Dice dice, int side) {
    List<String> rows = new ArrayList<>();
    int length = side;
    for (int step : dice.shuffled(IntStream.range(0, 2 * side).boxed().toList())) {
      if (step < side) {
        length--;
      } else {
        rows.add("#".repeat(length) + ".".repeat(side - length));
      }
    }
    return String.join("/", rows) + " 0";
  }

  private void checkHint(Bar bar, Hint hint) {
    Move move = hint.move().orElseThrow();
    Bar left = rules.play(bar, move);
    String text = hint.text();
    assertThat(hint.isCertain()).isTrue();
    if (search.winningBites(bar).isEmpty()) {
      assertThat(text).containsAnyOf("very bite loses", "Only the poison");
      checkShape(bar, text);
      Matcher odds = ODDS.matcher(text);
      if (odds.find()) {
        assertThat(rules.moves(left)).hasSize(Integer.parseInt(odds.group(1)));
        assertThat(search.winningBites(left)).hasSize(Integer.parseInt(odds.group(2)));
      }
      assertThat(!text.contains("one tile") || bar.bite(move.cell()).size() == 1).isTrue();
      return;
    }
    assertThat(move).as("%s in %s", hint, bar).isIn(search.winningBites(bar));
    assertThat(!text.contains("only way") || search.winningBites(bar).size() == 1).isTrue();
    Matcher example = EXAMPLE.matcher(text);
    if (example.find()) {
      assertThat(Move.parse(example.group(1))).isIn(rules.moves(left));
      left = rules.play(left, Move.parse(example.group(1)));
      assertThat(Move.parse(example.group(2))).isIn(search.winningBites(left));
      left = rules.play(left, Move.parse(example.group(2)));
    }
    checkShape(left, text);
  }

  private static void checkShape(Bar bar, String text) {
    List<Cell> tiles = bar.bite(Bar.CORNER);
    long top = tiles.stream().filter(tile -> tile.row() == 0).count();
    long left = tiles.stream().filter(tile -> tile.column() == 0).count();
    Map.of(
            "poison", tiles.size() == 1,
            "two arms", top == left && tiles.size() == 2 * top - 1,
            "two rows", left == 2 && tiles.size() == 2 * top - 1,
            "two columns", top == 2 && tiles.size() == 2 * left - 1)
        .forEach(
            (claim, holds) ->
                assertThat(holds || !text.contains(claim)).as("%s of %s", text, bar).isTrue());
  }

  private void checkVerdict(PlayedMove<Bar> played) {
    Judgement judgement = advisor.judge(played, ample).orElseThrow();
    List<Move> wins = search.winningBites(played.before());
    boolean keepsWin = wins.contains(played.move());
    assertThat(judgement.standing()).hasValue(keepsWin ? 1 : 0);
    assertThat(judgement.verdict() == Verdict.BLUNDER).isEqualTo(!wins.isEmpty() && !keepsWin);
    if (judgement.verdict() == Verdict.BLUNDER) {
      assertThat(judgement.better().orElseThrow()).isIn(wins);
      judgement
          .cells()
          .forEach(reply -> assertThat(Move.of(reply)).isIn(search.winningBites(played.after())));
    }
  }
}
