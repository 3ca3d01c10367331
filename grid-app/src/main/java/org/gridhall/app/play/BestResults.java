package org.gridhall.app.play;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.app.menu.ResultTexts;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Results;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.Saves;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.GameView;
import org.gridhall.app.view.Row;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One viewer's earlier results with the present game's options, and where its own result stands
 * among them.
 */
final class BestResults {
  private static final int WINS_BEFORE_NEXT_LEVEL = 3;
  private static final int PLACES_ON_SHOW = 5;

  private final @Nullable Profile profile;
  private final Scheduler scheduler;
  private List<ListedGame> best = List.of();
  private @Nullable ListedGame own;

  private Results results = new Results(List.of());
  private @Nullable GameSession<?> session;
  private boolean over;
  private String resultKey = "";

  BestResults(@Nullable Profile profile, Scheduler scheduler) {
    this.profile = profile;
    this.scheduler = scheduler;
  }

  /** Reads the results when a game begins or ends. The game must have been stored. */
  void follow(GameSession<?> present) {
    if (profile == null || (present.equals(session) && over == present.table().status().isOver())) {
      return;
    }
    own = null;
    session = present;
    over = present.table().status().isOver();
    resultKey = over ? Saves.of(present, Instant.now()).resultKey() : "";
    Map<String, String> options = present.table().start().choices().texts();
    var unused =
        profile
            .results(present.table().game())
            .thenAccept(
                read ->
                    scheduler.execute(
                        () -> {
                          results = read.withOptions(options);
                          best = results.topTen(false);
                          own =
                              read.all().stream()
                                  .filter(result -> result.key().equals(resultKey))
                                  .findFirst()
                                  .orElse(null);
                        }));
  }

  /**
   * Returns the row for the best result, or the tally against the computer. It is there before its
   * figure is.
   */
  Optional<Row> row(Seating seating) {
    Text none = Text.of("history.none");
    if (profile == null) {
      return Optional.empty();
    }
    if (seating.players().size() == 1) {
      return Optional.of(
          new Row(
              Text.of("play.best"),
              best.stream().findFirst().map(ResultTexts::value).orElse(none)));
    }
    Optional<Level> level =
        seating.players().stream().flatMap(player -> Stream.ofNullable(player.level())).findFirst();
    Results against = results.where(result -> result.level().equals(level) && !result.isAssisted());
    Text tally =
        against.all().isEmpty()
            ? none
            : Text.of("play.tally", against.wins(), against.draws(), against.losses());
    return seating.personSeats().size() == 1
        ? Optional.of(new Row(Text.of("play.tallyLabel"), tally))
        : Optional.empty();
  }

  /** Returns where the game that has just ended stands among the top ten, if it does. */
  Text standing() {
    ListedGame own = own().orElse(null);
    int place = own == null ? 0 : results.topTen(own.isAssisted()).indexOf(own) + 1;
    if (own == null || place == 0) {
      return Text.EMPTY;
    }
    if (own.isAssisted()) {
      return Text.of("play.placeWithHelp", place, ResultTexts.helps(own));
    }
    return place == 1 ? Text.of("play.newRecord") : Text.of("play.place", place);
  }

  boolean isNewRecord() {
    return own().filter(own -> best.indexOf(own) == 0).isPresent();
  }

  /** Returns a puzzle's best results, once there are two to compare. */
  List<GameView.Place> ranking() {
    return best.size() < 2
        ? List.of()
        : best.stream()
            .limit(PLACES_ON_SHOW)
            .map(
                result ->
                    new GameView.Place(
                        ResultTexts.value(result), ResultTexts.date(result), result.equals(own)))
            .toList();
  }

  /** Returns the level above the computer's, once the last few games against that were won. */
  Optional<Level> nextLevel() {
    Optional<Level> level = own().filter(ListedGame::isWin).flatMap(ListedGame::level);
    Results against = results.where(result -> result.level().equals(level));
    return level
        .filter(
            beaten ->
                against.all().contains(own) && against.currentStreak() >= WINS_BEFORE_NEXT_LEVEL)
        .flatMap(
            beaten ->
                Stream.of(Level.values()).filter(other -> other.compareTo(beaten) > 0).findFirst());
  }

  boolean hasDailyResult() {
    return own().map(ListedGame::daily).isPresent();
  }

  Text dailyLine(Game<?> game) {
    return ResultTexts.toShare(game, own().orElseThrow());
  }

  private Optional<ListedGame> own() {
    return Optional.ofNullable(own);
  }
}
