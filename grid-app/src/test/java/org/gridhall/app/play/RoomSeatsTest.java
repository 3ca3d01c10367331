package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.fixture.Trio;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Facts;
import org.gridhall.core.Choices;
import org.gridhall.core.Timing;
import org.gridhall.engine.fixture.Fill;
import org.junit.jupiter.api.Test;

class RoomSeatsTest extends RoomFixture {
  @Test
  void aGuestWatchesUntilTheyTakeTheSeat() {
    TestScreen ann = openRoom(new Duel()).press("a1");
    TestScreen bob = watch("Bob").press("b1");
    assertThat(bob.last(Event.Refused.class).reason()).isEqualTo(Event.Reason.SPECTATOR);
    assertThat(lines(ann)).isEqualTo("Waiting for your friend to open the link. Watching: 1");

    bob.send(new Command.Rename("Robert")).act(ActionId.SIT);
    assertThat(ann.headline()).isEqualTo("Robert to move");
    assertThat(bob.press("b1").moves()).isEqualTo("a1 b1");
  }

  @Test
  void theHostCanFreeASeatUntilItsFirstMove() {
    TestScreen ann = openRoom(new Duel()).press("a1");
    TestScreen passerBy = join("Eve");
    assertThat(passerBy.can(ActionId.FREE_SEAT)).isFalse();

    ann.act(ActionId.FREE_SEAT, "1");
    assertThat(passerBy.view().facts().seat()).isNull();
    assertThat(join("Eve").view().facts().seat()).isNull();

    join("Bob").press("b1");
    assertThat(ann.can(ActionId.FREE_SEAT)).isFalse();
  }

  @Test
  void beforeBothHaveMovedAGameCanOnlyBeCalledOff() {
    TestScreen ann = openRoom(new Duel()).press("a1");
    TestScreen bob = join("Bob");
    assertThat(ann.can(ActionId.CALL_OFF)).isFalse();
    bob.leave();
    time.pass(600_000);
    assertThat(ann.can(ActionId.CLAIM)).isFalse();

    ann.act(ActionId.CALL_OFF, Command.Do.CONFIRMED);
    assertThat(calledOff).isTrue();
    assertThat(ann.last(Event.Closed.class).reason().words()).isEqualTo("The game was called off.");
    assertThat(saves).allMatch(saved -> saved.result() == null);
  }

  @Test
  void aGameIsClaimedOnlyOnTheAbsentSidesTurnAfterTwoMinutesOnShow() {
    TestScreen ann = openRoom(new Duel()).press("a1");
    join("Bob").press("b1").leave();
    time.pass(600_000);
    assertThat(ann.can(ActionId.CLAIM)).isFalse();

    ann.press("c1");
    time.pass(119_000);
    assertThat(lines(ann)).isEqualTo("Bob is not connected. The game can be claimed in 0:01.");
    assertThat(ann.act(ActionId.CLAIM).view().facts().over()).isFalse();

    time.pass(1000);
    assertThat(ann.act(ActionId.CLAIM).headline()).isEqualTo("You win!");
    assertThat(ann.view().facts().ending()).isEqualTo(new Facts.End("abandoned", 1));
  }

  @Test
  void amongThreeWhoStaysAwayComesLast() {
    TestScreen ann = openRoom(new Trio()).press("a1");
    TestScreen bob = join("Bob").press("b1");
    join("Cy").press("c1");
    bob.leave();
    ann.press("a2");
    time.pass(120_000);
    assertThat(ann.act(ActionId.CLAIM).headline())
        .isEqualTo("First place is shared by Red and Blue");
  }

  @Test
  void comingBackForAMomentStartsTheCountAnew() {
    TestScreen ann = openRoom(new Duel()).press("a1");
    join("Bob").press("b1").leave();
    ann.press("c1");
    time.pass(100_000);
    join("Bob").leave();
    time.pass(100_000);
    assertThat(lines(ann)).endsWith("claimed in 0:20.");
  }

  @Test
  void aPausedPuzzleIsHiddenFromEveryone() {
    TestScreen ann =
        openRoom(
            new Fill() {
              @Override
              public Timing timing(Choices choices) {
                return Timing.stopwatch();
              }
            });
    TestScreen watcher = watch("Eve");
    assertThat(watcher.view().board()).isNotNull();

    ann.act(ActionId.PAUSE);
    assertThat(watcher.view().board()).isNull();
    assertThat(watcher.send(new Command.Download()).events(Event.File.class)).isEmpty();

    ann.act(ActionId.RESUME).leave();
    assertThat(watcher.view().board()).isNull();
  }

  @Test
  void aMoveIsStoredBeforeAnyoneSeesIt() {
    TestScreen ann = openRoom(new Duel());
    List<Integer> storedWhenShown = new ArrayList<>();
    listen(view -> storedWhenShown.add(saves.get(saves.size() - 1).played() - view.moves().size()));
    ann.press("a1");
    assertThat(storedWhenShown).containsExactly(0, 0);
  }

  @Test
  void aSavedFileDoesNotHoldTheRoomsLink() {
    assertThat(openRoom(new Duel()).act(ActionId.SAVE).last(Event.File.class).text())
        .doesNotContain(ROOM);
  }
}
