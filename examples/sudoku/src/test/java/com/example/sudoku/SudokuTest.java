package com.example.sudoku;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.OptionalInt;
import org.gridhall.core.Budget;
import org.gridhall.testkit.GameConformance;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class SudokuTest extends GameConformance {
  SudokuTest() {
    super(new Sudoku());
  }

  @Test
  void hintsSolveEachDealFromAGridFullOfOnes() {
    Sudoku sudoku = new Sudoku();
    for (int seed = 0; seed < 50; seed++) {
      var game = Scenario.dealt(sudoku, "", seed);
      for (String move : game.moves()) {
        game = move.startsWith("1:") ? game.play(move) : game;
      }
      for (int hints = 0; hints < 16 && !game.status().isOver(); hints++) {
        var hint = sudoku.advisor().hint(game.visible(), Budget.of(Duration.ofSeconds(1)));
        game = game.play(hint.orElseThrow().move().orElseThrow());
      }
      assertEquals(OptionalInt.of(0), game.status().winner(), "seed " + seed);
    }
  }
}
