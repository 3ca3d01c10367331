package org.gridhall.app.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.Notice;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class StudyTest extends AppFixture {
  private static final String GAME =
      "[Event \"Club\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n[Result \"1-0\"]\n"
          + "1. 11-15 {The best start.} 23-19 (1... 24-20 $1 2. 8-11) 2. 8-11 1-0";

  @Test
  void aFilesGameOpensAtItsStartWithItsCommentsAndVariations() {
    TestScreen screen = open(GAME, "checkers");

    assertThat(screen.list())
        .isEqualTo("1. 11-15 {The best start.} 1… 23-19 (1… 24-20! 2. 8-11) 2. 8-11");
    assertThat(screen.view().list().current()).isZero();
    assertThat(screen.act(ActionId.NEXT_MOVE).notice()).isEqualTo("“The best start.”");
    assertThat(screen.act(ActionId.NEXT_MOVE).act(ActionId.NEXT_LINE).headline())
        .isEqualTo("1… 24-20!");
    assertThat(screen.act(ActionId.PREVIOUS_LINE).act(ActionId.LAST_MOVE).headline())
        .isEqualTo("Won by Ann");
  }

  @Test
  void whatIsAddedOutlastsARestartAndComesBackFromAnExport() {
    TestScreen screen =
        open(GAME, "checkers").goTo(1).play("1... 22-18 2. 15x22").comment("Takes <b>one</b>.");
    screen.act(ActionId.MARK_MOVE, "!?").act(ActionId.PROMOTE).goTo(3).play("22-17");
    String tree =
        "1. 11-15 {The best start.} 1… 23-19 (1… 22-18 2. 15x22!? {Takes <b>one</b>.}) (1… 24-20! 2. 8-11) 2. 8-11 (2… 22-17)";
    assertThat(screen.list()).isEqualTo(tree);

    endProgram();
    startProgram();

    assertThat(menus.history("checkers", "").entries())
        .singleElement()
        .satisfies(
            entry -> {
              assertThat(entry.line().words()).contains("Study · Club");
              TestScreen stored = connect(entry.ref());
              assertThat(stored.list()).isEqualTo(tree);
              stored.leave();
            });
    TestScreen again = open(GAME, "checkers");
    assertThat(again.list()).isEqualTo(tree);
    assertThat(again.export("pdn")).contains("[Result \"1-0\"]");
    assertThat(open(again.export("pdn"), "checkers").list()).isEqualTo(tree);
    assertThat(open(saveOf(again), "checkers").list()).isEqualTo(tree);
  }

  @Test
  void theRecordedLineAndResultNeverChange() {
    TestScreen screen =
        start(new Duel(), TWO_PEOPLE).press(Sessions.ALL_MOVES).act(ActionId.REVIEW);
    List<ListedGame> before = finished("fill");

    assertThat(screen.goTo(2).can(ActionId.DELETE_LINE)).isFalse();
    assertThat(screen.press("c2").can(ActionId.PROMOTE)).isFalse();
    screen.comment("Or this.").leave();

    assertThat(finished("fill")).isEqualTo(before);
    TestScreen fromHistory = connect(new GameRef("fill", before.get(0).key()));
    assertThat(fromHistory.moves()).isEqualTo(Sessions.ALL_MOVES);
    assertThat(fromHistory.list()).contains("(2. c2 {Or this.})");
  }

  @Test
  void aStudyOfAGameInPlayFollowsTheGame() {
    TestScreen screen =
        start(new Duel(), TWO_PEOPLE).press("a1").act(ActionId.REVIEW).press("b1").comment("Now?");

    screen.act(ActionId.LEAVE_REVIEW).press("c1").act(ActionId.REVIEW);

    assertThat(screen.list()).isEqualTo("1. a1 c1 (1… b1 {Now?})");
  }

  @Test
  void aStudyOfAGameThatWasResignedBeforeItsFirstMoveIsKept() {
    TestScreen screen = start(new Duel(), TWO_PEOPLE).act(ActionId.RESIGN, Command.Do.CONFIRMED);
    screen.act(ActionId.REVIEW).press("a1").comment("Why not?").act(ActionId.LEAVE_REVIEW);
    assertThat(screen.act(ActionId.REVIEW).list()).isEqualTo("1. a1 {Why not?}");
  }

  @Test
  void withoutAGameAnyLineMayBePromotedOrDeleted() {
    install(new Duel());
    TestScreen screen =
        connect(games.study("fill", Map.of())).press("a1 b1").goTo(1).press("c1 a2");

    assertThat(screen.act(ActionId.PROMOTE).list()).isEqualTo("1. a1 c1 (1… b1) 2. a2");
    screen.comment("Keep?").act(ActionId.PREVIOUS_MOVE).act(ActionId.DELETE_LINE);
    assertThat(screen.last(Event.Ask.class).text().words()).contains("These 2 moves");
    assertThat(screen.act(ActionId.DELETE_LINE, Command.Do.CONFIRMED).list()).isEqualTo("1. a1 b1");

    screen.act(ActionId.DELETE_STUDY, Command.Do.CONFIRMED);
    assertThat(menus.history("fill", "").entries()).isEmpty();
  }

  @Test
  void twoScreensOnOneStudyLoseNothing() {
    TestScreen one = open(GAME, "checkers");
    TestScreen other = connect(one.view().ref());

    one.comment("One.");
    other.comment("Other.");

    assertThat(profile.list("checkers", SaveState.STUDIED).join())
        .extracting(listed -> profile.load(listed).join().orElseThrow().notes().comment())
        .containsExactlyInAnyOrder("One.", "Other.");
  }

  @Test
  void dataForProgramsInACommentIsKeptButNotShown() {
    TestScreen screen =
        open("1. 11-15 {[%clk 0:04:58]} 23-19 {[%emt 3] Solid.} *", "checkers").goTo(2);

    assertThat(screen.view().toString()).contains("Solid.").doesNotContain("[%");
    assertThat(screen.export("pdn")).contains("{[%clk 0:04:58]}", "{[%emt 3] Solid.}");
  }

  @Test
  void aBooksIllegalMoveIsListedAndKeptButCannotBeShown() {
    TestScreen screen =
        open("1. 11-15 (1. 9-13 1-5 2. 5-9) 23-19 *", "checkers").goTo(3).comment("Hm.");

    assertThat(screen.can(ActionId.NEXT_MOVE)).isFalse();
    assertThat(screen.export("pdn")).contains("(1. 9-13 {Hm.} 1... 1-5 2. 5-9)");
  }

  @Test
  void badInputIsRefusedWithItsCause() {
    TestScreen screen = open(GAME, "checkers");
    String tree = screen.list();

    assertThat(screen.play("11-17").view().notice().kind()).isEqualTo(Notice.Kind.MISTAKE);
    assertThat(screen.comment("x".repeat(1001)).notice()).contains("at most 1,000 characters");
    assertThat(screen.goTo(99).goTo(-1).list()).isEqualTo(tree);
  }

  @Test
  void aPassHasNoNumberWhereEachMoveHasOne() {
    TestScreen screen =
        connect(games.study("othello", Map.of())).play("d3 c3 b3 b2 f5 a3 a1 c1 e3");

    assertThat(screen.list()).endsWith("7. a1 8. c1 pass 9. e3");
    assertThat(screen.view().study().place().words()).isEqualTo("Move 9");
  }

  @Test
  void aCollectionTellsWhichMovesWerePlayedHereByAnyOrderOfMoves() {
    GameList file =
        games.parse(
            """
            [Result "1-0"] 1. 9-13 24-20 2. 11-15 22-18 1-0
            [Result "1/2-1/2"] 1. 11-15 24-20 2. 9-13 22-18 1/2-1/2
            [Result "0-1"] 1. 11-15 24-20 2. 9-13 28-24 0-1
            """,
            "checkers");
    TestScreen screen = soon(connect(games.open(file, 0)).act(ActionId.JUDGE)).goTo(3);

    assertThat(screen.view().study().collection().moves())
        .extracting(entry -> entry.move() + " " + entry.results())
        .containsExactly("22-18 [1, 1, 0]", "28-24 [0, 0, 1]");
    assertThat(screen.act(ActionId.NEXT_IN_FILE).moves()).startsWith("11-15");
    assertThat(file.size()).isEqualTo(3);
  }

  @Test
  @Tag("long")
  void anyTreeComesBackFromItsSave() {
    install(new Duel());
    Random random = new Random(21);
    for (int round = 0; round < 10; round++) {
      TestScreen screen =
          round % 2 == 0
              ? connect(games.study("fill", Map.of()))
              : start("fill", TWO_PEOPLE).press("a1 b1 c1").act(ActionId.REVIEW);
      for (int step = 0; step < 25; step++) {
        switch (random.nextInt(6)) {
          case 0 -> screen.goTo(random.nextInt(12));
          case 1 -> screen.act(ActionId.PROMOTE);
          case 2 -> screen.comment("c" + step);
          case 3 ->
              screen.act(random.nextInt(4) == 0 ? ActionId.DELETE_LINE : ActionId.PREVIOUS_MOVE);
          default -> screen.press(Sessions.ALL_MOVES.split(" ", -1)[random.nextInt(6)]);
        }
      }
      assertThat(open(saveOf(screen), "fill").list()).isEqualTo(screen.list());
    }
  }
}
