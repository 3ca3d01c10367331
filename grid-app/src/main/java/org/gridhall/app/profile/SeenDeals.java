package org.gridhall.app.profile;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.session.Help;
import org.gridhall.app.store.DataFolder;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;

/**
 * Which games were played on which deals, and with what help. A deal is known by its seed, and a
 * solo game's also by its position, so help stays with it through restarts, saves and share codes.
 *
 * <p>The file {@code seen/GAME.txt} only grows. A line is {@code DEAL ID} for a game that was
 * played on a deal, or {@code DEAL ID HELP} for its hint or undo. The deal is {@code seed:2}, say,
 * or the start's fingerprint.
 */
final class SeenDeals {
  private static final Set<Help> LASTING = EnumSet.of(Help.HINT, Help.UNDO);

  private final DataFolder folder;
  private final Map<String, Log> logs = new HashMap<>();

  /** One line of the file. The help is empty where the line only notes the attempt. */
  private record Attempt(String id, String help) {}

  private static final class Log {
    final Map<String, Set<Attempt>> byDeal = new HashMap<>();
    long size;
  }

  SeenDeals(DataFolder folder) {
    this.folder = folder;
  }

  /** Notes a game, and returns it with all the help that its deal has had. */
  SavedGame note(Snapshot snapshot) {
    SavedGame game = snapshot.game();
    Set<Help> helps = Saves.helps(game);
    List<Attempt> own = new ArrayList<>(List.of(new Attempt(game.id(), "")));
    LASTING.stream()
        .filter(helps::contains)
        .forEach(help -> own.add(new Attempt(game.id(), EnumWords.of(help))));
    if (snapshot.deal() == null && game.moves().isEmpty() && own.size() == 1) {
      return game; // Nothing of the deal has been seen yet.
    }
    Log log = log(game.game());
    StringBuilder lines = new StringBuilder();
    for (String deal : deals(snapshot)) {
      Set<Attempt> known = log.byDeal.computeIfAbsent(deal, unknown -> new HashSet<>());
      for (Attempt attempt : known) {
        EnumWords.find(Help.class, attempt.help).ifPresent(helps::add);
        if (!attempt.id.equals(game.id())) {
          helps.add(Help.SEEN);
        }
      }
      own.stream()
          .filter(known::add)
          .forEach(
              one -> lines.append(String.join(" ", deal, one.id, one.help).strip()).append('\n'));
    }
    if (!lines.isEmpty()) {
      folder.append(file(game.game()), lines.toString().getBytes(StandardCharsets.ISO_8859_1));
      log.size += lines.length();
    }
    return game.withHelps(helps.stream().map(EnumWords::of).toList());
  }

  /** Returns whether any game here has been played on this one's deal. */
  boolean knows(Snapshot snapshot) {
    return deals(snapshot).stream().anyMatch(log(snapshot.game().game()).byDeal::containsKey);
  }

  private static List<String> deals(Snapshot snapshot) {
    SavedGame game = snapshot.game();
    // Given positions all have the seed 0, which dealt none of them.
    boolean seedless = game.seed() == 0 && Saves.helps(game).contains(Help.IMPORTED);
    return Stream.of(snapshot.deal(), seedless ? null : "seed:" + game.seed())
        .filter(Objects::nonNull)
        .toList();
  }

  /** Reads the file again if another running copy has added to it. */
  private Log log(String game) {
    Log log = logs.computeIfAbsent(game, unread -> new Log());
    if (log.size != folder.size(file(game))) {
      byte[] bytes = folder.bytes(file(game)).orElse(new byte[0]);
      log.size = bytes.length;
      new String(bytes, StandardCharsets.ISO_8859_1)
          .lines()
          .map(line -> line.split(" ", 3))
          .filter(words -> words.length > 1)
          .forEach(
              words ->
                  log.byDeal
                      .computeIfAbsent(words[0], deal -> new HashSet<>())
                      .add(new Attempt(words[1], words.length > 2 ? words[2] : "")));
    }
    return log;
  }

  private Path file(String game) {
    return folder.resolve("seen").resolve(game + ".txt");
  }
}
