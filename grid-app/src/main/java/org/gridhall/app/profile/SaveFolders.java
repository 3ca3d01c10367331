package org.gridhall.app.profile;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.DataFolder;
import org.gridhall.app.store.SavedGame;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Text;

/**
 * A profile's games, in a folder for each {@link SaveState}. Each game has a file of its own, so
 * two running copies need no lock to keep each other's.
 */
final class SaveFolders {
  private final DataFolder folder;

  /** A finished game's file never changes, so it is read once. */
  private final Map<Path, Optional<ListedGame>> finished = new HashMap<>();

  /** Each unfinished game as it was last written or opened here. Any other state is not ours. */
  private final Map<String, SavedGame> known = new HashMap<>();

  /** A file that still holds this need not be parsed again at the next move. */
  private byte[] lastWritten = {};

  SaveFolders(DataFolder folder) {
    this.folder = folder;
  }

  /** Records a game's result if it has one, and keeps it to be continued if it is unfinished. */
  void save(SavedGame game, boolean unfinished) {
    boolean recorded = game.result() == null || record(game);
    // Should the program die before the result is written, the next run finds the game in play.
    if ((unfinished || !recorded)
        && (isAsLastWritten(game) || makeWay(file(SaveState.PLAYING, game), game))) {
      lastWritten = game.toBytes();
      folder.write(file(SaveState.PLAYING, game), lastWritten);
      remove(file(SaveState.SHELVED, game), game);
      known.put(game.id(), game);
    }
    if (!unfinished) {
      remove(file(SaveState.PLAYING, game), game);
      remove(file(SaveState.SHELVED, game), game);
      known.remove(game.id());
    }
  }

  /** Shelves the other games of a kind, and returns the last played of those that have progress. */
  Optional<SavedGame> shelveOthers(SavedGame current) {
    List<SavedGame> shelved = new ArrayList<>();
    for (Path file : files(SaveState.PLAYING, current.game())) {
      SavedGame other = folder.read(file, SavedGame.JSON).orElse(null);
      if (other == null || other.id().equals(current.id())) {
        continue;
      }
      if (other.result() != null) {
        record(other);
      }
      boolean untouched =
          other.moves().isEmpty()
              && other.pencil() == null
              && other.matchRound() == 1
              && GameSession.roomOf(other.id()).isEmpty();
      boolean over = other.result() != null && other.matchTarget() == 0;
      if (untouched || over || isFollowedBy(other, current)) {
        folder.delete(file);
      } else if (makeWay(file(SaveState.SHELVED, other), other)) {
        folder.bytes(file).ifPresent(bytes -> move(file, file(SaveState.SHELVED, other), bytes));
        known.put(other.id(), other);
        shelved.add(other);
      }
    }
    return shelved.stream().max(Comparator.comparing(game -> Instant.parse(game.savedAt())));
  }

  /** Returns the ids of the kinds of game that have a file in a state. It reads none. */
  List<String> gameIds(SaveState state) {
    return folder.list(folder.resolve(EnumWords.of(state))).stream()
        .map(game -> String.valueOf(game.getFileName()))
        .filter(game -> !files(state, game).isEmpty())
        .toList();
  }

  List<ListedGame> list(SaveState state, String game) {
    return files(state, game).stream()
        .map(
            file ->
                state == SaveState.FINISHED
                    ? finished.computeIfAbsent(file, unread -> summary(unread, state))
                    : summary(file, state))
        .flatMap(Optional::stream)
        .toList();
  }

  Optional<SavedGame> load(ListedGame listed) {
    Optional<SavedGame> stored = folder.read(listed.file(), SavedGame.JSON);
    stored.filter(game -> !listed.isRecorded()).ifPresent(game -> known.put(game.id(), game));
    return stored;
  }

  /** The next game of a match or a room goes on from the last, and does not push it aside. */
  private static boolean isFollowedBy(SavedGame earlier, SavedGame later) {
    Optional<String> room = GameSession.roomOf(earlier.id());
    return earlier.result() != null
        && (room.isPresent()
            ? room.equals(GameSession.roomOf(later.id()))
            : carriesMatchOn(earlier, later));
  }

  /** A match has no id, so it is known by its round, target, players and totals. */
  private static boolean carriesMatchOn(SavedGame earlier, SavedGame later) {
    Integer winner = Objects.requireNonNull(earlier.result()).winner();
    List<SavedGame.Seat> seats = new ArrayList<>(later.players());
    Collections.rotate(seats, 1);
    return later.matchRound() == earlier.matchRound() + 1
        && later.matchTarget() == earlier.matchTarget()
        && seats.size() == earlier.players().size()
        && IntStream.range(0, seats.size())
            .allMatch(
                seat -> {
                  SavedGame.Seat before = earlier.players().get(seat);
                  SavedGame.Seat now = seats.get(seat);
                  int banked = Objects.equals(winner, seat) ? now.banked() : before.banked();
                  return now.equals(new SavedGame.Seat(before.name(), before.level(), banked));
                });
  }

  /** Writes a result once, and returns whether it is on the disk. */
  private boolean record(SavedGame game) {
    Path file = file(SaveState.FINISHED, game).resolveSibling(game.resultKey() + ".json");
    return folder.exists(file) || folder.write(file, game.toBytes());
  }

  /**
   * Makes sure that a save can take a file's place with nothing lost. Moves that another running
   * copy made in the same game are shelved as a game of their own.
   *
   * @return false if the file cannot be read, and so must stay
   */
  private boolean makeWay(Path file, SavedGame game) {
    Optional<SavedGame> stored = folder.read(file, SavedGame.JSON);
    if (stored.isEmpty()) {
      return !folder.exists(file);
    }
    // A room's game is decided by its server alone.
    if (!game.continues(stored.get())
        && !stored.get().equals(known.get(game.id()))
        && GameSession.roomOf(game.id()).isEmpty()) {
      SavedGame branch = stored.get().withId(GameSession.newId());
      folder.write(file(SaveState.SHELVED, branch), branch.toBytes());
    }
    return true;
  }

  private boolean isAsLastWritten(SavedGame game) {
    Path file = file(SaveState.PLAYING, game);
    return known.containsKey(game.id())
        && folder.size(file) == lastWritten.length
        && folder.bytes(file).filter(bytes -> Arrays.equals(bytes, lastWritten)).isPresent();
  }

  private void remove(Path file, SavedGame successor) {
    if (folder.exists(file) && makeWay(file, successor)) {
      folder.delete(file);
    }
  }

  private void move(Path from, Path to, byte[] bytes) {
    folder.write(to, bytes);
    folder.delete(from);
  }

  private Optional<ListedGame> summary(Path file, SaveState state) {
    try {
      return folder.read(file, SavedGame.JSON).map(saved -> ListedGame.of(file, saved, state));
    } catch (BadInputException e) {
      folder.setAside(file, Text.of(e));
      return Optional.empty();
    }
  }

  private List<Path> files(SaveState state, String game) {
    return folder.list(folder.resolve(EnumWords.of(state)).resolve(game)).stream()
        .filter(file -> file.toString().endsWith(".json"))
        .toList();
  }

  private Path file(SaveState state, SavedGame game) {
    return folder.resolve(EnumWords.of(state)).resolve(game.game()).resolve(game.id() + ".json");
  }
}
