package org.gridhall.noahsark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.Picture;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class NoahsArkRendererTest {
  private static final NoahsArk GAME = new NoahsArk();

  @Test
  void theShortestPathIsTracedAndThePairGoesToTheArk() {
    List<Motion> motions = motions(Scenario.given(GAME, "a../.../..a/bbb/bbb/bbb/bbb"), "a1-c3");
    assertThat(motions)
        .map(Motion::kind)
        .containsExactly(Motion.Kind.TRACE, Motion.Kind.EXIT, Motion.Kind.EXIT);
    assertThat(motions.get(0).path()).hasToString("[a1, b1, c1, c2, c3]");
    assertThat(motions.get(1).path()).hasToString("[a1, b9]");
    assertThat(motions.get(2).path()).hasToString("[c3, b9]");
  }

  @Test
  void theDiagramsOfTheRulesPageHaveNoArk() {
    assertThat(Pattern.compile("position: (.*)").matcher(GAME.about().rulesPage()).results())
        .isNotEmpty()
        .allMatch(diagram -> roomBelow(Scenario.given(GAME, diagram.group(1)), "") == 0);
  }

  @Test
  void aDealHasAnArkExceptOnPaper() {
    Scenario<Position> deal = Scenario.dealt(GAME, "width=6 height=6", 1);
    String onPaper = GAME.renderer().preferencesOnPaper();
    String hull = "#b0703c";

    assertThat(roomBelow(deal, "")).isPositive();
    assertThat(deal.svg("", false)).contains(hull);
    assertThat(roomBelow(deal, onPaper)).isZero();
    assertThat(deal.svg(onPaper, false)).doesNotContain(hull);
  }

  @Test
  void aPathAroundTheOutsideIsTracedThere() {
    assertThat(motions(Scenario.given(GAME, "aba/cbc", "path=twobends"), "a1-c1").get(0).path())
        .map(Cell::row)
        .containsExactly(0, -1, -1, -1, 0);
  }

  @Test
  void aKindsFirstPairFillsAWindowAndItsLastPairTheLast() {
    Scenario<Position> game = Scenario.given(GAME, "aaaaaa/bbbbbb");
    assertThat(windows(game)).isEqualTo("....");
    assertThat(windows(game.play("a2-b2"))).isEqualTo(".b..");
    assertThat(windows(game.play("a2-b2 c2-d2 a1-b1"))).isEqualTo("ab..");
    assertThat(windows(game.play("a2-b2 c2-d2 a1-b1 e2-f2"))).isEqualTo("ab.b");
  }

  @Test
  void theClockChangesOnlyTwoShapes() {
    Picture<Position> picture = Picture.of(GAME, Scenario.dealt(GAME, "", 1).state());
    BoardDrawing early = new BoardRecorder().record(picture);
    BoardDrawing late = new BoardRecorder().record(picture.withTimeUsed(0.5));
    assertThat(late.below()).isEqualTo(early.below());
    assertThat(late.above()).hasSize(2).isNotEqualTo(early.above());
  }

  @Test
  void aWinEndsOnARainbowThatTheEmptyCellsReveal() {
    Scenario<Position> game = Scenario.given(GAME, "aa/bb").play("a1-b1");
    assertThat(motions(game, "a2-b2"))
        .filteredOn(motion -> motion.kind() == Motion.Kind.VANISH)
        .map(motion -> motion.path().toString())
        .containsExactly("[a1]", "[b1]");
    String violet = "#a48ae6";
    assertThat(game.play("a2-b2").svg("", false)).contains(violet);
    assertThat(game.svg("", false)).doesNotContain(violet);
    assertThat(Scenario.given(GAME, "../..").svg("", false)).doesNotContain(violet);
  }

  private static String windows(Scenario<Position> game) {
    return Passengers.atWindows(game.state(), 4).stream()
        .map(animal -> String.valueOf(animal.symbol()))
        .collect(Collectors.joining());
  }

  private static List<Motion> motions(Scenario<Position> before, String move) {
    return GAME.renderer().motions(before.state(), Move.parse(move), before.play(move).state());
  }

  private static double roomBelow(Scenario<Position> game, String preferences) {
    return GAME.renderer()
        .roomBelow(game.state(), GAME.renderer().preferences().resolve(Options.parse(preferences)));
  }
}
