package org.gridhall.net.profile;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.gridhall.app.Games;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Profile;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.protocol.Tokens;
import org.gridhall.net.work.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A server's profiles. One is in memory while it is used, and on the disk from its first write. Any
 * thread may use this.
 */
public final class Profiles implements AutoCloseable {
  private static final String OWNER = "owner";
  private static final int ID_LENGTH = 32;

  private final Catalog catalog;
  private final Workers workers;
  private final ProfileFolders folders;
  private final @Nullable Owner owner;
  private final Consumer<Text> warnings;
  private final Set<String> unmeasured = ConcurrentHashMap.newKeySet();
  private final Map<String, Loaded> loaded = new ConcurrentHashMap<>();

  /** A profile in memory. Its counts are guarded by the monitor of {@link Profiles}. */
  static final class Loaded {
    final Profile profile;
    final Games games;
    final Menus menus;
    final Semaphore openGames = new Semaphore(Limits.OPEN_GAMES_PER_PROFILE);
    private int users;
    private long lastUsed;

    private Loaded(Catalog catalog, Profile profile, Workers workers) {
      this.profile = profile;
      this.games = new Games(catalog, profile, workers::newScheduler);
      this.menus = new Menus(catalog, profile);
    }

    private boolean isIdle() {
      return users == 0 && games.isIdle() && !profile.isPending();
    }

    private void close() {
      games.close();
      profile.close();
    }
  }

  /**
   * Takes the folder of the anonymous profiles. Warnings name its paths, so they are for the
   * operator.
   */
  public Profiles(
      Catalog catalog,
      Workers workers,
      Path folder,
      Quota quota,
      @Nullable Owner owner,
      Consumer<Text> warnings) {
    this.catalog = catalog;
    this.workers = workers;
    this.folders = new ProfileFolders(folder, quota);
    this.owner = owner;
    this.warnings = warnings;
    unmeasured.addAll(folders.ids());
  }

  /** Opens the profile that a key stands for, which need not be on the disk. */
  public BrowserProfile open(String key) {
    String id = idOf(key);
    return new BrowserProfile(this, id, key, acquire(id));
  }

  public boolean exists(String key) {
    return isOwner(idOf(key)) || folders.usage(idOf(key)).isPresent();
  }

  /**
   * Returns whether a browser that forgot this key would lose moves or results. The owner's is
   * printed at each start.
   */
  public boolean hasGames(String key) {
    return folders.hasBeenPlayed(idOf(key));
  }

  /**
   * Writes a room's game to the profile with an id, and answers once the disk has been given that:
   * false if it refused. It writes past the quota, which was checked when the player sat down.
   */
  public CompletableFuture<Boolean> write(String id, Consumer<Profile> change) {
    if (!(isOwner(id) ? owner != null : Tokens.isWellFormed(id))) {
      return CompletableFuture.completedFuture(true);
    }
    Loaded one = acquire(id);
    try {
      if (!isOwner(id)) {
        folders.create(id);
        unmeasured.add(id);
      }
      change.accept(one.profile);
      return one.profile.flushed();
    } finally {
      release(one);
    }
  }

  /**
   * Measures the profiles that may have grown, and drops from memory those that have long been
   * idle.
   */
  public void sweep() {
    for (String id : List.copyOf(unmeasured)) {
      unmeasured.remove(id);
      Optional.ofNullable(loaded.get(id)).ifPresent(one -> one.profile.flushed().join());
      folders.measure(id);
    }
    for (String id : loaded.keySet()) {
      unloadIfIdleFor(id, Limits.UNLOAD_AFTER);
    }
  }

  @Override
  public void close() {
    loaded.values().forEach(Loaded::close);
  }

  public static boolean isOwner(String id) {
    return id.equals(OWNER);
  }

  Path folder(String id) {
    return isOwner(id) ? Objects.requireNonNull(owner).folder() : folders.folder(id);
  }

  Text describeSpace(String id) {
    if (isOwner(id)) {
      return Text.of("net.ownersSpace");
    }
    folders.measure(id);
    return folders.describe(id);
  }

  void reserve(String id) {
    if (!isOwner(id)) {
      folders.reserve(id, loaded::containsKey);
      unmeasured.add(id);
    }
  }

  synchronized void release(Loaded one) {
    one.users--;
    one.lastUsed = workers.nanoTime();
  }

  private String idOf(String key) {
    return owner != null && owner.has(key) ? OWNER : Tokens.hash(key).substring(0, ID_LENGTH);
  }

  private synchronized Loaded acquire(String id) {
    if (!loaded.containsKey(id) && loaded.size() >= Limits.PROFILES_IN_MEMORY) {
      String oldest =
          loaded.entrySet().stream()
              .filter(entry -> entry.getValue().isIdle())
              .min(Comparator.comparingLong(entry -> entry.getValue().lastUsed))
              .orElseThrow(() -> new RefusedException(Code.BUSY, Text.of("net.tooManyVisitors")))
              .getKey();
      unloadIfIdleFor(oldest, Duration.ZERO);
    }
    Loaded one =
        loaded.computeIfAbsent(
            id,
            unknown ->
                new Loaded(
                    catalog, new Profile(folder(id), warnings, workers.newDiskThread()), workers));
    one.users++;
    return one;
  }

  private synchronized void unloadIfIdleFor(String id, Duration time) {
    Loaded one = loaded.get(id);
    if (one != null && workers.nanoTime() - one.lastUsed >= time.toNanos() && one.isIdle()) {
      loaded.remove(id);
      one.close();
    }
  }
}
