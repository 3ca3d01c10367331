package org.gridhall.noahsark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.core.Status;
import org.gridhall.engine.entry.GestureEffect;
import org.gridhall.engine.entry.MoveEntry;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.PathRule;
import org.gridhall.noahsark.pairing.Reachability;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class NoahsArkRulesTest {
  private static final NoahsArk GAME = new NoahsArk();

  @Test
  void aPairThatTouchesGoesInEitherOrderAndNothingFalls() {
    given("ab/cc").play("a2-b2").expect("ab/..");
    given("ab/cc").play("b2-a2").expect("ab/..");
  }

  @Test
  void aPathMayTurnAnyNumberOfTimes() {
    given(
            """
            a.b...
            c.d.e.
            f...ga
            """)
        .play("a1-f3")
        .expect(
            """
            ..b...
            c.d.e.
            f...g.
            """);
  }

  @Test
  void aPathNeitherLeavesTheBoardNorCutsACorner() {
    assertThat(given("aba/cbc").refusal("a1-c1"))
        .contains("No path of empty cells leads from one lion to the other.");
    assertThat(given("a.b/bc./cda").moves()).doesNotContain("a1-c3");
    assertThat(given("ba/ac").moves()).isEmpty();
  }

  @Test
  void withTwoBendsAPathMayRunAroundTheOutside() {
    twoBends("aba/cbc").play("a1-c1 a2-c2").expect(".b./.b.");
    assertThat(twoBends("ab/ba").status().isStuck()).isTrue();
  }

  @Test
  void withTwoBendsAThirdTurnIsRefusedWithTheReason() {
    String maze = "bbbbbb/ba.ccb/bc..cb/bcc.ab/bbbbbb";
    assertThat(given(maze).moves()).contains("b2-e4");
    assertThat(twoBends(maze).refusal("b2-e4"))
        .contains("No path with at most two bends leads from one lion to the other.");
  }

  @Test
  void aPairWithTwoPathsIsListedOnce() {
    assertThat(given("a../.b./..a").moves()).containsExactly("a1-c3");
    assertThat(given("aa/aa").moves()).containsExactly("a1-b1", "a1-a2", "b1-b2", "a2-b2");
  }

  @Test
  void threeClicksTakeExactlyOnePair() {
    Scenario<Position> after = given("aa/aa").click("a1 b1 a2").expect("../aa");
    assertThat(after.status().scores()).containsExactly(10);
  }

  @Test
  void aClickOnAnUnlikeAnimalPicksThatOneWithoutComplaint() {
    MoveEntry<Position> entry = new MoveEntry<>(GAME, given("aba/cbc").state());
    entry.press(Cell.parse("a1"), Press.PRIMARY);
    assertThat(entry.path()).containsExactly(Cell.parse("a1"));
    assertThat(entry.press(Cell.parse("a2"), Press.PRIMARY)).isInstanceOf(GestureEffect.None.class);
    assertThat(entry.path()).containsExactly(Cell.parse("a2"));
    assertThat(entry.press(Cell.parse("c2"), Press.PRIMARY))
        .isInstanceOf(GestureEffect.Refuse.class);
  }

  @Test
  void aTextThatNamesNoPairIsRefusedWithTheReason() {
    Scenario<Position> board = given("ab./ab.");
    assertThat(board.refusal("a1-b1")).contains("lion on a1 and the elephant on b1 are not alike");
    assertThat(board.refusal("a1-c1")).contains("no animal on c1");
    assertThat(board.refusal("a1-a1")).contains("two different cells");
    assertThat(board.refusal("a1")).contains("two different cells");
    assertThat(board.refusal("a1-z9")).contains("z9 is not on the board");
  }

  @Test
  void aDeadEndIsStuckButNotLost() {
    Status status = given("ab/ba").status();
    assertThat(status.isStuck()).isTrue();
    assertThat(status.isOver()).isFalse();
  }

  @Test
  void clearingTheBoardWinsWithTenAPair() {
    Status status = given("aba/cbc").play("b1-b2 a1-c1 a2-c2").status();
    assertThat(status.winner()).hasValue(0);
    assertThat(status.scores()).containsExactly(30);
  }

  @Test
  void millionsOfPairsAreCountedWithoutBeingMade() {
    Board<Animal> stripes =
        Board.of(
            100,
            100,
            cell -> cell.row() % 2 == 0 && cell.column() > 0 ? Animal.LION : Animal.EMPTY);
    List<Move> moves = GAME.rules().moves(Position.of(Reachability.of(stripes, PathRule.ANY)));
    assertThat(moves.size()).isEqualTo(4950 * 4949 / 2);
    assertThat(moves.get(moves.size() - 1)).hasToString("cu99-cv99");
  }

  @Test
  void everyAnimalDiffersInNameAndInShapeAlone() {
    assertThat(Animal.KINDS).hasSize(26).extracting(Animal::spokenName).doesNotHaveDuplicates();
    assertThat(Animal.KINDS)
        .extracting(kind -> given("" + kind.symbol()).svg("", false).replaceAll("#\\w{6}", ""))
        .doesNotHaveDuplicates()
        .as("no text but coordinates")
        .allMatch(svg -> svg.split("<text", -1).length <= 3);
  }

  private static Scenario<Position> twoBends(String diagram) {
    return Scenario.given(GAME, diagram, "path=twobends");
  }

  private static Scenario<Position> given(String diagram) {
    return Scenario.given(GAME, diagram);
  }
}
