package org.gridhall.engine.entry;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Board;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Rules;
import org.gridhall.core.Tile;
import org.gridhall.engine.table.Start;

/** The tiles with which a position is set up. */
public final class Palettes {
  private static final int GAMES = 3;
  private static final int MOVES = 100;

  private Palettes() {}

  /**
   * Returns the game's own palette, or else the tiles of some random play. The blank one is first.
   */
  public static <S> List<Tile> of(Start<S> start) {
    Game<S> game = start.game();
    List<Tile> own = game.notation().map(Notation::palette).orElse(List.of());
    if (!own.isEmpty()) {
      return own;
    }
    Rules<S> rules = game.rules();
    Map<Character, Tile> bySymbol = new LinkedHashMap<>();
    Dice dice = Dice.seeded(0);
    for (int round = 0; round < GAMES; round++) {
      S state = start.state();
      for (int played = 0; played < MOVES; played++) {
        Board<?> board = game.renderer().board(state);
        board.cells().stream()
            .map(board::at)
            .forEach(tile -> bySymbol.putIfAbsent(tile.symbol(), tile));
        List<Move> moves = rules.awaitsDeal(state) ? List.of() : rules.moves(state);
        if (moves.isEmpty()) {
          break;
        }
        state = rules.play(state, dice.pick(moves));
      }
    }
    return bySymbol.values().stream()
        .sorted(
            Comparator.comparing((Tile tile) -> ".- ".indexOf(tile.symbol()) < 0)
                .thenComparing(Tile::symbol))
        .toList();
  }
}
