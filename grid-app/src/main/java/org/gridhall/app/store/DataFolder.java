package org.gridhall.app.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gridhall.engine.text.Text;

/**
 * A folder of stored files. What the disk refuses stays in memory, where reading finds it, until a
 * {@link #retry} has written it. Nothing here throws for a bad file or disk: it warns, and goes on.
 * It belongs to one thread at a time.
 */
public final class DataFolder {
  private final Path root;
  private final Consumer<Text> warnings;
  private final Set<Path> swept = new HashSet<>();

  // What the disk has refused so far.
  private final Map<Path, byte[]> unwritten = new LinkedHashMap<>();
  private final Map<Path, byte[]> unappended = new LinkedHashMap<>();
  private final Set<Path> undeleted = new LinkedHashSet<>();

  private boolean setsAside = true;
  private boolean warnedOfDisk;

  /** Takes a folder, which need not exist yet, and where to send sentences for the player. */
  public DataFolder(Path root, Consumer<Text> warnings) {
    this.root = root.toAbsolutePath();
    this.warnings = warnings;
  }

  /** Makes this only tell of a damaged file, and leave it where it is. */
  public DataFolder leavingDamagedFiles() {
    setsAside = false;
    return this;
  }

  public Path resolve(String path) {
    return root.resolve(path);
  }

  public boolean exists(Path file) {
    return unwritten.containsKey(file) || (!undeleted.contains(file) && Files.exists(file));
  }

  /** Reads a file. A damaged one is set aside, one from a newer version is left; both are told. */
  public <T> Optional<T> read(Path file, StoredJson<T> kind) {
    byte[] waiting = unwritten.get(file);
    try {
      return exists(file)
          ? Optional.of(waiting != null ? kind.read(waiting) : kind.read(file))
          : Optional.empty();
    } catch (IOException e) {
      warnIfPresent(file, e);
    } catch (UnreadableException e) {
      if (e.isDamaged()) {
        setAside(file, e.reason());
      } else {
        warnings.accept(Text.of("store.left", name(file), e.reason()));
      }
    }
    return Optional.empty();
  }

  /** Returns a file's contents; nothing if there is no such file, or it cannot be read. */
  public Optional<byte[]> bytes(Path file) {
    byte[] tail = unappended.get(file);
    return tail == null
        ? withoutTail(file)
        : Optional.of(join(withoutTail(file).orElse(new byte[0]), tail));
  }

  private Optional<byte[]> withoutTail(Path file) {
    try {
      return unwritten.containsKey(file) || undeleted.contains(file)
          ? Optional.ofNullable(unwritten.get(file))
          : Optional.of(Files.readAllBytes(file));
    } catch (IOException e) {
      warnIfPresent(file, e);
      return Optional.empty();
    }
  }

  /** Returns a file's length, which is 0 if there is none. */
  public long size(Path file) {
    byte[] waiting = unwritten.get(file);
    return (waiting != null ? waiting.length : file.toFile().length())
        + unappended.getOrDefault(file, new byte[0]).length;
  }

  /** Lists a folder, which need not exist, leaving out temporary files. */
  public List<Path> list(Path folder) {
    Set<Path> files = new TreeSet<>();
    unwritten.keySet().stream()
        .filter(file -> file.startsWith(folder))
        .forEach(file -> files.add(folder.resolve(folder.relativize(file).getName(0))));
    if (Files.isDirectory(folder)) {
      try (Stream<Path> stored = Files.list(folder)) {
        stored
            .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
            .forEach(files::add);
      } catch (IOException | UncheckedIOException e) {
        warnings.accept(Text.of("store.unreadableFolder", name(folder)));
      }
    }
    files.removeAll(undeleted);
    return List.copyOf(files);
  }

  /** Replaces a file, and returns whether it is on the disk. */
  public boolean write(Path file, byte[] bytes) {
    undeleted.remove(file);
    Path folder = file.resolveSibling(".");
    if (swept.add(folder)) {
      AtomicFile.sweep(folder);
    }
    if (attempt(() -> PrivateFiles.write(file, bytes))) {
      unwritten.remove(file);
      return true;
    }
    unwritten.put(file, bytes);
    return false;
  }

  /** Adds to a file's end, where another running copy may be adding too. */
  public void append(Path file, byte[] more) {
    unappended.merge(file, more, DataFolder::join);
    appendWaiting(file);
  }

  /** Gives up a write that the disk has refused, and returns whether there was one. */
  public boolean discard(Path file) {
    return unwritten.remove(file) != null;
  }

  /** Deletes a file, but not while another waits to be written, which may be its successor. */
  public void delete(Path file) {
    unwritten.remove(file);
    if (!Files.exists(file) || (unwritten.isEmpty() && attempt(() -> AtomicFile.delete(file)))) {
      undeleted.remove(file);
    } else {
      undeleted.add(file);
    }
  }

  /** Changes files while no other running copy does, as far as the disk allows a lock. */
  public void whileLocked(Path lock, Runnable change) {
    try {
      AtomicFile.whileLocked(PrivateFiles.createParent(lock), change::run);
    } catch (IOException noLock) {
      change.run();
    }
  }

  /** Returns whether anything waits for the disk. */
  public boolean isPending() {
    return !unwritten.isEmpty() || !unappended.isEmpty() || !undeleted.isEmpty();
  }

  /** Tries again all that waits for the disk. */
  public void retry() {
    new LinkedHashMap<>(unwritten).forEach(this::write);
    List.copyOf(unappended.keySet()).forEach(this::appendWaiting);
    List.copyOf(undeleted).forEach(this::delete);
    warnedOfDisk = isPending();
  }

  /** Moves a damaged file into {@code damaged}, unchanged, and tells the player. */
  public void setAside(Path file, Text why) {
    if (!setsAside) {
      warnings.accept(Text.of("store.damaged", name(file), why));
      return;
    }
    String prefix = UUID.randomUUID().toString().substring(0, 8);
    Path aside = root.resolve("damaged").resolve(prefix + "-" + file.getFileName());
    try {
      AtomicFile.patiently(() -> Files.move(file, PrivateFiles.createParent(aside)));
      warnings.accept(Text.of("store.setAside", name(file), why, aside.toString()));
    } catch (IOException e) {
      warnings.accept(Text.of("store.damaged", name(file), why));
    }
  }

  private void appendWaiting(Path file) {
    byte[] tail = unappended.getOrDefault(file, new byte[0]);
    if (attempt(() -> PrivateFiles.append(file, tail))) {
      unappended.remove(file);
    }
  }

  private static byte[] join(byte[] first, byte[] second) {
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }

  private boolean attempt(AtomicFile.Action writing) {
    try {
      writing.run();
      return true;
    } catch (IOException e) {
      if (!warnedOfDisk) {
        warnedOfDisk = true;
        warnings.accept(Text.of("store.unwritable", root.toString(), IoFailures.reason(e)));
      }
      return false;
    }
  }

  private void warnIfPresent(Path file, IOException failure) {
    if (Files.exists(file)) {
      warnings.accept(Text.of("store.unreadable", name(file), IoFailures.reason(failure)));
    }
  }

  private String name(Path file) {
    return root.relativize(file).toString();
  }
}
