package org.gridhall.app.session;

import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.review.MoveStatistics;
import org.gridhall.engine.text.Text;

/**
 * Where in a file of many a game stands. It does not keep the file in memory: whoever has read the
 * file decides for how long that stays.
 */
public final class FilePlace {
  private final WeakReference<GameCollection> file;
  private final int index;
  private final int size;
  private final Runnable markSolved;

  /** Takes what ticks the game off as solved, which must not hold the file either. */
  public FilePlace(GameCollection file, int index, Runnable markSolved) {
    this.markSolved = markSolved;
    this.file = new WeakReference<>(file);
    this.index = index;
    this.size = file.size();
  }

  public int index() {
    return index;
  }

  public int size() {
    return size;
  }

  public boolean isLast() {
    return index + 1 == size;
  }

  public Optional<MoveStatistics> statistics() {
    return Optional.ofNullable(file.get()).map(GameCollection::statistics);
  }

  public void markSolved() {
    markSolved.run();
  }

  /**
   * Replays the next game of a kind, passing over those that are refused.
   *
   * @throws BadInputException if there is none, or the file is no longer in memory
   */
  public <S> GameSession<S> next(Game<S> game) {
    GameCollection open =
        Optional.ofNullable(file.get()).orElseThrow(Text.of("study.fileGone")::refusal);
    return IntStream.range(index + 1, size)
        .mapToObj(
            later ->
                Faults.get(
                    () -> open.open(later).of(game), refused -> Optional.<GameSession<S>>empty()))
        .flatMap(Optional::stream)
        .findFirst()
        .orElseThrow(Text.of("study.noNext")::refusal);
  }
}
