package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Optional;
import org.gridhall.app.files.GameFiles;
import org.gridhall.net.protocol.RoomState;
import org.junit.jupiter.api.Test;

class MovesViewTest extends RoomFixture {
  @Test
  void theOpenerMayMoveBeforeTheFriendHasCome() {
    RoomState waiting = open("othello", "", "friend", "moves");
    assertThat(waiting.can()).containsExactly("move");
    assertThat(waiting.players()).extracting(RoomState.Seat::taken).containsExactly(true, false);
    assertThat(waiting.start().position()).isNotEmpty();
    assertThat(waiting.board()).isNull();

    ann.move(0, 1, "d3").after(1);
    RoomState joined = enter(FRIENDS_TOKEN, "  ", "moves").state();

    assertThat(joined.played()).containsExactly("d3");
    assertThat(joined.headline()).isEqualTo("Your move");
    assertThat(joined.players()).extracting(RoomState.Seat::name).containsExactly("Ann", "White");
  }

  @Test
  void aPressMakesAMove() {
    open("othello", "", "friend", "moves");
    ann.say("{'type':'press','epoch':0,'number':1,'cell':'d3','press':'primary'}");

    assertThat(ann.after(1).played()).containsExactly("d3");
  }

  @Test
  void wrongPreferencesAreRefused() {
    open("checkers", "", "friend", "moves");

    assertThat(
            ann.say("{'type':'prefer','preferences':{'numbers':'roman'}}")
                .refused("bad-options")
                .text()
                .words())
        .contains("roman");
    ann.say("{'type':'prefer','preferences':{'numbers':true}}").refused("malformed");
  }

  @Test
  void aGameIsSavedInItsOwnFormatIfThatCanHoldIt() {
    seatAnnAndBob("checkers");
    ann.move(0, 1, "11-15");

    JsonNode pdn = enter(STRANGERS_TOKEN).download();
    open("othello", "width=10 height=6", "friend", "moves");

    assertThat(pdn.path("name").asText()).isEqualTo("checkers.pdn");
    assertThat(pdn.path("text").asText()).contains("[White \"Bob\"]", "1. 11-15");
    assertThat(GameFiles.parse(ann.download().path("text").asText(), CATALOG, Optional.empty()))
        .extracting(filed -> filed.game().about().id())
        .containsExactly("othello");
  }

  @Test
  void aNewNameIsCutToOneLineAndShownToAll() {
    seatAnnAndBob("othello");

    ann.say("{'type':'rename','name':'A\\n%s'}", "n".repeat(99));

    assertThat(bob.state().headline()).isEqualTo("A " + "n".repeat(22) + " to move");
  }

  @Test
  void aTakeBackGoesToBeforeTheAskersMoveAndMakesOldMovesStale() {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3");
    bob.move(0, 2, "c3");

    ann.say("{'type':'offer','what':'takeback'}");
    ann.say("{'type':'answer','what':'takeback','accept':true}").refused("not-allowed");
    bob.say("{'type':'answer','what':'takeback','accept':true}");

    assertThat(ann.sees(state -> state.epoch() > 0).played()).isEmpty();
    ann.move(0, 1, "d3").refused("stale");
  }

  @Test
  void aDeclinedDrawIsNotOfferedAgainButMayBeAgreedLater() {
    seatAnnAndBob("checkers");
    ann.say("{'type':'offer','what':'draw'}");
    bob.say("{'type':'answer','what':'draw','accept':false}");

    RoomState declined = ann.sees(state -> state.declined() != null);
    assertThat(declined.can()).doesNotContain("draw");

    bob.say("{'type':'offer','what':'draw'}");
    ann.say("{'type':'answer','what':'draw','accept':true}");
    assertThat(bob.sees(RoomState::over).ending()).isEqualTo(new RoomState.End("draw-agreed", 0));
  }

  @Test
  void aRematchChangesSides() {
    seatAnnAndBob("othello");
    ann.say("{'type':'resign','epoch':0}");
    assertThat(bob.sees(RoomState::over).winner()).isEqualTo(1);

    ann.say("{'type':'offer','what':'rematch'}");
    bob.say("{'type':'offer','what':'rematch'}");

    RoomState next = bob.sees(state -> state.serial() == 2);
    assertThat(next.seat()).isZero();
    assertThat(next.players()).extracting(RoomState.Seat::name).containsExactly("Bob", "Ann");
    assertThat(bob.move(next.epoch(), 1, "d3").after(1).toMove()).isEqualTo(1);
  }

  @Test
  void theComputerAnswersAndUndoTakesBothMovesBack() {
    open("othello", "", "random", "moves");

    assertThat(ann.move(0, 1, "d3").after(2).can()).contains("hint", "undo");
    assertThat(ann.say("{'type':'undo'}").after(0).epoch()).isEqualTo(1);
    assertThat(
            ann.say("{'type':'hint'}")
                .sees(state -> state.notice().kind().equals("hint"))
                .notice()
                .text())
        .isNotEmpty();
  }

  @Test
  void aDealThatFailsInPlayIsTold() {
    open("minesweeper", "width=5 height=5 mines=17 deal=noguess", null, "moves");

    ann.say("{'type':'press','cell':'c3','press':'primary'}");

    assertThat(ann.refused("failed").text().words()).doesNotContain("went wrong");
  }

  @Test
  void aSoloClockWaitsForItsPlayer() {
    open("minesweeper", "", null, "moves");
    ann.move(0, 1, "e5").after(1);
    pass(Duration.ofSeconds(4), ann);
    ann.leave();
    assertThat(enter(STRANGERS_TOKEN, "", "full").view(view -> view.clock().paused()).board())
        .isNull();

    pass(Duration.ofHours(3));

    RoomState.Clock clock = enter(opened.token()).state().clock();
    assertThat(clock.millis()).isEqualTo(4000);
    assertThat(clock.running()).isTrue();
  }
}
