package org.gridhall.net.room;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.gridhall.app.store.AtomicFile;
import org.gridhall.app.store.PrivateFiles;
import org.gridhall.net.protocol.Patch;
import org.gridhall.net.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/**
 * One segment of the log of changes that all rooms share. Each line is a {@link Patch} to a room's
 * line before it, so a move costs one short write, and moves that come together share a sync. Its
 * file is locked for as long as it is open.
 */
final class Journal {
  static final String FILES = "journal-*.log";

  private final Path file;
  private final FileChannel channel;
  private final Map<String, StoredRoom> logged = new HashMap<>();
  private volatile boolean unsynced;
  private boolean empty = true;

  /** The patch is null if the room is deleted. */
  private record Line(String room, @Nullable Object patch) {}

  private Journal(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  static Journal create(Path folder) throws IOException {
    Path file = folder.resolve(FILES.replace("*", UUID.randomUUID().toString()));
    Journal journal = new Journal(file, PrivateFiles.openToAppend(file));
    journal.lock();
    AtomicFile.syncFolder(folder);
    return journal;
  }

  /**
   * Takes over a segment that a killed server left, and reports each room's last state; null for a
   * deleted one. There is nothing to take over if a running server has the segment.
   */
  static Optional<Journal> recover(Path file, BiConsumer<String, @Nullable StoredRoom> rooms)
      throws IOException {
    Journal journal =
        new Journal(
            file, FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE));
    if (!journal.lock()) {
      journal.channel.close();
      return Optional.empty();
    }
    replay(
        new BufferedReader(
            new InputStreamReader(
                Channels.newInputStream(journal.channel), StandardCharsets.UTF_8)),
        rooms);
    return Optional.of(journal);
  }

  static void replay(BufferedReader lines, BiConsumer<String, @Nullable StoredRoom> rooms)
      throws IOException {
    Map<String, StoredRoom> states = new HashMap<>();
    try {
      for (String text = lines.readLine(); text != null; text = lines.readLine()) {
        JsonNode line = Protocol.JSON.readTree(text);
        String room = line.path("room").asText();
        if (line.path("patch").isNull()) {
          states.remove(room);
          rooms.accept(room, null);
        } else {
          states.put(room, Patch.apply(states.get(room), line.path("patch"), StoredRoom.class));
        }
      }
    } catch (JsonProcessingException | IllegalArgumentException torn) {
      // The power or the disk failed in this line, and what follows rests on it.
    }
    states.forEach(rooms);
  }

  /**
   * Hands a room's new state, or null for its deletion, to the system. It then outlives this
   * process.
   */
  void append(String id, @Nullable StoredRoom room) throws IOException {
    Object patch =
        room == null
            ? null
            : Objects.requireNonNullElse(Patch.between(logged.put(id, room), room), Map.of());
    ByteBuffer line = StandardCharsets.UTF_8.encode(Protocol.write(new Line(id, patch)) + "\n");
    while (line.hasRemaining()) {
      channel.write(line);
    }
    unsynced = true;
    empty = false;
  }

  boolean isEmpty() {
    return empty;
  }

  /** Makes what was appended outlive a power cut. Another thread may append meanwhile. */
  void sync() throws IOException {
    if (unsynced) {
      unsynced = false;
      try {
        channel.force(false);
      } catch (ClosedChannelException deletedMeanwhile) {
        // Its rooms are in their files.
      }
    }
  }

  void delete() throws IOException {
    channel.close();
    AtomicFile.delete(file);
  }

  private boolean lock() {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException inThisProcess) {
      return false;
    } catch (IOException noLocksOnThisDrive) {
      return true;
    }
  }
}
