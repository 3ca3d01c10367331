package org.gridhall.net.room;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridhall.app.store.AtomicFile;
import org.gridhall.app.store.IoFailures;
import org.gridhall.app.store.PrivateFiles;
import org.gridhall.app.store.UnreadableException;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.protocol.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each room in a file. A change goes into the {@link Journal} at once, and into the file at
 * the next checkpoint. What the disk refuses stays in memory and is tried again, so play goes on
 * with a full disk.
 */
final class RoomStore {
  private static final Pattern NAME = Pattern.compile("([0-9a-f]{32})\\.json");

  private final Path folder;
  private final Executor diskThread;
  private final Consumer<Text> warnings;
  private final Map<String, StoredRoom> unwritten = new ConcurrentHashMap<>();

  /** Segments that take no more lines, and can go once all rooms are in their files. */
  private final List<Journal> finished = new ArrayList<>();

  /** Guards the files. The store's own monitor guards the journal, and is never held for a sync. */
  private final Lock files = new ReentrantLock(true);

  private @Nullable Journal journal;
  private volatile boolean warned;

  /** The sync that has been asked for and not begun. All changes until it begins share it. */
  private @Nullable CompletableFuture<Boolean> nextSync;

  /** Whether the disk has refused a line, so that the journal lacks changes. */
  private boolean behind;

  private boolean closed;

  /** Takes an executor that runs one task at a time. */
  RoomStore(Path folder, Executor diskThread, Consumer<Text> warnings) {
    this.folder = folder;
    this.diskThread = diskThread;
    this.warnings = warnings;
  }

  /**
   * Opens the folder, and returns the ids of the rooms whose last changes only a killed server's
   * journal had.
   */
  Set<String> recover() {
    Set<String> deleted = new HashSet<>();
    attempt(() -> PrivateFiles.createParent(file("any")));
    PrivateFiles.restrict(folder);
    AtomicFile.sweep(folder);
    for (Path segment : list(Journal.FILES)) {
      attempt(
          () ->
              Journal.recover(
                      segment,
                      (id, room) -> {
                        if (Tokens.isWellFormed(id) && room == null) {
                          deleted.add(id);
                        } else if (Tokens.isWellFormed(id)
                            && room != null
                            && room.revisionOrZero() > storedRevision(id)) {
                          unwritten.put(id, room);
                        }
                      })
                  .ifPresent(finished::add));
    }
    deleted.forEach(this::deleteFile);
    return Set.copyOf(unwritten.keySet());
  }

  Set<String> ids() {
    Set<String> ids = new HashSet<>(unwritten.keySet());
    for (Path file : list("*.json")) {
      Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
      if (name.matches()) {
        ids.add(name.group(1));
      }
    }
    return ids;
  }

  /** A room leaves {@link #unwritten} only once its file is in place, so this needs no lock. */
  StoredRoom read(String id) {
    StoredRoom newest = unwritten.get(id);
    try {
      return newest != null ? newest : StoredRoom.JSON.read(file(id));
    } catch (IOException e) {
      throw RefusedException.fatal(
          Code.FAILED, Text.of("net.unreadableRoom", IoFailures.reason(e)));
    } catch (UnreadableException e) {
      throw RefusedException.fatal(Code.FAILED, Text.of("net.unreadableRoom", e.reason()));
    }
  }

  /** Writes a new room's file. */
  void create(String id, StoredRoom room) {
    unwritten.put(id, room);
    writeFile(id);
  }

  /**
   * Takes a room's new state, and answers once that outlives a power cut or the disk has refused.
   */
  synchronized CompletableFuture<?> put(String id, StoredRoom room) {
    unwritten.put(id, room);
    log(id, room);
    return requestSync();
  }

  void delete(String id) {
    log(id, null);
    deleteFile(id);
  }

  /** Logs again what the disk has refused. */
  synchronized void retry() {
    if (behind) {
      behind = false;
      unwritten.forEach(this::log);
      var unused = requestSync();
    }
  }

  /** Brings the files up to date, and then deletes the journal. */
  void checkpoint() {
    List<Journal> covered = finishJournal();
    boolean written = true;
    for (String id : List.copyOf(unwritten.keySet())) {
      written &= writeFile(id);
    }
    if (written) {
      warned = false;
      covered.forEach(segment -> attempt(segment::delete));
      synchronized (this) {
        finished.removeAll(covered);
      }
    }
  }

  void close() {
    synchronized (this) {
      closed = true;
    }
    checkpoint();
  }

  private synchronized void log(String id, @Nullable StoredRoom room) {
    if (closed || behind) {
      return;
    }
    boolean logged =
        attempt(
            () -> {
              if (journal == null) {
                journal = Journal.create(folder);
              }
              journal.append(id, room);
            });
    if (!logged) {
      behind = true;
      if (journal != null && journal.isEmpty()) {
        attempt(journal::delete);
        journal = null;
      }
      finishJournal();
    }
  }

  private synchronized CompletableFuture<?> requestSync() {
    if (nextSync != null) {
      return nextSync;
    }
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    nextSync = done;
    diskThread.execute(
        () -> {
          beginSync().forEach(segment -> attempt(segment::sync));
          done.complete(true);
        });
    return done;
  }

  private synchronized List<Journal> finishJournal() {
    if (journal != null) {
      finished.add(journal);
      journal = null;
    }
    return List.copyOf(finished);
  }

  private synchronized List<Journal> beginSync() {
    nextSync = null;
    return Stream.concat(finished.stream(), Stream.ofNullable(journal)).toList();
  }

  private boolean writeFile(String id) {
    files.lock();
    try {
      StoredRoom room = unwritten.get(id);
      return room == null
          || attempt(
              () -> {
                PrivateFiles.write(file(id), StoredRoom.JSON.write(room));
                unwritten.remove(id, room);
              });
    } finally {
      files.unlock();
    }
  }

  private void deleteFile(String id) {
    files.lock();
    try {
      unwritten.remove(id);
      attempt(() -> AtomicFile.delete(file(id)));
    } finally {
      files.unlock();
    }
  }

  private long storedRevision(String id) {
    try {
      return read(id).revisionOrZero();
    } catch (RefusedException missingOrDamaged) {
      return -1;
    }
  }

  private List<Path> list(String glob) {
    List<Path> found = new ArrayList<>();
    attempt(
        () -> {
          try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(found::add);
          }
        });
    return found;
  }

  private boolean attempt(AtomicFile.Action action) {
    try {
      action.run();
      return true;
    } catch (IOException e) {
      if (!warned) {
        warned = true;
        warnings.accept(Text.of("net.unwritable", folder.toString(), IoFailures.reason(e)));
      }
      return false;
    }
  }

  private Path file(String id) {
    return folder.resolve(id + ".json");
  }
}
