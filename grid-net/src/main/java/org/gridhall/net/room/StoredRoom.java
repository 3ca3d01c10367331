package org.gridhall.net.room;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.gridhall.engine.session.Sitting;
import org.gridhall.engine.store.SavedGame;
import org.gridhall.engine.store.Saves;

/**
 * A room as its file holds it.
 *
 * @param complete whether the room was put away in good order, so that no move can be missing
 */
record StoredRoom(
    String format,
    int version,
    boolean complete,
    int epoch,
    int serial,
    List<Occupant> seats,
    SavedGame game) {
  private static final String FORMAT = "gridhall-room";
  private static final int VERSION = 1;

  StoredRoom {
    if (!FORMAT.equals(format)
        || version != VERSION
        || seats.size() != game.players().size()
        || seats.stream().anyMatch(Objects::isNull)) {
      throw new IllegalArgumentException("Not a room of this version");
    }
  }

  static StoredRoom of(
      boolean complete, int epoch, int serial, List<Occupant> seats, Sitting<?> sitting) {
    SavedGame game = Saves.of(sitting, Instant.now());
    return new StoredRoom(FORMAT, VERSION, complete, epoch, serial, List.copyOf(seats), game);
  }
}
