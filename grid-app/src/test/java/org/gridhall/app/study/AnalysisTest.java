package org.gridhall.app.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.EngineView;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.MoveValue;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.paint.DrawOp;
import org.junit.jupiter.api.Test;

class AnalysisTest extends AppFixture {
  private static final Map<String, String> SMALL_BAR =
      Map.of("option.width", "3", "option.height", "2");

  @Test
  void everyMovesValueIsOnTheBoardAndALineCanBePlayed() {
    TestScreen screen = connect(games.study("chomp", SMALL_BAR)).act(ActionId.ENGINE);

    EngineView engine = later(screen);

    assertThat(labels(screen)).containsExactly("Win", "Loss", "Loss", "Loss", "Loss", "Loss");
    assertThat(engine.standing()).isEqualTo(1);
    assertThat(engine.lines()).hasSize(3).allMatch(EngineView.Line::exact);
    assertThat(engine.lines().get(0).moves().words()).startsWith("1. c2 c1");
    screen.send(new Command.PlayLine("c2"));
    assertThat(screen.list()).startsWith("1. c2 c1");
    assertThat(screen.view().list().current()).isEqualTo(1);
  }

  @Test
  void aStepDropsTheOldValuesAtOnceAndPositionsThatFlyByAreNotSearched() {
    List<Board<Spot>> searched = new CopyOnWriteArrayList<>();
    install(
        new Duel() {
          @Override
          public Advisor<Board<Spot>> advisor() {
            return new Advisor<>() {
              @Override
              public void analyse(
                  Board<Spot> board, Budget budget, Consumer<List<MoveValue>> report) {
                searched.add(board);
                report.accept(
                    List.of(MoveValue.of(moves(board).subList(0, 1), moves(board).size())));
              }
            };
          }
        });
    TestScreen screen =
        connect(games.study("fill", Map.of())).press("a1 b1 c1").goTo(0).act(ActionId.ENGINE);
    assertThat(later(screen).lines().get(0).value().words()).isEqualTo("+6");

    for (int step = 0; step < 3; step++) {
      assertThat(screen.act(ActionId.NEXT_MOVE).view().study().engine().lines()).isEmpty();
      assertThat(labels(screen)).isEmpty();
      time.pass(30);
    }

    assertThat(later(screen).lines().get(0).value().words()).isEqualTo("+3");
    assertThat(searched).hasSize(2);
    soon(screen.act(ActionId.PREVIOUS_MOVE).act(ActionId.ENGINE));
    assertThat(time.isIdle()).isTrue();
  }

  @Test
  void aLogicPuzzleGetsItsNextStepExplained() {
    TestScreen screen =
        open("11../..../..../....", "takuzu").act(ActionId.REVIEW).act(ActionId.ENGINE);

    EngineView engine = later(screen);

    assertThat(engine.lines())
        .singleElement()
        .extracting(EngineView.Line::move)
        .isEqualTo("blue:c1");
    assertThat(screen.view().notice().kind()).isEqualTo(Notice.Kind.HINT);
    assertThat(SavedGame.parse(saveOf(screen)).helps()).contains("hint");
  }

  private EngineView later(TestScreen screen) {
    time.pass(300);
    return screen.view().study().engine();
  }

  private static List<String> labels(TestScreen screen) {
    return screen.view().board().drawing().above().stream()
        .filter(DrawOp.Label.class::isInstance)
        .map(op -> ((DrawOp.Label) op).text())
        .toList();
  }
}
