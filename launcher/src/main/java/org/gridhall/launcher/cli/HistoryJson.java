package org.gridhall.launcher.cli;

import java.util.List;
import java.util.Optional;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Faults;
import org.jspecify.annotations.Nullable;

/** A stored game as {@code gridhall history} describes it to scripts. */
record HistoryJson(
    String id,
    String game,
    String state,
    String file,
    List<String> played,
    @Nullable Integer winner,
    @Nullable List<Integer> scores,
    long millis,
    List<String> helps,
    boolean ranked) {

  static HistoryJson of(ListedGame listed, SavedGame saved, Catalog catalog) {
    return new HistoryJson(
        saved.id(),
        saved.game(),
        EnumWords.of(listed.state()),
        listed.file().toString(),
        saved.moves().subList(0, saved.played()),
        Json.orNull(listed.winner()),
        scores(saved, catalog)
            .map(scores -> Json.scores(scores, saved.players().size()))
            .orElse(null),
        saved.millis(),
        saved.helps(),
        listed.isRanked());
  }

  /** Only a finished game's save holds its scores; any other's rules must count them. */
  private static Optional<List<Integer>> scores(SavedGame saved, Catalog catalog) {
    if (saved.result() != null) {
      return Optional.of(saved.result().scores());
    }
    return Faults.get(
        () ->
            catalog
                .find(saved.game())
                .map(game -> Saves.restore(saved, game).table().status().scores()),
        refused -> Optional.empty());
  }
}
