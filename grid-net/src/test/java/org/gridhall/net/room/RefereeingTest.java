package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.gridhall.net.protocol.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeingTest extends RoomFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          illegal     | {'type':'move','epoch':0,'number':1,'move':'a1'}
          illegal     | {'type':'move','epoch':0,'number':1,'move':'<b>'}
          illegal     | {'type':'press','epoch':0,'number':1,'cell':'z99','press':'primary'}
          stale       | {'type':'move','epoch':0,'number':2,'move':'d3'}
          stale       | {'type':'move','epoch':1,'number':1,'move':'d3'}
          stale       | {'type':'resign','epoch':1}
          malformed   | {'type':'move','move':'d3'}
          malformed   | {'type':'move','epoch':0,'number':'1','move':'d3'}
          malformed   | {'type':'move','epoch':0,'number':4294967297,'move':'d3'}
          malformed   | {'type':'press','epoch':0,'number':1,'cell':'d3','press':'hard'}
          malformed   | {'type':'choose','epoch':0,'number':1,'cell':'d3','verb':'a;b'}
          malformed   | {'type':'point','cell':'?'}
          malformed   | {'type':'offer','what':'claim'}
          malformed   | {'type':'dance'}
          malformed   | {'type':
          malformed   | [[[[[[[[[[[[]]]]]]]]]]]]
          malformed   | null
          malformed   | ""
          not-allowed | {'type':'hint'}
          not-allowed | {'type':'undo'}
          not-allowed | {'type':'pause','paused':true}
          not-allowed | {'type':'claim'}
          not-allowed | {'type':'offer','what':'rematch'}
          not-allowed | {'type':'answer','what':'draw','accept':true}
          """)
  void aBadMessageIsRefusedAndTheGameGoesOn(String code, String message) {
    seatAnnAndBob("othello");

    assertThat(ann.say(message).refused(code).fatal()).isFalse();
    theGameGoesOn();
  }

  @Test
  void onlyTheSeatToMoveMayMove() {
    seatAnnAndBob("othello");
    FakeClient impostor = enter(STRANGERS_TOKEN, "Ann", "moves");

    assertThat(impostor.state().can()).isEmpty();
    impostor.move(0, 1, "c4").refused("spectator");
    impostor.say("{'type':'resign','epoch':0}").refused("spectator");
    bob.move(0, 1, "c4").refused("not-your-turn");
    theGameGoesOn();
  }

  @Test
  void anOversizedMessageIsRefused() {
    seatAnnAndBob("othello");

    ann.move(0, 1, "c4" + " ".repeat(Limits.LONGEST_MESSAGE)).refused("too-large");
    theGameGoesOn();
  }

  @Test
  void aFloodIsRefusedUntilItEbbs() {
    seatAnnAndBob("othello");

    IntStream.range(0, Limits.MESSAGES_AT_ONCE).forEach(i -> ann.say("{'type':'ping'}"));

    ann.refused("too-fast");
    pass(Duration.ofSeconds(1));
    theGameGoesOn();
  }

  @Test
  void aWrongGreetingIsExplained() {
    open("othello", "", "friend", "moves");

    enter("short").refused("malformed");
    connect(opened.room()).move(0, 1, "d3").refused("malformed");
    FakeClient newer = connect(opened.room()).say("{'type':'hello','protocol':2}");
    assertThat(newer.refused("protocol").fatal()).isTrue();
    newer.isHungUpOn();
    assertThat(enter(FRIENDS_TOKEN, "", "svg").refused("protocol").text().words())
        .contains("reload");
    assertThat(connect("../x").say(hello(FRIENDS_TOKEN, "", "moves")).refused("no-room").fatal())
        .isTrue();
  }

  @Test
  void spectatorsAreLimited() {
    seatAnnAndBob("othello");
    IntStream.range(0, Limits.SPECTATORS).forEach(i -> enter(STRANGERS_TOKEN + i).state());

    assertThat(enter(STRANGERS_TOKEN).refused("full").fatal()).isTrue();
    assertThat(enter(FRIENDS_TOKEN).state().seat()).isEqualTo(1);
  }

  @Test
  void aSeatsOldestConnectionGivesWay() {
    seatAnnAndBob("othello");

    IntStream.range(0, Limits.CONNECTIONS_PER_SEAT).forEach(i -> enter(FRIENDS_TOKEN));

    bob.refused("full");
  }

  @Test
  void aStalledClientHoldsNobodyUpAndThenGetsOnlyTheNewestState() {
    seatAnnAndBob("othello");
    FakeClient slow = enter(STRANGERS_TOKEN, "", "moves");
    slow.state();
    slow.stall();

    ann.move(0, 1, "d3");
    slow.after(1);
    bob.move(0, 2, "c3").after(2);
    ann.move(0, 3, "b3").after(3);
    ann.move(0, 3, "b3").refused("stale");
    slow.recover();

    assertThat(slow.state().played()).containsExactly("d3", "c3", "b3");
  }

  private void theGameGoesOn() {
    ann.move(0, 1, "d3");
    assertThat(bob.after(1).played()).containsExactly("d3");
  }
}
