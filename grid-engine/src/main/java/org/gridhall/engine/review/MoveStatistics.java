package org.gridhall.engine.review;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;

/**
 * Which moves the games of a collection have in each position, however they got there. The games
 * are read a few at a time, and any thread may ask about those that are read so far.
 */
public final class MoveStatistics {
  /** At 12 bytes a move, this bounds the memory. Later games are left out. */
  private static final int MOST_MOVES = 2_000_000;

  private static final Duration BATCH = Duration.ofMillis(250);
  private static final int DRAWN = -1;
  private static final int UNFINISHED = -2;
  private static final long FNV_PRIME = 0x100000001b3L;

  private final int size;
  private final IntFunction<Table<?>> tables;
  private final Map<String, String> texts = new HashMap<>();
  private volatile Progress progress = new Progress(List.of(), 0, 0);

  /** How often a move was played, and how those games ended. Some may have no result. */
  public record Count(String move, int games, int firstWins, int draws, int secondWins) {
    private Count plus(Count other) {
      return new Count(
          move,
          games + other.games,
          firstWins + other.firstWins,
          draws + other.draws,
          secondWins + other.secondWins);
    }
  }

  private record Progress(List<Line> lines, int read, int moves) {}

  /** A game's moves, each beside a hash of the position that it was played in. */
  private static final class Line {
    final long[] positions;
    final String[] moves;
    final int winner;

    Line(int length, Status end) {
      positions = new long[length];
      moves = new String[length];
      winner = end.isOver() ? end.winner().orElse(DRAWN) : UNFINISHED;
    }
  }

  /** Takes what replays each game. One that it refuses is passed over. */
  public MoveStatistics(int size, IntFunction<Table<?>> tables) {
    this.size = size;
    this.tables = tables;
  }

  /** Returns how many games have been looked at. */
  public int read() {
    return progress.read();
  }

  public boolean hasMoves() {
    return progress.moves() > 0;
  }

  public boolean isComplete() {
    return progress.read() == size || progress.moves() >= MOST_MOVES;
  }

  /** Reads some more games, and returns how many are read by now. */
  public synchronized int readOn(BooleanSupplier cancelled) {
    Budget budget = Budget.of(BATCH).cancelledBy(cancelled);
    List<Line> lines = new ArrayList<>(progress.lines());
    int read = progress.read();
    int moves = progress.moves();
    for (; read < size && moves < MOST_MOVES && !budget.isSpent(); read++) {
      int index = read;
      Optional<Line> line =
          Faults.get(() -> Optional.of(lineOf(tables.apply(index))), refused -> Optional.empty());
      line.ifPresent(lines::add);
      moves += line.map(found -> found.moves.length).orElse(0);
    }
    progress = new Progress(lines, read, moves);
    return read;
  }

  /** Returns the moves from a position, the most played first. A game counts once. */
  public <S> List<Count> from(Game<S> game, S state) {
    long position = hash(game, state);
    Map<String, Count> counts = new TreeMap<>();
    for (Line line : progress.lines()) {
      int index = 0;
      while (index < line.positions.length && line.positions[index] != position) {
        index++;
      }
      if (index < line.positions.length) {
        String move = line.moves[index];
        int winner = line.winner;
        counts.merge(
            move,
            new Count(move, 1, winner == 0 ? 1 : 0, winner == DRAWN ? 1 : 0, winner == 1 ? 1 : 0),
            Count::plus);
      }
    }
    return counts.values().stream()
        .sorted(Comparator.comparingInt(Count::games).reversed())
        .toList();
  }

  private <S> Line lineOf(Table<S> table) {
    Rules<S> rules = table.game().rules();
    Line line = new Line(table.played().size(), table.status());
    S state = table.start().state();
    for (int index = 0; index < line.moves.length; index++) {
      RecordedMove move = table.played().get(index);
      state = rules.afterUnclaimedDraw(state).orElse(state);
      line.positions[index] = hash(table.game(), state);
      line.moves[index] = texts.computeIfAbsent(move.text(), text -> text);
      state = rules.play(state, move.move());
    }
    return line;
  }

  /** A position's text has no history, so that two orders of moves meet. */
  private static <S> long hash(Game<S> game, S state) {
    String text = game.notation().orElseThrow().write(state);
    long hash = game.about().id().hashCode();
    for (int index = 0; index < text.length(); index++) {
      hash = (hash ^ text.charAt(index)) * FNV_PRIME;
    }
    return hash;
  }
}
