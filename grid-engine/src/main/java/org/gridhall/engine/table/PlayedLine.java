package org.gridhall.engine.table;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;

/** The moves that led to a table's position, copied so that another thread can walk along them. */
public final class PlayedLine<S> {
  private final Start<S> start;
  private final StateHistory<S> history;
  private final List<RecordedMove> moves;

  PlayedLine(Start<S> start, StateHistory<S> original) {
    this.start = start;
    this.history = original.copy();
    this.moves = history.record().mainLine();
  }

  public Start<S> start() {
    return start;
  }

  public List<RecordedMove> moves() {
    return moves;
  }

  /** Returns what a seat saw after so many moves. */
  public synchronized S visibleAfter(int count, int seat) {
    history.goTo(count); // Walking forward then costs one move a step.
    return start.game().rules().visibleTo(history.state(), seat);
  }

  /** Returns the move at an index, as an advisor is shown it. */
  public PlayedMove<S> at(int index) {
    RecordedMove played = moves.get(index);
    return new PlayedMove<>() {
      @Override
      public Move move() {
        return played.move();
      }

      @Override
      public S before() {
        return visibleAfter(index, played.seat());
      }

      @Override
      public S after() {
        return visibleAfter(index + 1, played.seat());
      }

      @Override
      public Optional<PlayedMove<S>> previous() {
        return index == 0 ? Optional.empty() : Optional.of(at(index - 1));
      }

      @Override
      public Optional<PlayedMove<S>> next() {
        return index + 1 == moves.size() ? Optional.empty() : Optional.of(at(index + 1));
      }
    };
  }
}
