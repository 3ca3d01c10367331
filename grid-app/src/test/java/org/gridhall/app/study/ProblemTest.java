package org.gridhall.app.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.view.ActionId;
import org.junit.jupiter.api.Test;

class ProblemTest extends AppFixture {
  private static final String SHOT =
      """
      [Event "Shot"]
      [Result "0-1"]
      [FEN "W:W32,28,23,19:B20,11,9,5"]
      1. 28-24 {The key.} 20x27 2. 19-15 11x18 3. 23x14 9x18 4. 32x14 0-1

      """;
  private static final String TWO_FOR_ONE =
      "[Event \"Bare\"]\n[Result \"1-0\"]\n[FEN \"B:W19:B10,11\"]\n1-0\n\n";

  @Test
  void aSetUpOpensAtItsStartWithItsTaskAndWithoutItsSolution() {
    TestScreen screen = open(SHOT, "checkers");

    assertThat(screen.headline()).isEqualTo("White to move and win");
    assertThat(screen.view().toString()).doesNotContain("28-24", "The key");
    assertThat(screen.can(ActionId.SAVE) || screen.can(ActionId.ENGINE)).isFalse();
    assertThat(screen.act(ActionId.SHOW_SOLUTION).list()).startsWith("1… 28-24 {The key.}");
  }

  @Test
  void theComputerDefendsByTheBookAndWhatIsSolvedIsTickedOff() {
    GameList file = games.parse(SHOT + "[FEN \"W::\"]\n*\n\n" + TWO_FOR_ONE, "checkers");
    TestScreen screen = connect(games.open(file, 0));

    solveTheShot(screen);

    assertThat(screen.headline()).isEqualTo("Solved");
    assertThat(screen.act(ActionId.NEXT_IN_FILE).view().study().place().words())
        .isEqualTo("Problem 3 of 3");
    assertThat(file.view("", -1, false, 0, 9).count().words()).endsWith("1 solved");
    endProgram();
    startProgram();
    assertThat(games.parse(TWO_FOR_ONE + SHOT, "checkers").view("", -1, false, 0, 9).entries())
        .extracting(entry -> entry.cells().get(0).words())
        .containsExactly("Bare", "✓ Shot");
  }

  @Test
  void aProblemIsTickedOffThoughItsFileHasLeftTheMemory() {
    TestScreen screen = connect(games.open(games.parse(SHOT + TWO_FOR_ONE, "checkers"), 0));
    System.gc();
    solveTheShot(screen);
    assertThat(profile.solved().join()).hasSize(1);
  }

  @Test
  void aTryThatIsProvenWrongIsRefutedAndCanBeTakenBack() {
    TestScreen screen =
        open("[Result \"1-0\"]\n[FEN \"B:W19:B11\"]\n1-0", "checkers").play("11-15");

    time.pass(500);

    assertThat(screen.headline()).isEqualTo("That is not it");
    assertThat(screen.notice()).contains("19x10 wins");
    assertThat(screen.act(ActionId.TRY_AGAIN).list()).isEmpty();
    assertThat(screen.view().board().mayMove()).isTrue();

    screen.play("11-16").act(ActionId.SHOW_SOLUTION);
    assertThat(screen.list()).isEqualTo("1. 11-16");
    assertThat(screen.view().study().engine()).isNotNull();
  }

  @Test
  void wordsThatNameTheAnswerAreNotShownWithTheTask() {
    String position = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X; ";

    TestScreen screen = open(position + "G8:+18; H1:+12;", "othello");

    assertThat(screen.headline()).isEqualTo("Find the best move for Black");
    assertThat(screen.notice()).isEqualTo("You play Black.");
    assertThat(open(position + "From a final", "othello").notice()).startsWith("From a final");
  }

  @Test
  void aGamesMistakesBecomeProblems() {
    Map<String, String> form = new HashMap<>(TWO_PEOPLE);
    form.putAll(Map.of("option.width", "3", "option.height", "2"));
    TestScreen screen = soon(start("chomp", form).play("b1 a2 a1").act(ActionId.REVIEW));

    assertThat(screen.act(ActionId.LEARN).headline()).isEqualTo("Find a better move than 1. b1");
    assertThat(screen.play("b1").notice()).contains("move of the game");
    assertThat(soon(screen.act(ActionId.TRY_AGAIN).play("c1")).headline())
        .isEqualTo("That is not it");
    assertThat(screen.act(ActionId.TRY_AGAIN).play("c2").headline()).isEqualTo("Solved");
    assertThat(screen.act(ActionId.NEXT_PROBLEM).list()).isEqualTo("1. b1 a2 2. a1");
  }

  private void solveTheShot(TestScreen screen) {
    for (String move : List.of("28-24", "19-15", "23x14", "32x14")) {
      screen.play(move);
      time.pass(500);
    }
  }
}
