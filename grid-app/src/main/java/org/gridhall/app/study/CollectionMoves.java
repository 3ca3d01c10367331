package org.gridhall.app.study;

import java.util.List;
import org.gridhall.app.session.FilePlace;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.CollectionView;
import org.gridhall.core.Game;
import org.gridhall.engine.review.MoveStatistics;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/** What the other games of a file have played in the position on show. */
final class CollectionMoves<S> {
  private final Game<S> game;
  private final FilePlace place;
  private final Scheduler scheduler;
  private Scheduler.Job job = Scheduler.Job.NONE;
  private List<Object> question = List.of();
  private @Nullable CollectionView answer;

  /** Begins to read the games. */
  CollectionMoves(Game<S> game, FilePlace place, Scheduler scheduler) {
    this.game = game;
    this.place = place;
    this.scheduler = scheduler;
    readOn();
  }

  /** Returns null for a file without moves. */
  @Nullable CollectionView at(S position) {
    MoveStatistics statistics = place.statistics().filter(MoveStatistics::hasMoves).orElse(null);
    if (statistics == null) {
      return null;
    }
    List<Object> asked = List.of(position, statistics.read());
    if (!asked.equals(question)) {
      question = asked;
      List<MoveStatistics.Count> counts = statistics.from(game, position);
      int games = counts.stream().mapToInt(MoveStatistics.Count::games).sum();
      answer =
          new CollectionView(
              statistics.read() == place.size()
                  ? Text.of("study.collection", games)
                  : Text.of("study.collectionSoFar", games, statistics.read()),
              counts.stream().map(this::entry).toList());
    }
    return answer;
  }

  void close() {
    job.cancel();
  }

  private CollectionView.Entry entry(MoveStatistics.Count count) {
    List<Text> sides = Text.sides(game);
    return new CollectionView.Entry(
        count.move(),
        Text.of("play.number", count.games()),
        List.of(count.firstWins(), count.draws(), count.secondWins()),
        Text.of(
            "study.collectionMove",
            count.move(),
            count.games(),
            sides.get(0),
            count.firstWins(),
            count.draws(),
            sides.get(1),
            count.secondWins()));
  }

  /** A game that fails is passed over, so only a server's patience can end this early. */
  private void readOn() {
    place
        .statistics()
        .filter(statistics -> !statistics.isComplete())
        .ifPresent(
            statistics -> job = scheduler.run(statistics::readOn, read -> readOn(), tooSlow -> {}));
  }
}
