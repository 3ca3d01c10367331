package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridhall.app.fixture.ManualScheduler;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.Quota;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomState;
import org.gridhall.net.protocol.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomHistoryTest extends RoomFixture {
  private static final String ANNS_KEY = "a".repeat(32);
  private static final String BOBS_KEY = "b".repeat(32);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anExpiredRoomsGameStaysInBothHistoriesWithTheMovesThatOneOfThemMissed(boolean full) {
    seatTwoProfiles();
    ann.send(new Command.Play("d3")).view(view -> view.moves().size() == 1);
    ann.leave();
    bob.send(new Command.Play("c3")).view(view -> view.moves().size() == 2);
    bob.leave();
    if (full) {
      fillProfiles();
    }

    eventually()
        .until(
            () -> {
              pass(Limits.EXPIRE_AFTER.plusSeconds(1));
              return !Files.exists(file());
            });

    assertThat(List.of(ANNS_KEY, BOBS_KEY))
        .allSatisfy(
            key ->
                assertThat(history(key, SaveState.PLAYING))
                    .singleElement()
                    .extracting(SavedGame::moves)
                    .isEqualTo(List.of("d3", "c3")));
  }

  @Test
  void aFullProfileFinishesItsGameAndKeepsItButBeginsNoOther() {
    seatTwoProfiles();
    fillProfiles();
    ann = enterWithProfile(ANNS_KEY, opened.token(), "");

    ann.send(new Command.Play("d3"))
        .send(new Command.Do(ActionId.RESIGN, Command.Do.CONFIRMED))
        .view(view -> view.facts().over());

    assertThat(history(BOBS_KEY, SaveState.FINISHED))
        .singleElement()
        .extracting(SavedGame::moves)
        .isEqualTo(List.of("d3"));
    assertThat(
            ann.send(Command.Do.of(ActionId.AGAIN))
                .hears(Event.Failed.class, any -> true)
                .title()
                .words())
        .isEqualTo("No space left");
  }

  @Test
  void aFullProfileMayWatchButTakesNoSeat() {
    seatTwoProfiles();
    fillProfiles();
    open("othello", "", "friend", "moves");

    connectWithProfile(BOBS_KEY).say(hello(FRIENDS_TOKEN, "", "full")).refused("full");
    bob =
        connectWithProfile(BOBS_KEY)
            .say(hello(FRIENDS_TOKEN, "", "full").replace("}", ",'watch':true}"));
    bob.view(view -> view.action(ActionId.SIT).isPresent());

    assertThat(
            bob.send(Command.Do.of(ActionId.SIT))
                .hears(Event.Failed.class, any -> true)
                .text()
                .words())
        .startsWith("This profile has used");
    assertThat(enter(STRANGERS_TOKEN).state().seat()).isEqualTo(1);
  }

  @Test
  void aWindowThatMissedTheEndCanFetchItLongAfterTheWeekIsOver() {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3").after(1);
    ann.leave();
    bob.say("{'type':'resign','epoch':0}").sees(RoomState::over);
    stop();
    start();

    pass(Duration.ofDays(300));
    stop();
    start();

    assertThat(
            enter(opened.token(), "", "full")
                .hears(Snapshot.class, any -> true)
                .game()
                .result()
                .winner())
        .isZero();
  }

  @Test
  void aResultReachesTheHistoryOfAPlayerWhoIsAway() {
    seatTwoProfiles();
    ann.send(new Command.Play("d3")).view(view -> view.moves().size() == 1);
    ann.leave();

    bob.send(new Command.Do(ActionId.RESIGN, Command.Do.CONFIRMED))
        .view(view -> view.facts().over());

    assertThat(history(ANNS_KEY, SaveState.FINISHED))
        .singleElement()
        .satisfies(
            game -> {
              assertThat(game.result().winner()).isZero();
              assertThat(game.players())
                  .extracting(SavedGame.Seat::name)
                  .containsExactly("Ann", "Bob");
            });
    assertThat(history(ANNS_KEY, SaveState.PLAYING)).isEmpty();
  }

  @Test
  void aRematchLeavesTheLastGameInBothHistories() {
    seatTwoProfiles();
    ann.send(new Command.Play("d3"))
        .send(new Command.Do(ActionId.RESIGN, Command.Do.CONFIRMED))
        .send(Command.Do.of(ActionId.AGAIN));
    bob.send(Command.Do.of(ActionId.AGAIN)).view(view -> view.facts().serial() == 2);
    ann.view(view -> view.facts().serial() == 2);

    assertThat(List.of(ANNS_KEY, BOBS_KEY))
        .allSatisfy(
            key -> {
              assertThat(history(key, SaveState.FINISHED))
                  .singleElement()
                  .extracting(SavedGame::moves)
                  .isEqualTo(List.of("d3"));
              assertThat(history(key, SaveState.PLAYING))
                  .singleElement()
                  .extracting(SavedGame::id)
                  .isEqualTo(opened.room() + "-2");
            });
  }

  @Test
  void aGameThatIsCalledOffLeavesNoRoomAndNoHistory() {
    seatTwoProfiles();
    bob.leave();

    ann.view(view -> view.action(ActionId.CALL_OFF).isPresent() && view.players().get(1).taken());
    ann.send(new Command.Do(ActionId.CALL_OFF, Command.Do.CONFIRMED))
        .hears(Event.Closed.class, any -> true);

    ann.isHungUpOn();
    assertThat(file()).doesNotExist();
    assertThat(List.of(ANNS_KEY, BOBS_KEY))
        .allSatisfy(key -> assertThat(history(key, SaveState.values())).isEmpty());
  }

  @Test
  void aGameThatIsGivenUpForHangingStaysInTheWindowsHistory() {
    opened = rooms.open(new NewRoom("othello", Map.of(), "Ann", "friend", 0));
    RoomServices services =
        new RoomServices(catalog, newStore(), new Uptime(folder, () -> 0), profiles);
    ManualScheduler thread = new ManualScheduler();
    LoadedRoom room = new LoadedRoom(opened.room(), services, thread, () -> {});
    List<Member> members = new ArrayList<>();
    FakeClient window =
        new FakeClient(
                connections,
                opened.room(),
                (hello, connection) -> {
                  JoinRequest request = JoinRequest.of(hello, opened.token());
                  members.add(new Member(request, connection, room, profiles));
                  connection.attach(room.join(request, members.get(0)));
                })
            .say(hello(opened.token(), "", "full"));
    thread.pass(0);

    members.get(0).tell(new Event.Closed(Text.plain("It hangs.")));

    assertThat(window.refused("failed").fatal()).isTrue();
    assertThat(window.heard())
        .filteredOn(message -> message.contains("unfinished"))
        .singleElement()
        .asString()
        .contains("\"unfinished\":true");
    services.store().close();
  }

  @Test
  void aPasserByWhoseSeatIsFreedKeepsNoCopy() {
    seatTwoProfiles();

    ann.send(new Command.Do(ActionId.FREE_SEAT, "1"));

    bob.view(view -> view.facts().seat() == null);
    assertThat(history(BOBS_KEY, SaveState.values())).isEmpty();
    assertThat(enter(FRIENDS_TOKEN).state().seat()).isEqualTo(1);
  }

  private void seatTwoProfiles() {
    opened = rooms.open(new NewRoom("othello", Map.of(), "Ann", "friend", 0));
    ann = enterWithProfile(ANNS_KEY, opened.token(), "");
    bob = enterWithProfile(BOBS_KEY, STRANGERS_TOKEN, "Bob");
  }

  private void fillProfiles() {
    stop();
    quota = new Quota(10, 1, 1_000_000);
    start();
    profiles.sweep();
  }

  private FakeClient enterWithProfile(String key, String token, String name) {
    FakeClient client = connectWithProfile(key).say(hello(token, name, "full"));
    client.view(any -> true);
    return client;
  }

  private FakeClient connectWithProfile(String key) {
    return new FakeClient(
        connections,
        opened.room(),
        (hello, connection) -> {
          BrowserProfile profile = profiles.open(key);
          connection.onEnd(profile::close);
          rooms.enter(
              opened.room(),
              new JoinRequest(hello, Tokens.hash(hello.token()), profile, Settings.DEFAULTS),
              connection);
        });
  }

  private List<SavedGame> history(String key, SaveState... states) {
    try (BrowserProfile opened = profiles.open(key)) {
      Profile profile = opened.profile();
      return profile.list("othello", states).join().stream()
          .map(listed -> profile.load(listed).join().orElseThrow())
          .toList();
    }
  }
}
