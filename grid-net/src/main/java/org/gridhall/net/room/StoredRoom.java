package org.gridhall.net.room;

import java.util.List;
import java.util.stream.Stream;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.StoredJson;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.Profiles;
import org.jspecify.annotations.Nullable;

/**
 * A room as its file holds it; see {@code docs/reference/server.md}. The last three fields are
 * absent from the files of release 8efc7cf.
 *
 * @param complete whether the room was put away in good order, so that no move can be missing
 * @param host the hash of the opener's token
 * @param revision grows with each change, to tell the newer of a file and a journal's entry
 * @param usedAt the server's {@link Uptime} in seconds when someone was last there
 */
record StoredRoom(
    boolean complete,
    int epoch,
    int serial,
    List<Seat> seats,
    SavedGame game,
    @Nullable String host,
    @Nullable Long revision,
    @Nullable Long usedAt) {
  static final StoredJson<StoredRoom> JSON = new StoredJson<>("gridhall-room", 1, StoredRoom.class);

  /**
   * Whoever holds a seat.
   *
   * @param tokenHash null for the computer, and while the seat is free
   * @param profile the id of the server's profile in whose history the game belongs
   */
  record Seat(@Nullable String tokenHash, String name, @Nullable String profile) {}

  StoredRoom {
    if (seats.size() != game.players().size()) {
      throw Text.of("net.seatsDoNotMatch").refusal();
    }
  }

  long revisionOrZero() {
    return revision == null ? 0 : revision;
  }

  boolean hasBeenPlayed() {
    return serial > 1 || !game.moves().isEmpty() || game.result() != null;
  }

  /**
   * Returns whether a player's history may be out of the server's reach, so that they have only
   * what they were last sent. Not every server opens the data folder's own profile.
   */
  boolean hasHistoryElsewhere() {
    return seats.stream()
        .anyMatch(
            seat ->
                seat.tokenHash() != null
                    && (seat.profile() == null || Profiles.isOwner(seat.profile())));
  }

  /** Returns the ids of the players' profiles. */
  List<String> profiles() {
    return seats.stream().flatMap(seat -> Stream.ofNullable(seat.profile())).distinct().toList();
  }
}
