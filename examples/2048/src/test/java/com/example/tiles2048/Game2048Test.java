package com.example.tiles2048;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Board;
import org.gridhall.core.Move;
import org.gridhall.testkit.GameConformance;
import org.junit.jupiter.api.Test;

class Game2048Test extends GameConformance {
  Game2048Test() {
    super(new Game2048());
  }

  @Test
  void likeNeighboursMergeOnceEachFromTheWall() {
    Game2048 game = new Game2048();
    List<Game2048.Power> tiles = IntStream.range(0, 4).mapToObj(Game2048.Power::new).toList();
    Game2048.State before = new Game2048.State(Board.parse("1111/2.11/1212/111.", tiles), 0, 11, 7);
    Game2048.State after = game.play(before, Move.of("left"));
    assertTrue(after.board().text().matches("22../22../1212/21.."), after.board().text());
    assertEquals(11, after.board().count(tile -> tile.exponent() > 0));
    assertEquals(16, after.score());
  }
}
