package org.gridhall.app.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Snapshot;
import org.gridhall.engine.fixture.Fill;

/** A running copy for tests to start and kill. It prints a line after each round of writes. */
final class OtherProcess {
  static final int RESULTS = 500;

  private OtherProcess() {}

  static Process start(String task, Path home) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            OtherProcess.class.getName(),
            task,
            home.toString())
        .start();
  }

  /** Returns the game as it is after a round, which its clock tells in seconds. */
  static Snapshot game(int round) {
    String moves = Sessions.ALL_MOVES.substring(0, 3 * (round % 6));
    return ProfileFixture.snapshot(ProfileFixture.session("one", moves), round, 0);
  }

  /** Returns the study as it is after a round, which its comment tells. */
  static SavedGame study(int round) {
    GameSession<?> study = ProfileFixture.session("study", "a1").openFor(Purpose.REVIEW);
    study.table().annotate(Map.of("Event", "Cup"), "Round " + round, Map.of());
    return ProfileFixture.snapshot(study).game();
  }

  /** Returns a finished game whose seed no other process uses. */
  static Snapshot result(String process, int number) {
    long seed = (long) process.hashCode() * RESULTS + number;
    return ProfileFixture.snapshot(
        ProfileFixture.session(new Fill(), process + number, seed, Sessions.ALL_MOVES));
  }

  public static void main(String[] arguments) throws IOException {
    Profile profile = new Profile(Path.of(arguments[1]), System.out::println);
    if (arguments[0].equals("play")) {
      playUntilKilled(profile);
    } else {
      finishGames(profile, arguments[0]);
    }
  }

  private static void playUntilKilled(Profile profile) {
    StudyFile studyFile = profile.study("fill", "study");
    for (int round = 1; !System.out.checkError(); round++) {
      int width = round;
      profile.save(game(round));
      studyFile.write(study(round));
      profile.markSolved(String.valueOf(round));
      profile.changeSettings(old -> old.withWindow(width, 1, false));
      profile.save(result("done", round));
      profile.flushed().join();
      System.out.println(round);
    }
  }

  private static void finishGames(Profile profile, String process) throws IOException {
    System.out.println("ready");
    System.in.readAllBytes();
    for (int number = 0; number < RESULTS; number++) {
      String id = process + number;
      profile.save(result(process, number));
      if (number % 10 == 0) {
        profile.changeSettings(old -> old.withPreference("fill", id, "on"));
      }
    }
    profile.flushed().join();
  }
}
