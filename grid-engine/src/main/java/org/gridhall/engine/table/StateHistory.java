package org.gridhall.engine.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gridhall.core.Rules;

/**
 * The states along a record's main line, with an index that undo and redo move. Only every few
 * states are kept, since thousands of 100x100 boards would fill the heap; the others are replayed.
 */
final class StateHistory<S> {
  private static final int CHECKPOINT_EVERY = 16;

  private final Rules<S> rules;
  private final List<S> checkpoints = new ArrayList<>();
  private GameRecord record = GameRecord.EMPTY;
  private int index;
  private S state;

  StateHistory(Rules<S> rules, S start) {
    this.rules = rules;
    this.state = start;
    checkpoints.add(start);
  }

  /** Returns the history up to the index, which later moves here do not change. */
  StateHistory<S> copy() {
    StateHistory<S> copy = new StateHistory<>(rules, checkpoints.get(0));
    copy.record = record.upTo(index);
    copy.checkpoints.addAll(checkpoints.subList(1, index / CHECKPOINT_EVERY + 1));
    copy.index = index;
    copy.state = state;
    return copy;
  }

  S state() {
    return state;
  }

  int index() {
    return index;
  }

  GameRecord record() {
    return record;
  }

  void annotate(Map<String, String> tags, String comment, Map<Integer, Annotation> annotations) {
    record = record.annotated(tags, comment, annotations);
  }

  void play(RecordedMove move) {
    state = rules.play(state, move.move());
    GameRecord before = record;
    record = record.with(index, move);
    if (!record.equals(before)) { // Otherwise the line ahead stays, and its checkpoints with it.
      checkpoints.subList(index / CHECKPOINT_EVERY + 1, checkpoints.size()).clear();
      if ((index + 1) % CHECKPOINT_EVERY == 0) {
        checkpoints.add(state);
      }
    }
    index++;
  }

  void passUnclaimedDraw() {
    state = pastUnclaimedDraw(state);
  }

  void goTo(int target) {
    state = stateAfter(target);
    index = target;
  }

  S stateAfter(int moves) {
    Objects.checkIndex(moves, record.mainLine().size() + 1);
    int from = moves - moves % CHECKPOINT_EVERY;
    boolean presentIsNearer = index >= from && index <= moves;
    S replayed = presentIsNearer ? state : checkpoints.get(from / CHECKPOINT_EVERY);
    for (RecordedMove move : record.mainLine().subList(presentIsNearer ? index : from, moves)) {
      replayed = rules.play(pastUnclaimedDraw(replayed), move.move());
    }
    return moves < record.mainLine().size() ? pastUnclaimedDraw(replayed) : replayed;
  }

  /** A draw that the record goes on from is one that nobody claimed. */
  private S pastUnclaimedDraw(S reached) {
    return rules.afterUnclaimedDraw(reached).orElse(reached);
  }
}
