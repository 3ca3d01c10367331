package org.gridhall.net.profile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridhall.app.store.PrivateFiles;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.protocol.Tokens;

/** The folders of the anonymous profiles, and the limits on their number and their space. */
final class ProfileFolders {
  static final long MEGABYTE = 1 << 20;

  private final Path root;
  private final Quota quota;
  private final Map<String, Usage> usages = new HashMap<>();
  private final Set<String> played = new HashSet<>();
  private long total;

  ProfileFolders(Path root, Quota quota) {
    this.root = root;
    this.quota = quota;
    for (String name : Objects.requireNonNullElse(root.toFile().list(), new String[0])) {
      if (Tokens.isWellFormed(name)) {
        usages.put(name, Usage.unmeasured());
      }
    }
  }

  Path folder(String id) {
    return root.resolve(id);
  }

  synchronized Optional<Usage> usage(String id) {
    return Optional.ofNullable(usages.get(id));
  }

  synchronized List<String> ids() {
    return List.copyOf(usages.keySet());
  }

  Text describe(String id) {
    return Text.of(
        "net.space",
        (double) usage(id).map(Usage::bytes).orElse(0L) / MEGABYTE,
        quota.bytesEach() / MEGABYTE);
  }

  void measure(String id) {
    Usage.of(folder(id)).ifPresent(usage -> note(id, usage));
  }

  /**
   * Makes sure that a profile may write. If the server is full, unused profiles without a move give
   * way to it.
   *
   * @throws RefusedException if it may not
   */
  synchronized void reserve(String id, Predicate<String> inUse) {
    Usage usage = usages.get(id);
    if (usage != null && usage.bytes() >= quota.bytesEach()) {
      throw new RefusedException(
          Code.FULL, Text.of("net.profileFull", quota.bytesEach() / MEGABYTE));
    }
    while (total >= quota.bytesInAll() || (usage == null && usages.size() >= quota.profiles())) {
      delete(
          usages.entrySet().stream()
              .sorted(Comparator.comparing(entry -> entry.getValue().lastChanged()))
              .filter(
                  entry ->
                      !inUse.test(entry.getKey()) && mayGiveWay(entry.getKey(), entry.getValue()))
              .findFirst()
              .orElseThrow(ProfileFolders::serverFull)
              .getKey());
    }
    create(id);
  }

  /** Makes a profile's folder if it has none, whatever the limits. */
  synchronized void create(String id) {
    if (!usages.containsKey(id)) {
      try {
        PrivateFiles.createParent(folder(id).resolve("settings.json"));
      } catch (IOException e) {
        // The profile keeps in memory what the disk refuses, and says so.
      }
      usages.put(id, Usage.unmeasured());
    }
  }

  synchronized boolean hasBeenPlayed(String id) {
    if (!played.contains(id) && Usage.hasBeenPlayed(folder(id))) {
      played.add(id);
    }
    return played.contains(id);
  }

  private boolean mayGiveWay(String id, Usage usage) {
    Duration unchanged = Duration.between(usage.lastChanged(), Instant.now());
    return unchanged.compareTo(Limits.GIVE_WAY_AFTER) > 0 && !hasBeenPlayed(id);
  }

  private synchronized void note(String id, Usage usage) {
    Usage before = usages.put(id, usage);
    total += usage.bytes() - (before == null ? 0 : before.bytes());
  }

  private void delete(String id) {
    try (Stream<Path> tree = Files.walk(folder(id))) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (NoSuchFileException deletedByTheOperator) {
      // So much the better.
    } catch (IOException | UncheckedIOException e) {
      throw serverFull();
    }
    total -= Objects.requireNonNull(usages.remove(id)).bytes();
  }

  private static RefusedException serverFull() {
    return new RefusedException(Code.FULL, Text.of("net.serverFull"));
  }
}
