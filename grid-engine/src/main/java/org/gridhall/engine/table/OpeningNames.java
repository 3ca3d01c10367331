package org.gridhall.engine.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Game;
import org.gridhall.core.Move;

/** Names the opening of a table's game as it goes on, without replaying it for each move. */
public final class OpeningNames<S> {
  /** A game is asked only about the positions up to so many moves. */
  public static final int LONGEST = 60;

  private final Table<S> table;
  private final List<Move> moves = new ArrayList<>();

  /** The name in force at the start, and after each of those moves. */
  private final List<Optional<String>> names = new ArrayList<>();

  public OpeningNames(Table<S> table) {
    this.table = table;
  }

  public static boolean mayHaveNames(Game<?> game) {
    return game.notation().isPresent() && game.about().seats().size() > 1;
  }

  /** Returns the name that a game gives to just this position. */
  public static <S> Optional<String> nameOf(Game<S> game, S state) {
    return game.notation().flatMap(own -> own.openingName(game.rules().visibleTo(state, 0)));
  }

  /** Returns the last name that the game had within so many of the played moves. */
  public Optional<String> after(int played) {
    if (!mayHaveNames(table.game())) {
      return Optional.empty();
    }
    if (names.isEmpty()) {
      names.add(nameOf(table.game(), table.start().state()));
    }
    int wanted = Math.min(played, LONGEST);
    for (int index = 0; index < wanted; index++) {
      Move move = table.played().get(index).move();
      if (index == moves.size() || !move.equals(moves.get(index))) {
        moves.subList(index, moves.size()).clear();
        names.subList(index + 1, names.size()).clear();
        Optional<String> earlier = names.get(index);
        moves.add(move);
        names.add(nameOf(table.game(), table.stateAfter(index + 1)).or(() -> earlier));
      }
    }
    return names.get(wanted);
  }
}
