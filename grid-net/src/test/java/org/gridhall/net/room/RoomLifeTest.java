package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.RoomState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomLifeTest extends RoomFixture {
  @Test
  void aMoveThatIsSentAgainAfterACutIsAppliedOnce() {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3").leave();
    bob.move(0, 2, "c3").after(2);

    FakeClient back = enter(opened.token());
    back.move(0, 1, "d3").refused("stale");

    RoomState state = back.state();
    assertThat(state.played()).containsExactly("d3", "c3");
    assertThat(state.toMove()).isEqualTo(state.seat());
  }

  @Test
  void aGameIsClaimedOnlyAfterBothHaveMovedAndTwoMinutesHavePassed() {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3");
    bob.move(0, 2, "c3").after(2);
    ann.leave();
    bob.sees(state -> !state.players().get(0).connected());

    pass(Duration.ofSeconds(119), bob);
    bob.say("{'type':'claim'}").refused("not-allowed");
    pass(Duration.ofSeconds(1), bob);

    assertThat(bob.say("{'type':'claim'}").sees(RoomState::over).ending())
        .isEqualTo(new RoomState.End("abandoned", 0));
  }

  @Test
  void aSilentPeerIsNoticed() {
    seatAnnAndBob("othello");

    pass(Protocol.LONGEST_SILENCE.plusSeconds(1), bob);

    ann.isHungUpOn();
    assertThat(bob.sees(state -> !state.players().get(0).connected()).over()).isFalse();
  }

  @Test
  void aRestartKeepsMovesSeatsAndEpochButNoToken() {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3").after(1);

    stop();
    assertThat(folder).isDirectoryNotContaining("glob:**.log");
    start();

    assertThat(file()).content().doesNotContain(opened.token(), FRIENDS_TOKEN);
    assertThat(enter(STRANGERS_TOKEN).state().seat()).isNull();
    RoomState state = enter(FRIENDS_TOKEN).move(0, 2, "c3").after(2);
    assertThat(state.players()).extracting(RoomState.Seat::name).containsExactly("Ann", "Bob");
  }

  @Test
  void aMoveThatWasShownSurvivesEveryCrashAndEachRaisesTheEpoch() throws IOException {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3").after(1);

    crash("");
    RoomState first = enter(FRIENDS_TOKEN).state();
    crash("");
    RoomState second = enter(FRIENDS_TOKEN).state();

    assertThat(second.played()).containsExactly("d3");
    assertThat(second.seat()).isEqualTo(1);
    assertThat(first.epoch()).isPositive().isLessThan(second.epoch());
  }

  @Test
  void nobodySeesAMoveUntilTheDiskHasIt() {
    seatAnnAndBob("othello");
    String firstMove = "\"played\":[\"d3\"";
    diskAnswers = new CompletableFuture<>();

    ann.move(0, 1, "d3");
    bob.move(0, 2, "c3");
    eventually()
        .until(
            () -> {
              rooms.checkpoint();
              return stored().game().moves().size() == 2;
            });

    assertThat(ann.heard()).noneMatch(message -> message.contains(firstMove));
    assertThat(bob.heard()).noneMatch(message -> message.contains(firstMove));
    diskAnswers.complete(true);
    bob.after(2);
    assertThat(bob.heard()).anyMatch(message -> message.contains(firstMove));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{\"room\":\"0", "\0\0\0\0\n", "{\"room\":\"x\",\"patch\":{\"epoch\":[1]}}\n"})
  void aTornLastLineCostsNoMoveBeforeIt(String tail) throws IOException {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3").after(1);
    rooms.checkpoint();
    bob.move(0, 2, "c3").after(2);

    crash(tail);

    assertThat(enter(FRIENDS_TOKEN).state().played()).containsExactly("d3", "c3");
  }

  @Test
  void aSecondServerLeavesTheJournalOfARunningOneAlone() {
    seatAnnAndBob("othello");
    ann.move(0, 1, "d3").after(1);

    RoomStore second = newStore();
    assertThat(second.recover()).isEmpty();
    second.close();

    assertThat(folder).isDirectoryContaining("glob:**.log");
  }

  @Test
  void playGoesOnWhileTheDiskRefusesAndIsWrittenAfterwards(@TempDir Path aside) throws IOException {
    seatAnnAndBob("othello");
    rooms.checkpoint();
    Files.move(folder, aside.resolve("rooms"));
    Files.createFile(folder);

    ann.move(0, 1, "d3").after(1);
    rooms.retryWrites();
    rooms.checkpoint();
    assertThat(warnings).singleElement().asString().startsWith("Rooms cannot be kept in");
    Files.delete(folder);
    Files.move(aside.resolve("rooms"), folder);
    rooms.retryWrites();
    crash("");

    assertThat(enter(FRIENDS_TOKEN).state().played()).containsExactly("d3");
  }

  @Test
  void anUnplayedRoomGivesWayAndAPlayedOneNever() {
    open("othello", "", "friend", "moves");
    ann.move(0, 1, "d3").after(1);
    ann.leave();
    NewRoom.Opened played = opened;
    NewRoom request = new NewRoom("othello", Map.of(), "", "friend", 0);
    List<String> unplayed =
        Stream.generate(() -> rooms.open(request).room()).limit(MOST_ROOMS - 1).toList();
    assertThatThrownBy(() -> rooms.open(request))
        .hasMessage("The server has no free room just now.");

    pass(Limits.GIVE_WAY_AFTER.plusSeconds(1));
    unplayed.forEach(any -> rooms.open(request));

    assertThat(unplayed).noneMatch(rooms::contains);
    assertThatThrownBy(() -> rooms.open(request))
        .hasMessage("The server has no free room just now.");
    assertThat(enter(played.token()).state().played()).containsExactly("d3");
  }

  @Test
  void onlyTheServersOwnRunningTimeCountsTowardsExpiry() throws IOException {
    open("othello", "", "friend", "moves");
    stop();
    start();
    pass(Duration.ofDays(4));
    stop();
    skip(Duration.ofDays(8));
    Files.setLastModifiedTime(file(), FileTime.from(Instant.now().minus(Duration.ofDays(12))));
    start();

    pass(Duration.ofDays(2));
    stop();
    assertThat(file()).exists();
    start();
    pass(Duration.ofDays(1).plusSeconds(1));

    eventually().untilAsserted(() -> assertThat(file()).doesNotExist());
    assertThat(enter(opened.token()).refused("no-room").fatal()).isTrue();
  }

  @Test
  void aStoredUptimeIsCountedOn() {
    Uptime uptime = new Uptime(Path.of("src/test/resources/version-1/rooms"), () -> 0);

    assertThat(uptime.seconds()).isEqualTo(29);
  }

  @Test
  void aRoomOfTheFirstReleaseOpensWhole() throws IOException {
    copyReleasedRoom();

    RoomState state = enter("fedcba9876543210fedcba9876543210").state();

    assertThat(state.seat()).isEqualTo(1);
    assertThat(state.epoch()).isZero();
    assertThat(state.played()).containsExactly("11-15", "23-19", "8-11");
    assertThat(state.players()).extracting(RoomState.Seat::name).containsExactly("Player 1", "Ann");
    assertThat(state.clock().millis()).isEqualTo(2019);
    assertThat(enter(opened.token()).state().seat()).isZero();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheirOwnerCanReadRoomsAlsoThoseThatAReleaseLeft() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    copyReleasedRoom();
    seatAnnAndBob("othello");

    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files)
          .hasSizeGreaterThan(4)
          .allSatisfy(
              file ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                      .endsWith("------"));
    }
  }

  @ParameterizedTest
  @CsvSource({"gridhall-room, other, failed", "seats, chairs, failed", "othello, gone, no-game"})
  void aRoomThatCannotBeBroughtBackSaysSo(String good, String bad, String code) throws IOException {
    open("othello", "", "friend", "moves");
    stop();
    Files.writeString(file(), Files.readString(file()).replace(good, bad));
    start();

    assertThat(enter(opened.token()).refused(code).fatal()).isTrue();
  }

  private void copyReleasedRoom() throws IOException {
    opened =
        new NewRoom.Opened("f6fae3c32c83c4f6f19f857034837c73", "b2da74151c44dc89b1ced74e71b28528");
    stop();
    Files.copy(
        Path.of("src/test/resources/release-8efc7cf/rooms", opened.room() + ".json"), file());
    start();
  }

  /**
   * Starts again from the files as they are now, without what closing would write. The journal gets
   * a tail.
   */
  private void crash(String tail) throws IOException {
    Map<Path, String> onDisk = new HashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        onDisk.put(file, Files.readString(file) + (file.toString().endsWith(".log") ? tail : ""));
      }
    }
    stop();
    for (Map.Entry<Path, String> file : onDisk.entrySet()) {
      Files.writeString(file.getKey(), file.getValue());
    }
    start();
  }
}
